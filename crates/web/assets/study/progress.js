/** Which lessons and puzzles this browser has done, and in which puzzles it has had help. */

import { recall, remember } from "../lib/storage.js";

/** @typedef {"hinted" | "missed"} Help a hint was taken, or a wrong action was tried and refuted */

/** What the browser refused to store, which then holds while the page is open. @type {Map<string, string[]>} */
const unstored = new Map();

/** @param {string} key */
const ids = (key) => new Set([...recall(key, /** @type {string[]} */ ([])), ...(unstored.get(key) ?? [])]);

/**
 * @param {string} key
 * @param {string} id
 */
function add(key, id) {
  const all = [...ids(key).add(id)];
  if (!remember(key, all)) unstored.set(key, all);
}

/** @param {string} list `puzzles`, or a game's name for its lessons */
export const done = (list) => ids(`done.${list}`);

/**
 * @param {string} list
 * @param {string} id
 */
export const markDone = (list, id) => add(`done.${list}`, id);

/**
 * Whether a puzzle has ever had this help, on any visit and in any tab.
 * @param {Help} help
 * @param {string} id
 */
export const hasHad = (help, id) => ids(`${help}.puzzles`).has(id);

/**
 * @param {Help} help
 * @param {string} id
 */
export const markHelp = (help, id) => add(`${help}.puzzles`, id);
