/** How a review's verdicts are written. */

export const GRADES = {
  forced: { glyph: "", words: "was forced" },
  best: { glyph: "★", words: "is best" },
  good: { glyph: "✓", words: "is good" },
  inaccuracy: { glyph: "?!", words: "is an inaccuracy" },
  mistake: { glyph: "?", words: "is a mistake" },
  blunder: { glyph: "??", words: "is a blunder" },
};
