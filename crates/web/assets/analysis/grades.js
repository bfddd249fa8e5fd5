/** How a review's verdicts are written. */

export const GRADES = {
  forced: { glyph: "", name: "Forced" },
  best: { glyph: "★", name: "Best" },
  good: { glyph: "✓", name: "Good" },
  inaccuracy: { glyph: "?!", name: "Inaccuracy" },
  mistake: { glyph: "?", name: "Mistake" },
  blunder: { glyph: "??", name: "Blunder" },
};

/** @typedef {import("./study.js").Study} Study */

/**
 * @param {Study} study
 * @param {string} action
 * @param {keyof GRADES} grade
 */
export const graded = (study, action, grade) => `${GRADES[grade].name}: ${study.written(action)}.`;

/**
 * @param {Study} study
 * @param {{line: string[], turn: number}} better
 */
export function recommended(study, { line, turn }) {
  const actions = line.slice(0, turn).map((action) => study.written(action));
  return `Better: ${actions.join(", then ")}.`;
}
