/** A game's rules: the words are in the page, and the pieces come from the game's own board. */

import "../lib/shell.js";
import { loadBoard } from "../lib/boards.js";
import { subject } from "../lib/site.js";

const board = await loadBoard(subject());
for (const frame of document.querySelectorAll("[data-figure]")) {
  frame.append(board.figure(frame.getAttribute("data-figure") ?? ""));
}
