/** The finished reviews in this browser. A line of play always gets the same one, so the line is its key, with the language. */

import { LANGUAGE } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Instalment } from "parlour" */

/** @typedef {Omit<Instalment, "done">} Reviewed */
/** @import { Tree } from "./tree.js" */

/** @typedef {ReturnType<Tree["line"]>} Line */

/** About forty games. The rest of the browser's room is for work that cannot be done again. */
const MOST_CHARACTERS = 1_000_000;

/** @param {Line} line */
const keyOf = ({ game, options, position, cards, actions }) =>
  JSON.stringify([game, Object.entries(options ?? {}), position ?? null, cards, actions]);

/** @returns {{key: string, language?: string, review: Reviewed}[]} the latest first */
const kept = () =>
  recall("reviews", /** @type {any[]} */ ([])).filter((each) =>
    ["actions", "seats", "turning_points"].every((field) => Array.isArray(each?.review?.[field])),
  );

/** One with no language is in English. @param {string} wanted a key */
const isFor =
  (wanted) =>
  (/** @type {ReturnType<kept>[0]} */ { key, language = "en" }) =>
    key === wanted && language === LANGUAGE;

/** @param {Line} line */
export function keptReview(line) {
  const review = kept().find(isFor(keyOf(line)))?.review;
  return review?.actions.length === line.actions.length ? review : undefined;
}

/**
 * @param {Line} line
 * @param {Reviewed} review
 */
export function keepReview(line, review) {
  const key = keyOf(line);
  let room = MOST_CHARACTERS;
  const all = [{ key, language: LANGUAGE, review }, ...kept().filter((each) => !isFor(key)(each))];
  remember(
    "reviews",
    all.filter((each) => (room -= JSON.stringify(each).length) >= 0),
  );
}
