// The Chinese Checkers board.

import { moveClue } from "../common/controls.js";
import { lazyEditor } from "../common/lazy.js";
import { still } from "../common/stage.js";
import { linkStyles } from "../common/styles.js";
import { openBoard } from "../common/table.js";
import { StarControls } from "./controls.js";
import { CORNER_OF, look } from "./look.js";

await linkStyles(look.name);

/** @type {import("../types.js").BoardModule["createBoard"]} */
export const createBoard = (host, hooks) => openBoard(host, hooks, look, StarControls);

export { moveInWords as inWords } from "../common/wording.js";

/** @type {import("../types.js").BoardModule["clue"]} */
export const clue = (action, guide) => moveClue(guide.actions[action], "marble");

export const createEditor = lazyEditor(() => import("./editor.js"));

/** The one figure, `cover`: six seats, each with two marbles out. */
export function figure() {
  /** @type {Record<string, string>} */
  const moved = {
    d1: "f6",
    d4: "e7",
    e4: "g4",
    h1: "h3",
    j1: "j4",
    m4: "k4",
    n1: "l6",
    n4: "m7",
    m10: "k8",
    j10: "j8",
    h10: "h7",
    e10: "g7",
  };
  /** @type {Record<string, string[]>} */
  const pieces = {};
  for (const [hole, corner] of CORNER_OF) if (corner) (pieces[corner] ??= []).push(moved[hole] ?? hole);
  return still(
    look,
    {
      seats: Object.keys(pieces),
      pieces,
      targets: {},
      turn: null,
      round: 1,
      max_rounds: 0,
      finished: [],
      corners: "open",
    },
    "red",
  );
}
