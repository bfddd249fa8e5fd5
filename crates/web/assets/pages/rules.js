/** A game's rules: the words are in the page, and the pieces come from the game's own board. */

import "../lib/shell.js";
import { loadBoard } from "../lib/boards.js";

const board = await loadBoard(location.pathname.split("/")[2]);
for (const frame of document.querySelectorAll("[data-figure]")) {
  frame.append(board.figure(frame.getAttribute("data-figure") ?? ""));
}
