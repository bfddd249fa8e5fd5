/** A game's board and its pictures, which only the pages that show them pay for. */

import { h, saveFile } from "./dom.js";
import { asset } from "./site.js";

/** @import { Board, BoardModule } from "../boards/types.js" */

/** @type {Map<string, Promise<BoardModule>>} */
const loading = new Map();

/** @param {string} game */
export function loadBoard(game) {
  const board = loading.get(game) ?? fetchAllAtOnce(game);
  loading.set(game, board);
  return board;
}

/**
 * The layout lists each board's modules, so that none waits to be discovered by another.
 * @param {string} game
 * @returns {Promise<BoardModule>}
 */
function fetchAllAtOnce(game) {
  const modules = document.querySelector(`meta[name="board-${game}"]`)?.getAttribute("content")?.split(" ") ?? [];
  document.head.append(
    h("link", { rel: "preload", as: "style", href: asset(`boards/${game}/board.css`) }),
    ...modules.map((path) => h("link", { rel: "modulepreload", href: asset(path) })),
  );
  return import(`../boards/${game}/index.js`);
}

/**
 * A game's picture on green cloth. It is decoration, and fills in when it has loaded.
 * @param {string} game
 */
export function cover(game) {
  const frame = h("div", { class: "cover baize", "aria-hidden": "true" });
  void loadBoard(game).then((board) => frame.append(board.figure("cover")));
  return frame;
}

/**
 * What a board shows, as a file of its own.
 * @param {Board} board
 */
export const pictureOf = (board) => new Blob([board.toSvg()], { type: "image/svg+xml" });

/**
 * @param {string} game
 * @param {Board} board
 */
export const savePicture = (game, board) => saveFile(`${game}.svg`, pictureOf(board));
