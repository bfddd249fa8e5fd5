// The Kings' Duel board.

import { lazyEditor } from "../common/lazy.js";
import { at } from "../common/picture.js";
import { still } from "../common/stage.js";
import { linkStyles } from "../common/styles.js";
import { openBoard } from "../common/table.js";
import { BACK, face } from "./cards.js";
import { DuelControls } from "./controls.js";
import { look } from "./look.js";

await linkStyles(look.name);

/** @type {import("../types.js").BoardModule["createBoard"]} */
export const createBoard = (host, hooks) => openBoard(host, hooks, look, DuelControls);

export { clue } from "./controls.js";
export { inWords } from "./wording.js";

export const createEditor = lazyEditor(() => import("./editor.js"));

/** The one figure, `cover`: four seats at war, with cards in the corners. */
export function figure() {
  const armies = {
    red: "f1 e2 f2 g3 f4 f5",
    blue: "a6 b5 b7 c6 d7",
    white: "f11 e10 g10 f9 f7",
    black: "k6 j5 j7 i6 h5",
  };
  const players = Object.entries(armies).map(([seat, army]) => [
    seat,
    { knights: army.split(" "), horseman: army.split(" ")[0] },
  ]);
  const board = { greens: ["e6", "f5", "f6", "f7", "g6"], bonus: "f6", numbers: {} };
  const view = /** @type {import("./types.js").View} */ ({ board, players: Object.fromEntries(players) });
  const fan = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string[]} */ ...cards) =>
    cards
      .map((card, place) => at({ x: x + 90 * place - 45, y }, card, ` rotate(${20 * place - 10}) scale(1.9)`))
      .join("");
  const cards =
    fan(378, 378, face("Q"), face("K")) +
    fan(-378, -378, face("X"), face("J")) +
    fan(378, -378, BACK, BACK) +
    fan(-378, 378, face("9"), face("A"));
  return still({ ...look, backdrop: (...parts) => look.backdrop(...parts) + cards }, view, "red");
}
