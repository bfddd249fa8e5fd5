// The Barragoon board.

import { lazyEditor } from "../common/lazy.js";
import { icon, still } from "../common/stage.js";
import { linkStyles } from "../common/styles.js";
import { openBoard } from "../common/table.js";
import { BarragoonControls } from "./controls.js";
import { look } from "./look.js";

await linkStyles(look.name);

/** @type {import("../types.js").BoardModule["createBoard"]} */
export const createBoard = (host, hooks) => openBoard(host, hooks, look, BarragoonControls);

export { clue } from "./controls.js";
export { inWords } from "./wording.js";

export const createEditor = lazyEditor(() => import("./editor.js"));

/** @type {import("./types.js").View} */
const COVER = {
  seats: ["white", "brown"],
  tiles: { white: { b1: 4, c1: 3, c3: 2, d4: 3, e2: 2, f1: 4 }, brown: { b9: 4, c7: 2, d8: 3, e6: 2, e9: 3, f9: 4 } },
  barragoons: { a5: "x", b4: "ne", b6: "all", c5: "n", e5: "x", f4: "ew", f6: "ws", g5: "x", e3: "all", d6: "es" },
  turn: "white",
  placing: [],
  reserve: 22,
  captured: {},
  quiet_turns: 0,
  quiet_limit: 0,
  repetitions: 0,
};

/** @param {string} name `cover`, a face, or `tile-2` to `tile-4` */
export function figure(name) {
  if (name === "cover") return still(look, COVER, "white");
  return icon(look, name.startsWith("tile-") ? `white:${name.slice(5)}` : `barragoon:${name}`, "white");
}
