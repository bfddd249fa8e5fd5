/** What follows a game against Match me, in place of a rematch: a table at the level that now suits. */

import { toastFailure } from "../lib/announcer.js";
import { postOnce } from "../lib/api.js";
import { button } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { boutAt, keepBout, matchedBot } from "./climb.js";

/** @import { Game, TableView } from "parlour" */

/**
 * Sets the next table, with the player one seat earlier.
 * @param {Game} game
 * @param {TableView} table
 */
async function setSequel(game, { id: before, options, seats, mine, clock }) {
  const [place, bot] = [seats.findIndex(({ seat }) => seat === mine[0]), matchedBot(game)];
  const [{ seat: own }, { name }] = [seats[(place || seats.length) - 1], seats[place]];
  const { id } = await postOnce("tables", {
    game: game.name,
    options,
    seats: Object.fromEntries(seats.map(({ seat }) => [seat, seat === own ? "human" : bot])),
    names: name ? { [own]: name } : {},
    ...(clock && { clock: "days" in clock ? { days: clock.days } : { base: clock.base, increment: clock.increment } }),
  });
  keepBout(game, { id, bot, seats: seats.length });
  keepBout(game, { id: before, sequel: id });
  return id;
}

/**
 * @param {Game} game
 * @param {TableView} table
 */
export function sequelButton(game, table) {
  async function goOn() {
    location.assign(address(`/t/${boutAt(game, table.id)?.sequel || (await setSequel(game, table))}`));
  }
  return button(say("climb-next"), () => goOn().catch(toastFailure), { kind: "lift", icon: "again" });
}
