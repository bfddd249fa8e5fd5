/** What several parts of the table page need to know about a table. */

/** @import { SeatView, Step, TableView } from "parlour" */
/** @import { Shapes } from "../boards/types.js" */

const MOST_MARKS = 24;

/**
 * The seats being played from this browser now, which leaves out any that a bot has taken over.
 * @param {TableView} table
 */
export const playedHere = ({ state, seats, mine }) =>
  seats
    .filter(({ seat, player }) => state === "live" && player === "human" && mine.includes(seat))
    .map(({ seat }) => seat);

/** @param {TableView} table */
export const isMyTurn = (table) => playedHere(table).some((seat) => seat === table.to_act);

/**
 * Whether the hand of `seat` may stay up on a shared screen as the table goes from `before` to `after`: only while
 * nothing happens, or the turn is the same and the next decision is not somebody else's at this screen.
 * @param {string} seat
 * @param {TableView} before
 * @param {TableView} after
 */
export function keepsHandUp(seat, before, after) {
  const here = playedHere(after);
  if (!here.includes(seat)) return false;
  if (after.seq === before.seq) return true;
  const [earlier, turn] = [before, after].map(({ view }) => /** @type {Shapes["view"]} */ (view).turn);
  const isSameTurn = turn === earlier && after.round === before.round && after.length > before.length;
  return isSameTurn && (after.to_act === seat || (turn === seat && !here.includes(after.to_act ?? "")));
}

/**
 * Who put `seat` out of the game, if anybody has.
 * @param {Step[]} steps
 * @param {string} seat
 * @returns {string | undefined}
 */
export const putOutBy = (steps, seat) =>
  steps.flatMap(({ events }) => events).find((event) => event.type === "out" && event.seat === seat)?.by;

/**
 * Whether a bot plays the seat for somebody who may take it back.
 * @param {SeatView} seat
 */
export const isKept = ({ takeover }) => Boolean(takeover) && takeover !== "resignation";

/**
 * Whether anybody plays, or is expected, on another device.
 * @param {TableView} table
 */
export const hasCompany = ({ seats, mine }) =>
  seats.some(
    (each) => each.player === "open" || ((each.player === "human" || isKept(each)) && !mine.includes(each.seat)),
  );

/**
 * Analysis is help, and so is a record to take to it: with other people at a live table, both need hints to be allowed.
 * @param {TableView} table
 */
export const mayAnalyse = (table) =>
  table.can.includes("record") && (table.state === "over" || table.hints || !hasCompany(table));

/** @param {TableView} table */
export const openSeats = ({ seats }) => seats.filter(({ player }) => player === "open").map(({ seat }) => seat);

/**
 * What has happened since `seat` last took a turn; or that turn itself, while it is the latest.
 * @param {Step[]} steps
 * @param {string | null} seat
 */
export function sinceLastTurn(steps, seat) {
  const isTurn = (/** @type {Step} */ step) => step.events.some(({ type }) => type === "move" || type === "pass");
  const own = steps.findLastIndex((step) => step.seat === seat && isTurn(step));
  const since = steps.slice(own + 1);
  return (own < 0 || since.some(isTurn) ? since : steps.slice(own)).slice(-MOST_MARKS);
}

/**
 * The steps that lead from one snapshot to a later one, or null if a takeback lies between them.
 * @param {{table: TableView}} before
 * @param {{table: TableView, steps: Step[]}} after
 */
export function stepsBetween({ table: before }, { table, steps }) {
  // A takeback raises seq and lowers length, which parts them by two or more; the ending parts them by one.
  return table.seq - before.seq - (table.length - before.length) > 1 ? null : steps.slice(before.length);
}
