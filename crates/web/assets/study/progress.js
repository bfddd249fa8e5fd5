/** Which lessons and puzzles this browser has done. */

import { recall, remember } from "../lib/storage.js";

/** @param {string} list `puzzles`, or a game's name for its lessons */
export const done = (list) => new Set(recall(`done.${list}`, /** @type {string[]} */ ([])));

/**
 * @param {string} list
 * @param {string} id
 */
export const markDone = (list, id) => remember(`done.${list}`, [...done(list).add(id)]);
