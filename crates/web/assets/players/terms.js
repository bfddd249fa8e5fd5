/** The few choices of a game against a person: which game, its clock, and whether it is rated. */

import { field, select, toggle } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { clockName } from "../lib/words.js";
import { account } from "./account.js";

/** @import { Control, Game, NewSeek } from "parlour" */

/** Few, so that people meet. @type {Control[]} */
export const LIVE_CLOCKS = [
  { base: 600, increment: 5 },
  { base: 300, increment: 3 },
  { base: 1800, increment: 10 },
];
/** @type {(Control | null)[]} */
export const ALL_CLOCKS = [...LIVE_CLOCKS, { days: 1 }, { days: 3 }, null];

/**
 * @param {Game[]} games
 * @param {(Control | null)[]} clocks
 * @returns {{terms: NewSeek, fields: (HTMLElement | false)[]}} the terms change as the fields do
 */
export function termsFields(games, clocks) {
  const last = recall("terms", { game: "", clock: "", rated: false });
  const texts = clocks.map((clock) => JSON.stringify(clock));
  const game = (games.find(({ name }) => name === last.game) ?? games[0]).name;
  const terms = {
    game,
    clock: clocks[Math.max(0, texts.indexOf(last.clock))],
    rated: last.rated && Boolean(account?.player),
  };
  /** @param {Partial<NewSeek>} changes */
  const change = (changes) =>
    remember("terms", { ...Object.assign(terms, changes), clock: JSON.stringify(terms.clock) });
  const titles = games.map(({ name, title }) => ({ value: name, label: title }));
  const times = clocks.map((clock, index) => ({ value: texts[index], label: clockName(clock) }));
  const fields = [
    field(
      say("terms-game"),
      select(titles, game, (name) => change({ game: name })),
    ),
    field(
      say("new-clock"),
      select(times, JSON.stringify(terms.clock), (text) => change({ clock: JSON.parse(text) })),
    ),
    Boolean(account?.player) && toggle(say("rated"), say("rated-help"), terms.rated, (rated) => change({ rated })),
  ];
  return { terms, fields };
}
