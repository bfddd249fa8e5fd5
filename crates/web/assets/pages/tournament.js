/** The page of one tournament, for its entrants, its organisers and anybody else who has its link. */

import "../lib/shell.js";
import { gameNamed, get } from "../lib/api.js";
import { openDialog, openMenu } from "../lib/dialog.js";
import { button, byId, fill, h, refill } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { segments, select } from "../lib/fields.js";
import { LANGUAGE, say } from "../lib/say.js";
import { shareBlock } from "../lib/share.js";
import { subject } from "../lib/site.js";
import { readerKnown } from "../players/account.js";
import { boardDesk, newBoardButton } from "../tournaments/board-desk.js";
import { deskMenu, mountDesk, pairButton } from "../tournaments/desk.js";
import { openEntrant } from "../tournaments/entrant-menu.js";
import { Tournament } from "../tournaments/event.js";
import { mountOwn } from "../tournaments/own.js";
import { boardRow, byeNotes } from "../tournaments/pairings.js";
import { crosstable, scoringHelp, standingsTable } from "../tournaments/standings.js";
import { factsOf, scoreWords, stageOf } from "../tournaments/words.js";

/** @import { CorrectionView, TournamentView } from "parlour" */

/** @param {Tournament} tournament */
function openMore(tournament) {
  const { id, pairings } = tournament.view;
  const go = (/** @type {string} */ path) => () => location.assign(path);
  const hasRecords = pairings.some(({ boards }) => boards.some(({ table, live }) => table && !live));
  openMenu(say("more"), [
    { label: say("tournament-wall"), icon: "eye", run: go(`/tournaments/${id}/wall`) },
    { label: say("tournament-print"), icon: "picture", run: () => setTimeout(print) },
    { label: say("tournament-csv"), icon: "download", run: go(`/api/tournaments/${id}/csv`) },
    hasRecords && { label: say("tournament-records"), icon: "download", run: go(`/api/tournaments/${id}/records`) },
    ...deskMenu(tournament),
  ]);
}

/** @param {Tournament} tournament */
function mountHead(tournament) {
  const share = () =>
    openDialog(say("tournament-share"), [
      h("p", { class: "muted" }, say("tournament-share-help")),
      shareBlock(`/tournaments/${tournament.view.id}`),
    ]);
  const words = h("div", { class: "event-title" });
  const tools = [
    button(say("tournament-share"), share, { kind: "compact", icon: "link" }),
    button(say("more"), () => openMore(tournament), { kind: "compact", icon: "more" }),
  ];
  fill(byId("head"), words, h("div", { class: "row" }, tools));
  tournament.show((view) => {
    const [{ name, season }, stage, facts] = [view, stageOf(view), factsOf(view, tournament.game)];
    document.title = `${name} · Parlour`;
    refill(words, [name, season, stage, facts], () => [
      h(
        "p",
        { class: "eyebrow" },
        stage,
        season && [" · ", h("a", { href: `/seasons/${season.id}` }, h("bdi", {}, season.name))],
      ),
      h("h1", {}, h("bdi", {}, name)),
      h("p", { class: "muted" }, facts),
    ]);
  });
}

/** One round at a time, whose rows are drawn anew only where they change. @param {Tournament} tournament */
function roundPane(tournament) {
  const [head, list, foot] = [
    h("div", { class: "spread" }),
    h("ul", { class: "pairings card plain" }),
    h("div", { class: "stack" }),
  ];
  /** 0 follows the latest. */
  let chosen = 0;
  function draw() {
    const { view } = tournament;
    const round = view.pairings[chosen - 1] ?? view.pairings.at(-1);
    if (!round) return;
    const number = round.round;
    refill(head, [number, view.pairings.length], () => {
      const choices = view.pairings.map((each) => ({
        value: String(each.round),
        label: say("tournament-round", { round: each.round }),
      }));
      const picker = select(choices, String(number), (value) => {
        chosen = Number(value) % view.pairings.length;
        draw();
        head.querySelector("select")?.focus();
      });
      picker.ariaLabel = say("tournament-which-round");
      return [h("h2", {}, say("tournament-round", { round: number })), choices.length > 1 && picker];
    });
    while (list.childElementCount > round.boards.length) list.lastElementChild?.remove();
    round.boards.forEach((board, index) => {
      const row = list.children[index] ?? list.appendChild(h("li"));
      row.ariaCurrent = Object.values(board.seats).includes(view.mine ?? "") ? "true" : null;
      refill(row, [board, view.host, view.online], () =>
        boardRow(view, board, view.host ? boardDesk({ tournament, round: number, board }) : {}),
      );
    });
    const isDone = number === view.pairings.length && round.boards.every(({ result }) => result);
    const tools = view.host
      ? [isDone && pairButton(tournament), view.state !== "over" && newBoardButton(tournament, number)]
      : [];
    const hint =
      view.host && round.boards.some(({ live, result, seats }) => !live && !result && Object.keys(seats).length === 2);
    refill(foot, [view.host && view.event, number, round.byes, round.requested_byes], () => [
      ...byeNotes(round),
      h("div", { class: "row" }, tools),
      hint && h("p", { class: "help hint" }, say("board-tap-help")),
    ]);
  }
  return { parts: [head, list, foot], draw };
}

/** @param {Tournament} tournament */
function mountPanes(tournament) {
  const round = roundPane(tournament);
  const panes = [
    { value: "pairings", label: say("tournament-pairings") },
    { value: "standings", label: say("tournament-standings") },
    { value: "crosstable", label: say("tournament-crosstable") },
  ];
  const usual = () => (tournament.view.state === "playing" ? "pairings" : "standings");
  let [pane, paired, turns] = [
    panes.find(({ value }) => location.hash === `#${value}`)?.value ?? usual(),
    tournament.view.pairings.length,
    0,
  ];

  function draw() {
    const { view } = tournament;
    if (paired !== view.pairings.length) {
      [pane, paired, turns] = [usual(), view.pairings.length, turns + 1];
      history.replaceState(null, "", location.pathname);
    }
    refill(
      byId("choice"),
      turns,
      () => paired > 0 && segments(say("tournament-show"), panes, pane, choose, { unlabelled: true }),
    );
    if (pane === "pairings" && paired > 0) {
      refill(byId("shown"), pane, () => round.parts);
      return round.draw();
    }
    const manage = view.host ? (/** @type {string} */ name) => openEntrant(tournament, name) : undefined;
    const scrolled = document.querySelector(".scores")?.scrollLeft ?? 0;
    refill(byId("shown"), [pane, view.standings, view.host, view.mine, view.state, view.online], () => {
      if (view.standings.length === 0) return h("p", { class: "empty" }, say("tournament-nobody"));
      return [
        ...(pane === "crosstable" && paired > 0 ? crosstable(view) : [standingsTable(view, manage)]),
        scoringHelp(view),
      ];
    });
    document.querySelector(".scores")?.scrollTo(scrolled, 0);
  }
  /** @param {string} value */
  function choose(value) {
    history.replaceState(null, "", `#${(pane = value)}`);
    draw();
  }
  tournament.show(draw);
}

/** @param {TournamentView} view @param {CorrectionView} correction */
function correctionRow(view, { at, by, round, board, before, after }) {
  const what =
    board && after && before
      ? say("correction-board", {
          round,
          board,
          before: scoreWords(view, before) || "–",
          after: scoreWords(view, after),
        })
      : say("correction-unpaired", { round });
  const when = new Date(at).toLocaleString(LANGUAGE, { dateStyle: "short", timeStyle: "short" });
  return h("li", {}, h("p", {}, what), h("p", { class: "help" }, [when, by].filter(Boolean).join(" · ")));
}

/** @param {TournamentView} view */
function drawCorrections(view) {
  const rows = () =>
    h(
      "ul",
      { class: "plain stack" },
      view.corrections.map((correction) => correctionRow(view, correction)),
    );
  refill(
    byId("corrections"),
    view.corrections,
    () =>
      view.corrections.length > 0 &&
      h("section", { class: "corrections stack" }, h("h2", {}, say("corrections")), rows()),
  );
}

try {
  // The server's reply gives a new browser its cookie.
  const [view] = await Promise.all([get(`tournaments/${subject()}`), get("server"), readerKnown]);
  const tournament = new Tournament(view, await gameNamed(view.game));
  for (const mount of [mountHead, mountDesk, mountPanes, mountOwn]) mount(tournament);
  tournament.show(drawCorrections);
} catch (error) {
  showFailure(say("tournament-failure"), error, [say("tournaments"), "/tournaments"]);
}
