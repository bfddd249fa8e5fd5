// A written action in words.

import { say } from "../../lib/say.js";
import { moveInWords } from "../common/wording.js";

/** @param {string} action */
export function inWords(action) {
  const [, square, face] = /^@(\w+):(\w+)$/.exec(action) ?? [];
  return square ? say("maze-action-place", { face, square }) : moveInWords(action);
}
