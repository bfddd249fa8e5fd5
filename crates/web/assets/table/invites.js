/** Bringing people to a table: invites, a seat's private link, a new link for a lost seat, and a link for watching. */

import { toast } from "../lib/announcer.js";
import { post, postOnce, reason } from "../lib/api.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { freshId, segments } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { shareBlock } from "../lib/share.js";
import { nameAt, seatName } from "../lib/words.js";
import { account } from "../players/account.js";
import { playerInput } from "../players/name-input.js";
import { openSeats } from "./facts.js";

/** @import { Session } from "./session.js" */

/**
 * The invites made so far. Each is kept only until the next notice, which may be of a guest who has used it up.
 * @type {Map<string, string>}
 */
const invites = new Map();

/**
 * @param {Session} session
 * @param {string} target
 * @param {boolean} reissue
 */
async function invitePath({ id, latest }, target, reissue) {
  const key = `${target} ${latest.messages.findLast(({ notice }) => notice)?.event}`;
  const invite = (!reissue && invites.get(key)) || (await postOnce(`tables/${id}/invites`, { target, reissue })).invite;
  invites.set(key, invite);
  return `/t/${id}#invite=${invite}`;
}

/**
 * @param {Session} session
 * @param {string} target
 */
function challengeForm({ id }, target) {
  const [name, said] = [playerInput({ required: true, id: freshId() }), h("p", { class: "help", role: "status" })];
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const sent = post(`tables/${id}/challenges`, { player: name.value, target });
    fill(said, await sent.then((guest) => say("challenge-sent", { name: guest.name }), reason));
  }
  const row = h("div", { class: "joined" }, name, h("button", { class: "button" }, say("challenge")));
  return h("form", { class: "field", onsubmit }, h("label", { for: name.id }, say("challenge-by-name")), row, said);
}

/**
 * Shows one open seat's invite at a time, moves on as guests arrive, and closes when all have.
 * @param {Session} session
 * @param {string} seat
 */
export function openInvite(session, seat) {
  const [picker, link] = [h("div"), h("div", { class: "stack" })];
  const dialog = openDialog(say("invite-title"), [picker, link]);
  let offered = "";
  let chosen = "";

  /** @param {string} target */
  function show(target) {
    chosen = target;
    const words = say("invite-help", { seat: target });
    fill(
      link,
      h("p", { class: "muted" }, words),
      shareBlock(invitePath(session, target, false)),
      account?.player && challengeForm(session, target),
    );
  }

  function update() {
    const open = openSeats(session.table);
    if (open.length === 0 || session.table.state !== "waiting") return dialog.close();
    if (offered === open.join()) return;
    offered = open.join();
    if (!open.includes(chosen)) show(open.includes(seat) ? seat : open[0]);
    picker.hidden = open.length < 2;
    fill(
      picker,
      segments(
        say("invite-each-seat"),
        open.map((value) => ({ value, label: seatName(value) })),
        chosen,
        show,
      ),
    );
  }

  session.addEventListener("change", update);
  dialog.addEventListener("close", () => session.removeEventListener("change", update));
  update();
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export function openSeatLink({ id, table }, seat) {
  openDialog(say("link-title"), [
    h("p", { class: "muted" }, say("link-help", { seat, host: table.host })),
    shareBlock(postOnce(`tables/${id}/links?seat=${seat}`, {}).then(({ token }) => `/t/${id}#seat=${token}`)),
  ]);
}

/** @param {Session} session */
export async function revokeLinks(session) {
  const consequence = say("link-revoke-help");
  if (
    (await confirmFirst(say("link-revoke-question"), consequence, say("link-revoke"))) &&
    (await session.send({ type: "revoke" }))
  )
    toast(say("link-revoked"));
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export async function reissueSeat(session, seat) {
  const name = nameAt(session.table, seat);
  const consequence = say("link-reissue-help", { name, cards: session.game.cards });
  if (!(await confirmFirst(say("link-reissue-question", { name }), consequence, say("link-reissue")))) return;
  openDialog(say("link-reissued", { name }), shareBlock(invitePath(session, seat, true)));
}

/** @param {Session} session */
export function openWatchLink({ id }) {
  openDialog(say("invite-to-watch"), [h("p", { class: "muted" }, say("invite-to-watch-help")), shareBlock(`/t/${id}`)]);
}
