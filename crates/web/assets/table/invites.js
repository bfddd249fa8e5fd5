/** Bringing people to a table: invites, a seat's private link, a new link for a lost seat, and a link for watching. */

import { toast } from "../lib/announcer.js";
import { postOnce } from "../lib/api.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
import { shareBlock } from "../lib/share.js";
import { capital, nameAt } from "../lib/words.js";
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
 * Shows one open seat's invite at a time, moves on as guests arrive, and closes when all have.
 * @param {Session} session
 * @param {string} seat
 */
export function openInvite(session, seat) {
  const [picker, link] = [h("div"), h("div", { class: "stack" })];
  const dialog = openDialog("Invite a friend", [picker, link]);
  let offered = "";
  let chosen = "";

  /** @param {string} target */
  function show(target) {
    chosen = target;
    const words = `Whoever scans the code or opens the link first plays ${capital(target)}. They need no account.`;
    fill(link, h("p", { class: "muted" }, words), shareBlock(invitePath(session, target, false)));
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
        "Each seat has its own link",
        open.map((value) => ({ value, label: capital(value) })),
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
  const powers = table.host ? ", sees all that you see and is the host as you are" : " and sees all that you see";
  openDialog("Play on another device", [
    h(
      "p",
      { class: "muted" },
      `Keep this link to yourself: whoever opens it plays ${capital(seat)}${powers}. It works once, and you can revoke it from the menu.`,
    ),
    shareBlock(postOnce(`tables/${id}/links?seat=${seat}`).then(({ token }) => `/t/${id}#seat=${token}`)),
  ]);
}

/** @param {Session} session */
export async function revokeLinks(session) {
  const consequence = "Unopened links stop working, and every other device that came by a link loses the seat.";
  if (
    (await confirmFirst("Revoke the seat’s links?", consequence, "Revoke them")) &&
    (await session.send({ type: "revoke" }))
  )
    toast("The links are revoked.");
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export async function reissueSeat(session, seat) {
  const name = nameAt(session.table, seat);
  const told = session.game.cards
    ? " Everybody is told, as is the record, that the hand may be known."
    : " Everybody is told.";
  const consequence = `${name}’s devices lose the seat until the new link is opened.${told}`;
  if (!(await confirmFirst(`A new link for ${name}?`, consequence, "Make a new link"))) return;
  openDialog(`${name}’s new link`, shareBlock(invitePath(session, seat, true)));
}

/** @param {Session} session */
export function openWatchLink({ id }) {
  openDialog("Invite people to watch", [
    h("p", { class: "muted" }, "Anybody with this link can follow the game, but cannot play or see a hand."),
    shareBlock(`/t/${id}`),
  ]);
}
