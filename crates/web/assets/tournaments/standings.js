/** Tables of points: the standings, the crosstable, and what their tie-breaks mean. */

import { h, plainButton, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { seatName } from "../lib/words.js";
import { figure, tableSize } from "./words.js";

/** @import { PartView, StandingView, TournamentView } from "parlour" */
/** @import { Child } from "../lib/dom.js" */

/**
 * A table whose second column names its rows. It scrolls sideways where it does not fit.
 * @param {string} label
 * @param {Child[]} heads
 * @param {{cells: Child[], isOwn?: boolean}[]} rows
 */
export function scoreTable(label, heads, rows) {
  const cell = (/** @type {Child} */ content, /** @type {number} */ column) =>
    column === 1 ? h("th", { scope: "row" }, content) : h("td", {}, content);
  const head = h(
    "tr",
    {},
    heads.map((words) => h("th", { scope: "col" }, words)),
  );
  const body = rows.map(({ cells, isOwn }) => h("tr", { "aria-current": isOwn && "true" }, cells.map(cell)));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  return h(
    "div",
    { class: "scores card", role: "group", "aria-label": label, tabindex: 0, "data-focus": "scores" },
    table,
  );
}

/** @param {TournamentView} view @param {StandingView} standing @param {(name: string) => void} [manage] */
function nameCell(view, { name, player, withdrawn, no_show, requested_byes }, manage) {
  const shown = h("bdi", {}, name);
  const byes = requested_byes.filter((round) => round > view.pairings.length);
  const notes = [
    player?.bot && say("new-bot"),
    player && player.name !== name && player.name,
    view.state !== "over" && [
      withdrawn ? say("entrant-withdrawn") : no_show && say("entrant-no-show"),
      byes.length > 0 && say("entrant-sits-out", { rounds: byes.join(", ") }),
      !player && view.online && say("entrant-unclaimed"),
    ],
  ];
  const note = notes.flat().filter(Boolean).join(" · ");
  return [
    manage
      ? plainButton({ class: "entrant", "data-focus": `entrant ${name}` }, () => manage(name), shown)
      : player
        ? h("a", { href: `/players/${player.id}` }, shown)
        : shown,
    note && h("span", { class: "help" }, note),
  ];
}

/** @param {TournamentView} view */
const tieBreakHeads = ({ tie_breaks }) =>
  tie_breaks.map((kind) => h("abbr", { title: say("tie-break-name", { kind }) }, say("tie-break-short", { kind })));

/**
 * @param {TournamentView} view
 * @param {(name: string) => void} [manage] what a press on a name does
 */
export function standingsTable(view, manage) {
  const hasBegun = view.state !== "entering";
  const scores = hasBegun ? [say("tournament-points"), ...tieBreakHeads(view)] : [];
  const rows = view.standings.map((standing, index) => ({
    isOwn: standing.name === view.mine,
    cells: [
      hasBegun ? standing.place : index + 1,
      nameCell(view, standing, manage),
      ...(hasBegun ? [h("strong", {}, figure(standing.points)), ...standing.tie_breaks.map(figure)] : []),
    ],
  }));
  return scoreTable(say("tournament-standings"), [say("leaderboard-place"), say("tournament-name"), ...scores], rows);
}

/** @param {PartView} part @param {Map<string, number>} numbers */
function partCell({ kind, points, seat, opponents }, numbers) {
  if (kind === "unpaired") return "";
  const score = h("strong", {}, kind === "playing" ? "…" : kind === "absent" ? "−" : figure(points));
  if (!seat) return h("span", { class: "part" }, h("span", { class: "help" }, say("tournament-bye")), score);
  const rivals = h("span", { title: opponents.join(", ") }, opponents.map((name) => numbers.get(name)).join(" "));
  return h("span", { class: "part" }, rivals, token(seat), h("span", { class: "unseen" }, seatName(seat)), score);
}

/** @param {TournamentView} view */
export function crosstable(view) {
  const numbers = new Map(view.standings.map(({ name }, index) => [name, index + 1]));
  const rounds = view.pairings.map(({ round }) => say("tournament-round-short", { round }));
  const rows = view.standings.map(({ name, points, tie_breaks, rounds: parts }) => ({
    isOwn: name === view.mine,
    cells: [
      numbers.get(name),
      h("bdi", {}, name),
      ...parts.map((part) => partCell(part, numbers)),
      h("strong", {}, figure(points)),
      ...tie_breaks.map(figure),
    ],
  }));
  const heads = [
    say("leaderboard-place"),
    say("tournament-name"),
    ...rounds,
    say("tournament-points"),
    ...tieBreakHeads(view),
  ];
  return [
    scoreTable(say("tournament-crosstable"), heads, rows),
    h("p", { class: "help" }, say("tournament-crosstable-help")),
  ];
}

/** @param {TournamentView} view */
export function scoringHelp(view) {
  const isSwiss = view.system === "swiss";
  const terms = view.tie_breaks.flatMap((kind) => [
    h("dt", {}, say("labelled", { label: say("tie-break-short", { kind }), words: say("tie-break-name", { kind }) })),
    h("dd", {}, say("tie-break-meaning", { kind })),
  ]);
  return h(
    "section",
    { class: "scoring stack help" },
    h("h2", {}, say("scoring-title")),
    h("p", {}, tableSize(view) > 2 ? say("scoring-by-place") : say("scoring-of-two")),
    h(
      "p",
      {},
      isSwiss
        ? say("scoring-swiss-byes")
        : tableSize(view) > 2
          ? say("scoring-average-byes")
          : say("scoring-round-robin-byes"),
    ),
    h("dl", {}, terms),
    isSwiss && h("p", {}, say("scoring-unopposed")),
    tableSize(view) > 2 && h("p", {}, say("scoring-shared")),
  );
}
