// A written action in words. The controls choose from the guide's parts; this is for records, which have only notation.

import { say } from "../../lib/say.js";

/** An action that leads from one space to another, as it is written. */
export const MOVE = /^([a-z]\d+)([-x])([a-z]\d+)/;

/** A move or a capture in a few words, or a pass. @param {string} action */
export function moveInWords(action) {
  const [, from, sign, to] = MOVE.exec(action) ?? [];
  if (!from) return action === "pass" ? say("board-action-pass") : action;
  return sign === "x" ? say("board-action-capture", { from, to }) : say("board-action-move", { from, to });
}
