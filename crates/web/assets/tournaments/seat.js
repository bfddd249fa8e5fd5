/** Taking an entrant to their table. */

import { get } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { daysOf } from "../lib/words.js";

/** @import { StandingView, TournamentView } from "parlour" */

/** The reader's first board that has no result. @param {TournamentView} view @param {StandingView} own */
export function nextBoard({ pairings }, own) {
  const index = own.rounds.findIndex(({ kind }) => kind === "playing");
  const board = pairings[index]?.boards.find((each) => each.board === own.rounds[index].board);
  return board && { round: index + 1, board, part: own.rounds[index] };
}

/** Goes to the reader's table, once, so that Back leads here again. @param {TournamentView} view */
export function goToSeat(view) {
  const own = view.standings.find(({ name }) => name === view.mine);
  const { table, live } = (own && nextBoard(view, own)?.board) ?? {};
  if (!table || !live || daysOf(view.clock) || document.querySelector("dialog[open]")) return;
  const hasBeen = recall("seated", "") === table || document.referrer.includes(table);
  if (!hasBeen && remember("seated", table)) location.assign(`/t/${table}`);
}

/** The same, from another page. After an outage its socket's return asks again. @param {string} id */
export const findSeat = (id) => get(`tournaments/${id}`).then(goToSeat, () => {});
