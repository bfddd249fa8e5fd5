/** Sitting down at a table, changing one's name there, and leaving it. */

import { isRefusal, post, postOnce, reason } from "../lib/api.js";
import { confirmFirst, openDialog, openForm } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, nameInput } from "../lib/fields.js";
import { changeSettings, settings } from "../lib/settings.js";
import { capital, clockName, listed, playerName, variations } from "../lib/words.js";

/** @import { Session } from "./session.js" */

/**
 * Asks for a name until `use` takes it.
 * @param {{title: string, intro?: string, name: string, verb: string, otherwise: string}} words
 * @param {(name: string) => Promise<unknown>} use
 */
function askName({ title, intro, name, ...labels }, use) {
  const input = nameInput(name, { autofocus: true });
  const fields = [intro && h("p", { class: "muted" }, intro), field("Your name", input)];
  openForm(title, fields, labels, () => use(input.value.trim()));
}

/** @param {unknown} refusal */
export function explainNoSeat(refusal) {
  const close = button("Go to the table", () => dialog.close(), { kind: "primary" });
  const dialog = openDialog("This link gives no seat", [
    h("p", {}, `${reason(refusal)}.`),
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
  isAsking = false;
  if (isRefusal(offer) || offer.mine) {
    history.replaceState(null, "", location.pathname);
    return offer.mine ? session.reseat() : explainNoSeat(offer);
  }
  const { table, game } = session;
  const company = table.seats.filter(({ player }) => player !== "open").map(playerName);
  const intro = [
    table.mine.length > 0 &&
      `This browser already plays ${listed(table.mine.map(capital))} here, so this would be a second seat`,
    company.length > 0 && `At the table: ${listed(company)}`,
    clockName(table.clock),
    ...variations(game, table.options),
  ].filter(Boolean);
  const words = { title: `Join a game of ${game.title}`, intro: `${intro.join(". ")}.`, name: settings.name };
  askName({ ...words, verb: "Take my seat", otherwise: table.mine.length ? "Not now" : "Just watch" }, async (name) => {
    await postOnce(`tables/${session.id}/join`, { ...ticket, ...(name && { name }) });
    if (name && table.mine.length === 0) changeSettings({ name });
    history.replaceState(null, "", location.pathname);
    session.reseat();
  });
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export function rename(session, seat) {
  const name = session.table.seats.find((each) => each.seat === seat)?.name ?? "";
  askName({ title: "Change your name", name, verb: "Save", otherwise: "Cancel" }, async (chosen) => {
    await session.ask({ type: "rename", name: chosen, seat });
    if (session.table.mine.length === 1) changeSettings({ name: chosen });
  });
}

/** @param {Session} session */
export async function leave(session) {
  const consequence = session.table.public ? "Anybody may then take it." : "To come back you will need a new invite.";
  if (await confirmFirst("Give up your seat?", consequence, "Give it up")) await session.send({ type: "leave" });
}
