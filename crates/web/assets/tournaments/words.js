/** A tournament's facts in words and figures. */

import { LANGUAGE, say } from "../lib/say.js";
import { clockName, daysOf, variations } from "../lib/words.js";

/** @import { BoardScore, Game, TournamentSummary, TournamentView } from "parlour" */

const decimals = new Intl.NumberFormat(LANGUAGE, { maximumFractionDigits: 2 });

const FRACTIONS = new Map(Object.entries({ 25: "¼", 33: "⅓", 50: "½", 67: "⅔", 75: "¾" }));

/** With ½ for a half and the like, as scores are written. @param {number} points */
export function figure(points) {
  const fraction = FRACTIONS.get(String(Math.round(100 * points) % 100));
  return fraction ? `${Math.floor(points) || ""}${fraction}` : decimals.format(points);
}

/** @param {Pick<TournamentSummary, "state" | "round" | "rounds">} progress */
export function stageWords({ state, round, rounds }) {
  if (state === "playing") return say("tournament-round-of", { round, rounds });
  return state === "over" ? say("tournament-over") : say("tournament-entering");
}

/** @param {TournamentView} view */
export const stageOf = ({ state, pairings, planned_rounds }) =>
  stageWords({ state, round: pairings.length, rounds: planned_rounds });

/** @param {TournamentView} view */
export const tableSize = ({ seats_by_players }) => Math.max(...Object.keys(seats_by_players).map(Number));

/** @param {TournamentView} view @param {Game} game */
export function factsOf(view, game) {
  const facts = [
    game.title,
    tableSize(view) > 2 && say("tournament-to-a-table", { count: tableSize(view) }),
    ...variations(game, view.options),
    view.system === "swiss" ? say("tournament-swiss") : say("tournament-round-robin"),
    view.rounds && say("tournament-round-count", { count: view.rounds }),
    view.online ? clockName(view.clock) : say("tournament-on-wood"),
    view.rated && say("rated"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** How long a table waits for somebody. @param {TournamentView} view */
export function waitWords({ clock, wait_seconds }) {
  const days = daysOf(clock);
  const brief =
    wait_seconds % 60 ? say("seconds", { count: wait_seconds }) : say("minutes", { count: wait_seconds / 60 });
  return say("tournament-wait-rule", { time: days ? say("days", { count: days }) : brief });
}

/**
 * A board's seats in turn order, each with its entrant and what is written beside them.
 * @param {TournamentView} view
 * @param {BoardScore} board
 */
export function seatsOf(view, { seats, result, places, absent }) {
  const order = view.seats_by_players[Object.keys(seats).length] ?? [];
  /** @param {string} seat */
  function mark(seat) {
    if (!result) return "";
    if (absent.includes(seat)) return "−";
    if (order.length > 2) return say("tournament-place-mark", { place: places[seat] });
    return result === "draw" ? "½" : result !== seat ? "0" : absent.length > 0 ? "+" : "1";
  }
  return order.map((seat) => ({ seat, name: seats[seat], mark: mark(seat), isWinner: result === seat }));
}

/** @param {TournamentView} view @param {BoardScore} board */
export const scoreWords = (view, board) =>
  seatsOf(view, board)
    .map(({ name, mark }) => (mark ? `${name} (${mark})` : name))
    .join(" – ");
