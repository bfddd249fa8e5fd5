/** A tournament on a screen for the whole room. It needs nobody to touch it. */

import "../lib/shell.js";
import { gameNamed, get, request } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h, refill, token } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { say } from "../lib/say.js";
import { shareBlock } from "../lib/share.js";
import { subject } from "../lib/site.js";
import { Tournament } from "../tournaments/event.js";
import { boardRow, byeNotes } from "../tournaments/pairings.js";
import { standingsTable } from "../tournaments/standings.js";
import { factsOf, stageOf } from "../tournaments/words.js";

/** @import { BoardView, TableView, TournamentView } from "parlour" */
/** @import { BoardModule } from "../boards/types.js" */

const BOARDS_AT_ONCE = 4;
const LOOK_MS = 1500;
/** How long a page of boards, or of a long list, is shown. */
const PAGE_MS = 12_000;

/** @param {Tournament} tournament @param {TournamentView} view */
function drawLists({ game }, view) {
  const round = view.pairings.at(-1);
  document.title = `${view.name} · Parlour`;
  refill(byId("head"), [view.name, stageOf(view), factsOf(view, game)], () => [
    h("h1", {}, h("a", { href: `/tournaments/${view.id}` }, h("bdi", {}, view.name))),
    h("p", { class: "muted" }, factsOf(view, game)),
    h("p", { class: "eyebrow" }, stageOf(view)),
  ]);
  refill(byId("pairings"), round ?? view.open, () =>
    round
      ? [
          h(
            "ul",
            { class: "pairings card plain" },
            round.boards.map((board) => h("li", {}, boardRow(view, board))),
          ),
          ...byeNotes(round),
        ]
      : view.open &&
        h("div", { class: "card stack" }, h("h2", {}, say("tournament-scan")), shareBlock(`/tournaments/${view.id}`)),
  );
  refill(byId("standings"), [view.standings, view.state], () => standingsTable({ ...view, mine: null }));
}

/** Shows the live boards, a few at a time. @param {Tournament} tournament @param {BoardModule} module */
function followBoards(tournament, module) {
  /** @type {Map<string, {figure: HTMLElement, show: (table: TableView) => void, destroy: () => void}>} */
  const shown = new Map();

  /** @param {BoardView} board */
  function frame({ board: number }) {
    const [caption, host] = [h("figcaption"), h("div")];
    const [figure, board] = [h("figure", {}, caption, host), module.createBoard(host, { onAction() {} })];
    let seq = -1;
    /** @param {TableView} table */
    function show({ view, seats, to_act, seq: now }) {
      if (seq === (seq = now)) return;
      const names = seats.map(({ seat, name }) =>
        h("span", { "aria-current": seat === to_act && "true" }, token(seat), h("bdi", {}, name)),
      );
      fill(caption, h("strong", {}, number), names);
      board.show({
        view,
        legal: [],
        bottom: seats[0].seat,
        names: Object.fromEntries(seats.map(({ seat, name }) => [seat, name ?? ""])),
      });
    }
    return { figure, show, destroy: () => board.destroy() };
  }

  async function look() {
    const live = tournament.view.pairings.flatMap(({ boards }) => boards).filter((board) => board.live);
    const first = BOARDS_AT_ONCE * (Math.floor(Date.now() / PAGE_MS) % Math.ceil(live.length / BOARDS_AT_ONCE));
    const page = live.slice(first, first + BOARDS_AT_ONCE);
    const route = `tournaments/${tournament.view.id}/boards?tables=${page.map(({ table }) => table).join()}`;
    /** @type {TableView[]} */
    const tables = page.length > 0 ? await (await request(route)).json() : [];
    for (const [id, { figure, destroy }] of shown) {
      if (tables.some((table) => table.id === id)) continue;
      destroy();
      figure.remove();
      shown.delete(id);
    }
    for (const board of page) {
      const table = tables.find(({ id }) => id === board.table);
      if (!table) continue;
      const framed = shown.get(table.id) ?? frame(board);
      shown.set(table.id, framed);
      byId("boards").append(framed.figure);
      framed.show(table);
    }
  }
  // Through an outage the boards stand as they were.
  const keepLooking = () =>
    (document.hidden ? Promise.resolve() : look()).catch(() => {}).then(() => setTimeout(keepLooking, LOOK_MS));
  void keepLooking();
}

/** Turns the page of each list that is longer than the screen. */
function turnPages() {
  for (const pane of [byId("pairings"), byId("standings")]) {
    if (pane.matches(":focus-visible")) continue;
    const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
    pane.scrollTo(0, isAtEnd ? 0 : pane.scrollTop + 0.85 * pane.clientHeight);
  }
}

try {
  const view = await get(`tournaments/${subject()}`);
  const tournament = new Tournament(view, await gameNamed(view.game));
  tournament.show((now) => drawLists(tournament, now));
  followBoards(tournament, await loadBoard(view.game));
  setInterval(turnPages, PAGE_MS);
  // Browsers grant this only over HTTPS, and take it back while the page is hidden.
  const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  void stayAwake();
} catch (error) {
  showFailure(say("tournament-failure"), error);
}
