/** Which lessons and puzzles this browser has done. */

import { recall, remember } from "../lib/storage.js";

/**
 * @param {string} list `puzzles`, or a game's name for its lessons
 * @returns {Set<string>}
 */
export function done(list) {
  const ids = recall(`done.${list}`, /** @type {unknown} */ ([]));
  return new Set(Array.isArray(ids) ? ids : []);
}

/**
 * @param {string} list
 * @param {string} id
 */
export const markDone = (list, id) => remember(`done.${list}`, [...done(list).add(id)]);
