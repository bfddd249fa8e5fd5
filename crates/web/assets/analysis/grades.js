/** How a review's verdicts are written. */

import { say } from "../lib/say.js";

/** The sign for each grade. */
export const GLYPHS = {
  forced: "",
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** @typedef {import("./study.js").Study} Study */

/**
 * @param {Study} study
 * @param {string} action
 * @param {keyof GLYPHS} grade
 */
export const graded = (study, action, grade) => say("grade-of-action", { grade, action: study.written(action) });

/**
 * @param {Study} study
 * @param {{line: string[], turn: number}} better
 */
export function recommended(study, { line, turn }) {
  const actions = line.slice(0, turn).map((action) => study.written(action));
  return say("grade-better", { actions: actions.reduce((first, second) => say("grade-then", { first, second })) });
}
