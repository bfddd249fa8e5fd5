/** The rules speak of colours. A page speaks of "you" and of people by name, and of each in one way only. */

import { say, sayOfPeople } from "./say.js";
import { botName, capital, nameAt } from "./words.js";

/** @import { Shown, TableView } from "parlour" */
/** @import { Message } from "./say.js" */

/** @typedef {(said: {text?: string, message?: Message}) => string} Address gives `text` if `message` names no seat */

/**
 * @param {Record<string, string>} names what each seat is called
 * @param {string} [you] the reader's own seat
 * @returns {Address}
 */
export function addressing(names, you) {
  /** @type {import("./say.js").Cast} */
  const cast = (seat) =>
    Object.hasOwn(names, seat) ? { key: seat === you ? "you" : "person", name: names[seat] } : undefined;
  return ({ text = "", message }) => (message && sayOfPeople(message, cast)) ?? text;
}

/**
 * How the people at `table` are addressed on this screen. What a stand-in does is not said of its person.
 * @param {Pick<TableView, "seats" | "mine">} table
 */
export function addressingAt(table) {
  const called = table.seats.map(({ seat, player, takeover }) => [
    seat,
    takeover ? botName(player) : nameAt(table, seat),
  ]);
  const own = table.seats.find(({ seat, takeover }) => table.mine.join() === seat && !takeover);
  return addressing(Object.fromEntries(called), own?.seat);
}

/**
 * The rule behind a refusal as a sentence, without the action's notation, which the player may never have seen written.
 * @param {Pick<Shown, "clause" | "message">} refusal
 * @param {Address} [address]
 * @returns {string}
 */
export function ruleBehind({ clause, message }, address) {
  if (message.cause) return ruleBehind({ clause, message: /** @type {Message} */ (message.cause) }, address);
  return say("full-stop", { words: capital(address?.({ text: clause, message }) ?? clause) });
}
