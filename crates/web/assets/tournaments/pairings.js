/** A round's boards, with their results. */

import { h, token } from "../lib/dom.js";
import { allOf, say } from "../lib/say.js";
import { seatName } from "../lib/words.js";
import { seatsOf } from "./words.js";

/** @import { BoardView, RoundView, TournamentView } from "parlour" */
/** @import { Child } from "../lib/dom.js" */

/** @param {ReturnType<typeof seatsOf>[number]} seated */
export const seatWords = ({ seat, name, mark }) => [
  token(seat),
  h("span", { class: "unseen" }, seatName(seat)),
  h("bdi", {}, name),
  h("strong", { class: "mark" }, mark),
];

/** @param {TournamentView} view @param {BoardView} board */
export const plainSeats = (view, board) =>
  seatsOf(view, board).map((seated) => h("span", { class: "side", "data-won": seated.isWinner }, seatWords(seated)));

/**
 * What is in a board's row.
 * @param {TournamentView} view
 * @param {BoardView} board
 * @param {{sides?: Child, tools?: Child}} [desk] an organiser's buttons, in place of the seats and after them
 */
export function boardRow(view, board, { sides = plainSeats(view, board), tools } = {}) {
  const notes = [
    board.table && h("a", { href: `/t/${board.table}` }, board.live ? say("board-watch") : say("board-replay")),
    !board.table && view.online && h("span", {}, say("tournament-on-wood")),
    board.corrected && h("span", { class: "badge" }, say("board-corrected")),
  ];
  return [
    h("strong", { class: "board-number" }, board.board),
    h("div", { class: "sides" }, sides),
    h("div", { class: "board-tools" }, tools),
    notes.some(Boolean) && h("div", { class: "board-notes help" }, notes),
  ];
}

/** Who has no board in `round`. @param {RoundView} round */
export const byeNotes = ({ byes, requested_byes }) => [
  byes.length > 0 && h("p", {}, say("tournament-byes", { names: allOf(byes) })),
  requested_byes.length > 0 && h("p", {}, say("tournament-requested-byes", { names: allOf(requested_byes) })),
];
