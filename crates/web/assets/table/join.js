/** Sitting down at a table, changing one's name there, and leaving it. */

import { isRefusal, post, postOnce, reason } from "../lib/api.js";
import { confirmFirst, openDialog, openForm } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, nameInput } from "../lib/fields.js";
import { allOf, say } from "../lib/say.js";
import { changeSettings, settings } from "../lib/settings.js";
import { here } from "../lib/site.js";
import { clockName, playerName, statements, variations } from "../lib/words.js";

/** @import { Session } from "./session.js" */

/**
 * Asks for a name until `use` takes it.
 * @param {{title: string, intro?: string, name: string, verb: string, otherwise: string}} words
 * @param {(name: string) => Promise<unknown>} use
 */
function askName({ title, intro, name, ...labels }, use) {
  const input = nameInput(name, { autofocus: true });
  const fields = [intro && h("p", { class: "muted" }, intro), field(say("join-name"), input)];
  openForm(title, fields, labels, () => use(input.value.trim()));
}

/** @param {unknown} refusal */
export function explainNoSeat(refusal) {
  const close = button(say("join-go"), () => dialog.close(), { kind: "primary" });
  const dialog = openDialog(say("join-no-seat"), [
    h("p", {}, say("full-stop", { words: reason(refusal) })),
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
    history.replaceState(null, "", here());
    return offer.mine ? session.reseat() : explainNoSeat(offer);
  }
  const { table, game } = session;
  const company = table.seats.filter(({ player }) => player !== "open").map(playerName);
  const intro = [
    table.mine.length > 0 && say("join-second-seat", { seats: allOf(table.mine) }),
    company.length > 0 && say("join-company", { names: allOf(company) }),
    clockName(table.clock),
    ...variations(game, table.options),
  ];
  const words = {
    title: say("join-title", { title: game.title }),
    intro: say("full-stop", { words: statements(intro) }),
    name: settings.name,
  };
  askName(
    { ...words, verb: say("join-take"), otherwise: table.mine.length ? say("not-now") : say("join-watch") },
    async (name) => {
      await postOnce(`tables/${session.id}/join`, { ...ticket, ...(name && { name }) });
      if (name && table.mine.length === 0) changeSettings({ name });
      history.replaceState(null, "", here());
      session.reseat();
    },
  );
}

/**
 * @param {Session} session
 * @param {string} seat
 */
export function rename(session, seat) {
  const name = session.table.seats.find((each) => each.seat === seat)?.name ?? "";
  askName({ title: say("join-rename"), name, verb: say("join-save"), otherwise: say("cancel") }, async (chosen) => {
    await session.ask({ type: "rename", name: chosen, seat });
    if (session.table.mine.length === 1) changeSettings({ name: chosen });
  });
}

/** @param {Session} session */
export async function leave(session) {
  const consequence = session.table.public ? say("leave-public") : say("leave-private");
  if (await confirmFirst(say("leave-question"), consequence, say("leave-confirm")))
    await session.send({ type: "leave" });
}
