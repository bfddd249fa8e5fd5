/** This browser's games against Match me, and where on a game's ladder they have brought it. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isLevel, levelOf } from "../lib/levels.js";
import { say } from "../lib/say.js";
import { recall, remember, shapedLike } from "../lib/storage.js";
import { winners } from "../lib/words.js";
import { bestBeaten, nextRung } from "./strength.js";

/** @import { Game, Summary } from "parlour" */
/** @import { Seat } from "../lib/words.js" */

/**
 * @typedef {object} Bout one table
 * @property {string} id
 * @property {string} bot
 * @property {number} seats
 * @property {"new" | "under way" | "over"} stage
 * @property {number} share the player's: none until the game is over, and -1 if it ended with no result
 * @property {string} sequel the table that was set from its result, if any
 */

/** What a form holds in place of a level. */
export const MATCH_ME = "match-me";
/** Older games tell next to nothing. */
const MOST_BOUTS = 200;
/** From this round a game counts as lost until it is finished, or leaving the bad ones would climb for ever. */
const UNDER_WAY = 5;

/** @type {Bout} */
const NEW = { id: "", bot: "", seats: 2, stage: "new", share: 0, sequel: "" };

/** @param {Game} game */
const bouts = (game) =>
  recall(`climb.${game.name}`, /** @type {unknown[]} */ ([]))
    .map((bout) => shapedLike(NEW, bout))
    .filter(({ bot, seats, share }) => isLevel(game, bot) && seats >= 2 && share <= 1);

/** @param {Bout[]} all */
const results = (all) => all.filter(({ stage, share }) => stage !== "new" && share >= 0);

/**
 * @param {Game} game
 * @param {string} id
 */
export const boutAt = (game, id) => bouts(game).find((bout) => bout.id === id);

/**
 * Adds or changes a table's bout.
 * @param {Game} game
 * @param {Partial<Bout> & {id: string}} changes
 */
export function keepBout(game, changes) {
  const all = bouts(game);
  const known = all.find(({ id }) => id === changes.id);
  if (known) Object.assign(known, changes);
  else all.push({ ...NEW, ...changes });
  remember(`climb.${game.name}`, all.slice(-MOST_BOUTS));
}

/** The bot that Match me seats next. @param {Game} game */
export const matchedBot = (game) => game.levels[nextRung(game.levels, results(bouts(game)))].bot;

/**
 * Takes note of how a table stands, if it is a bout.
 * @param {Game} game
 * @param {Pick<Summary, "id" | "state" | "result" | "mine"> & {seats: Seat[], round?: number}} table
 */
export function follow(game, table) {
  const { id, state, seats, mine, round = 0 } = table;
  const stage = boutAt(game, id)?.stage;
  // Nobody wins by what their stand-in does.
  const hasLeft = seats.some(({ seat, player, takeover }) => mine.includes(seat) && (takeover || player !== "human"));
  if (!stage || stage === "over" || mine.length !== 1) return;
  if (state === "over") {
    const best = winners(table);
    const share = best.length === 0 ? -1 : best.includes(mine[0]) && !hasLeft ? 1 / best.length : 0;
    keepBout(game, { id, stage: "over", share });
  } else if (stage === "new" && round >= UNDER_WAY) keepBout(game, { id, stage: "under way" });
}

/** Learns of the bouts that ended with no page open. @param {Game} game */
export async function catchUp(game) {
  if (bouts(game).every(({ stage }) => stage === "over")) return;
  for (const table of await get("my-games")) follow(game, table);
}

/** How far the player has climbed, and which level is next. @param {Game} game */
export function climbShown(game) {
  const [{ levels }, played] = [game, results(bouts(game))];
  const [next, best] = [nextRung(levels, played), bestBeaten(levels, played)];
  const level = (/** @type {number} */ rung) => levelOf(levels[rung].bot);
  const standing =
    best < 0
      ? say("climb-unbeaten", { level: level(next) })
      : say("climb-best", { level: level(next), best: level(best) });
  const words = played.length === 0 ? say("climb-start") : standing;
  const rungs = levels.map((_, rung) => h("i", { "data-reached": rung <= next }));
  return h("div", { class: "climb" }, h("span", { "aria-hidden": "true" }, rungs), h("p", {}, words));
}
