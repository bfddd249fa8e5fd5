/** Sitting down at a table, changing one's name there, and leaving it. */

import { isRefusal, post, postOnce, reason } from "../lib/api.js";
import { confirmFirst, openDialog, openForm } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, nameInput } from "../lib/fields.js";
import { allOf, say } from "../lib/say.js";
import { changeSettings, settings } from "../lib/settings.js";
import { here } from "../lib/site.js";
import { account, becomePlayer, offerName, readerKnown, refreshAccount, signInAddress } from "../players/account.js";
import { clockName, playerName, statements, variations } from "../lib/words.js";

/** @import { Session } from "./session.js" */

/**
 * Asks for a name until `use` takes it.
 * @param {{title: string, intro?: string, name: string, note?: Node, verb: string, otherwise: string}} words
 * @param {(name: string) => Promise<unknown>} use
 */
function askName({ title, intro, name, note, ...labels }, use) {
  const input = nameInput(name, { autofocus: true });
  const fields = [intro && h("p", { class: "muted" }, intro), field(say("join-name"), input), note];
  openForm(title, fields, labels, () => use(input.value.trim()));
}

/** @param {unknown} refusal @param {string} [again] where to sign in and try once more */
export function explainNoSeat(refusal, again = signInAddress()) {
  const close = button(say("join-go"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog(say("join-no-seat"), [
    h("p", {}, say("full-stop", { words: reason(refusal) })),
    h("p", {}, h("a", { href: again }, account?.player ? say("join-not-you") : say("join-sign-in"))),
    h("div", { class: "buttons" }, close),
  ]);
}

let isAsking = false;

/**
 * @param {Session} session
 * @param {{invite?: string, target?: string}} ticket an invite, or at a public table the seat wanted
 */
export async function offerSeat(session, ticket) {
  if (isAsking) return;
  isAsking = true;
  // If no answer comes, joining itself will say what is wrong.
  const offer = await post(`tables/${session.id}/invitation`, ticket).catch((error) => error);
  await readerKnown;
  isAsking = false;
  if (isRefusal(offer) || offer.mine) {
    const again = signInAddress();
    history.replaceState(null, "", here());
    return offer.mine ? session.reseat() : explainNoSeat(offer, again);
  }
  const { table, game } = session;
  const company = table.seats.filter(({ player }) => player !== "open").map(playerName);
  const intro = [
    table.mine.length > 0 && say("join-second-seat", { seats: allOf(table.mine) }),
    company.length > 0 && say("join-company", { names: allOf(company) }),
    table.rated && say("join-rated"),
    clockName(table.clock),
    ...variations(game, table.options),
  ];
  const words = {
    title: say("join-title", { title: game.title }),
    intro: say("full-stop", { words: statements(intro) }),
    name: settings.name,
  };
  const isFirst = table.mine.length === 0;
  const labels = { verb: say("join-take"), otherwise: isFirst ? say("join-watch") : say("not-now") };
  /** @param {string} [name] */
  async function take(name) {
    await postOnce(`tables/${session.id}/join`, { ...ticket, ...(name && { name }) });
    if (name && isFirst) changeSettings({ name });
    history.replaceState(null, "", here());
    session.reseat();
  }
  const signIn = h("a", { href: signInAddress() }, account?.player ? say("join-not-you") : say("join-sign-in"));
  if (account?.player && isFirst) {
    const own = h("p", {}, say("join-as", { name: account.player.name }), " ", signIn);
    return openForm(words.title, [h("p", { class: "muted" }, words.intro), own], labels, take);
  }
  askName({ ...words, ...labels, note: isFirst ? h("p", { class: "help" }, signIn) : undefined }, async (name) => {
    if (isFirst) await (table.rated && !account?.player ? becomePlayer(name) : offerName(name));
    await take(name);
  });
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export function rename(session, seat) {
  const name = session.table.seats.find((each) => each.seat === seat)?.name ?? "";
  askName({ title: say("join-rename"), name, verb: say("join-save"), otherwise: say("cancel") }, async (chosen) => {
    const isOwn = session.table.mine.length === 1;
    if (isOwn) await offerName(chosen);
    if (isOwn && account?.player) {
      chosen = (await post("account/name", { name: chosen })).name;
      await refreshAccount();
    }
    await session.ask({ type: "rename", name: chosen, seat });
    if (isOwn) changeSettings({ name: chosen });
  });
}

/** @param {Session} session */
export async function leave(session) {
  const consequence = session.table.public ? say("leave-public") : say("leave-private");
  if (await confirmFirst(say("leave-question"), consequence, say("leave-confirm")))
    await session.send({ type: "leave" });
}
