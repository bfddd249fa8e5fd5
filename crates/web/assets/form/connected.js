/** The bots that their authors have connected to the server, as opponents in the form. */

import { get, post, Problem } from "../lib/api.js";
import { say } from "../lib/say.js";
import { IS_STATIC } from "../lib/site.js";
import { ratingText } from "../lib/words.js";
import { CONNECTED, connectedBot } from "./plan.js";

/** @import { ConnectedBot, Game } from "parlour" */
/** @import { Sitter } from "./plan.js" */

/** @type {ConnectedBot[]} */
let bots = [];

/** Asks who is connected. Without an answer nobody is. */
export async function findConnected() {
  bots = IS_STATIC ? [] : await get("bots").catch(() => []);
}

/** @param {Game} game */
export const connectedChoices = (game) =>
  bots
    .filter(({ ratings }) => game.name in ratings)
    .map(({ id, name, ratings }) => ({
      value: CONNECTED + id,
      label: say("new-connected", { name, rating: ratingText(ratings[game.name]) }),
    }));

/**
 * Refuses `sitters` among whom a bot would have two seats, or is no longer there.
 * @param {[string, Sitter][]} sitters
 */
export async function checkConnected(sitters) {
  const wanted = sitters.map(([, sitter]) => connectedBot(sitter)).filter(Boolean);
  if (wanted.length === 0) return;
  if (new Set(wanted).size < wanted.length) throw new Problem(say("new-connected-twice"), 422);
  const present = (await get("bots")).map(({ id }) => id);
  if (wanted.some((id) => !present.includes(id || ""))) throw new Problem(say("new-connected-gone"), 422);
}

/**
 * Calls the connected bots among `sitters` to a new table, which is cancelled if one cannot be.
 * @param {string} id
 * @param {[string, Sitter][]} sitters
 */
export async function callConnected(id, sitters) {
  for (const [target, sitter] of sitters) {
    const player = connectedBot(sitter);
    if (!player) continue;
    await post(`tables/${id}/challenges`, { player, target }).catch(async (error) => {
      await post(`tables/${id}/commands`, { type: "cancel" }).catch(() => {});
      throw error;
    });
  }
}
