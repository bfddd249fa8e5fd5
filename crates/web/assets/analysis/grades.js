/** How a review's verdicts and chances are written. */

export const GRADES = {
  forced: { glyph: "", words: "was forced" },
  best: { glyph: "★", words: "is best" },
  good: { glyph: "✓", words: "is good" },
  inaccuracy: { glyph: "?!", words: "is an inaccuracy" },
  mistake: { glyph: "?", words: "is a mistake" },
  blunder: { glyph: "??", words: "is a blunder" },
};

/** @param {number} share from 0 to 1 */
export const percent = (share) => `${Math.round(share * 100)}%`;
