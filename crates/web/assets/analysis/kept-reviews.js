/** The finished reviews in this browser. A line of play always gets the same one, so the line is its key. */

import { recall, remember } from "../lib/storage.js";

/** @import { Reviewed } from "../study/types.js" */
/** @import { Tree } from "./tree.js" */

/** @typedef {ReturnType<Tree["line"]>} Line */

/** About forty games. The rest of the browser's room is for work that cannot be done again. */
const MOST_CHARACTERS = 1_000_000;

/** @param {Line} line */
const keyOf = ({ game, options, position, cards, actions }) =>
  JSON.stringify([game, Object.entries(options ?? {}), position ?? null, cards, actions]);

/** @returns {{key: string, review: Reviewed}[]} the latest first */
const kept = () =>
  recall("reviews", /** @type {any[]} */ ([])).filter((each) =>
    ["actions", "seats", "turning_points"].every((field) => Array.isArray(each?.review?.[field])),
  );

/** @param {Line} line */
export function keptReview(line) {
  const key = keyOf(line);
  return kept().find((each) => each.key === key && each.review.actions.length === line.actions.length)?.review;
}

/**
 * @param {Line} line
 * @param {Reviewed} review
 */
export function keepReview(line, review) {
  const key = keyOf(line);
  let room = MOST_CHARACTERS;
  const all = [{ key, review }, ...kept().filter((each) => each.key !== key)];
  remember(
    "reviews",
    all.filter((each) => (room -= JSON.stringify(each).length) >= 0),
  );
}
