/** What an organiser does at a board: its result, its seats, and whether it is played online. */

import { toastFailure } from "../lib/announcer.js";
import { confirmFirst, openForm, openMenu } from "../lib/dialog.js";
import { h, icon, plainButton, set } from "../lib/dom.js";
import { field, segments, select } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { seatName } from "../lib/words.js";
import { plainSeats, seatWords } from "./pairings.js";
import { scoreWords, seatsOf } from "./words.js";

/** @import { BoardView, TournamentView } from "parlour" */
/** @import { Tournament } from "./event.js" */

/** @typedef {{tournament: Tournament, round: number, board: BoardView}} At */

/** What it would do to change `board`, if anything has to be said. @param {BoardView} board */
const warning = ({ live, result }) => (live ? say("board-ends-game") : result && say("board-is-correction"));

/** @param {At} at @param {string} result */
async function enterResult({ tournament, round, board }, result) {
  if (result === board.result) return;
  const [consequence, name] = [warning(board), board.seats[result]];
  const question = name
    ? say("board-wins-question", { name })
    : result === "*"
      ? say("board-clear-question")
      : say("board-draw-question");
  if (consequence && !(await confirmFirst(question, consequence, say("join-save")))) return;
  await tournament
    .enterResult({ round, board: board.board, id: board.id, replaces: board.result ?? "*", result })
    .catch(toastFailure);
}

/** Asks for each seat's place. @param {At} at */
function openPlaces({ tournament, round, board }) {
  const seats = seatsOf(tournament.view, board);
  const choices = [
    ...seats.map((_, index) => ({
      value: String(index + 1),
      label: say("tournament-place-mark", { place: index + 1 }),
    })),
    { value: "absent", label: say("board-absent") },
  ];
  const chosen = new Map(
    seats.map(({ seat }) => [seat, board.absent.includes(seat) ? "absent" : String(board.places[seat] ?? "")]),
  );
  const fields = seats.map(({ seat, name }) =>
    segments(name, choices, chosen.get(seat) ?? "", (place) => chosen.set(seat, place)),
  );
  const notes = [h("p", { class: "help" }, say("board-places-help")), h("p", { class: "notice" }, warning(board))];
  openForm(say("board-number", { board: board.board }), [...fields, ...notes], { verb: say("join-save") }, () => {
    const absent = [...chosen].filter(([, place]) => place === "absent").map(([seat]) => seat);
    const unmarked = [...chosen].filter(([, place]) => !place);
    if (unmarked.length > 1) throw new Error(say("board-places-missing"));
    const came = [...chosen].filter(([seat]) => !absent.includes(seat));
    const places = Object.fromEntries(came.map(([seat, place]) => [seat, Number(place) || seats.length + 1]));
    return tournament.enterResult({
      round,
      board: board.board,
      id: board.id,
      replaces: board.result ?? "*",
      places,
      absent,
    });
  });
}

/** @param {TournamentView} view */
const everybody = ({ standings }) =>
  standings.map(({ name }) => ({ value: name, label: name })).sort((a, b) => a.label.localeCompare(b.label));

/** @param {At} at */
function openSeats({ tournament, round, board }) {
  const seats = seatsOf(tournament.view, board);
  const wanted = new Map();
  const fields = seats.map(({ seat, name }) =>
    field(
      seatName(seat),
      select(everybody(tournament.view), name, (entrant) => wanted.set(seat, entrant)),
    ),
  );
  const note = h("p", { class: "notice" }, say("board-seats-help"));
  openForm(say("board-number", { board: board.board }), [...fields, note], { verb: say("join-save") }, async () => {
    for (const [seat, entrant] of wanted)
      await tournament.tell({ type: "seat", round, board: board.board, seat, entrant });
  });
}

/** @param {At} at */
function openBoardMenu(at) {
  const { tournament, round, board } = at;
  const hasPlayers = Object.values(board.seats).every((name) =>
    tournament.view.standings.some((each) => each.name === name && each.player),
  );
  async function move() {
    if (board.live && !(await confirmFirst(say("board-to-wood"), say("board-ends-game"), say("board-to-wood")))) return;
    await tournament.tell({ type: "move-board", round, board: board.board, online: !board.live }).catch(toastFailure);
  }
  openMenu(scoreWords(tournament.view, board), [
    { label: say("board-places"), icon: "flag", run: () => openPlaces(at) },
    { label: say("board-seats"), icon: "turn", run: () => openSeats(at) },
    board.live && { label: say("board-to-wood"), icon: "person", run: move },
    !board.live && !board.result && hasPlayers && { label: say("board-to-table"), icon: "phone", run: move },
    Boolean(board.result) && { label: say("board-clear"), icon: "undo", run: () => enterResult(at, "*") },
  ]);
}

/** An organiser's buttons for a board's row. With two seats, a press on a name says that it has won. @param {At} at */
export function boardDesk(at) {
  const { tournament, board } = at;
  /** @param {string} key @param {string} label @param {() => unknown} run @param {import("../lib/dom.js").Child} content */
  const control = (key, label, run, content) =>
    plainButton({ class: "button side", "aria-label": label, "data-focus": `${board.id} ${key}` }, run, content);
  const more = control("more", say("board-more", { board: board.board }), () => openBoardMenu(at), icon("more"));
  const tools = set(more, { class: "button quiet round" });
  const seats = seatsOf(tournament.view, board);
  if (board.live) return { tools };
  if (seats.length > 2) {
    const enter = control(
      "places",
      say("board-result-of", { board: board.board }),
      () => openPlaces(at),
      say("board-result"),
    );
    return { tools, sides: [...plainSeats(tournament.view, board), !board.result && set(enter, { class: "button" })] };
  }
  const [first, second] = seats.map((seated) =>
    set(
      control(
        seated.seat,
        say("board-wins", { name: seated.name }),
        () => enterResult(at, seated.seat),
        seatWords(seated),
      ),
      {
        "aria-pressed": String(seated.isWinner),
      },
    ),
  );
  const draw = control("draw", say("board-draw", { board: board.board }), () => enterResult(at, "draw"), "½");
  return {
    sides: [first, second],
    tools: [set(draw, { class: "button round", "aria-pressed": String(board.result === "draw") }), tools],
  };
}

/**
 * Offers a board to those who have none in a round, if they are enough.
 * @param {Tournament} tournament
 * @param {number} round
 */
export function newBoardButton(tournament, round) {
  const { standings, seats_by_players } = tournament.view;
  const free = standings.filter(
    ({ rounds, withdrawn, no_show }) => !withdrawn && !no_show && ["bye", "unpaired"].includes(rounds[round - 1].kind),
  );
  const seats = Object.values(seats_by_players).findLast(({ length }) => length <= free.length);
  if (!seats) return false;
  const [choices, entrants] = [
    free.map(({ name }) => ({ value: name, label: name })),
    seats.map((_, index) => free[index].name),
  ];
  const fields = () =>
    seats.map((seat, index) =>
      field(
        seatName(seat),
        select(choices, entrants[index], (name) => (entrants[index] = name)),
      ),
    );
  const open = () =>
    openForm(say("board-add"), fields(), { verb: say("board-add") }, () =>
      tournament.tell({ type: "add-board", round, entrants }),
    );
  return plainButton({ class: "button" }, open, say("board-add"));
}
