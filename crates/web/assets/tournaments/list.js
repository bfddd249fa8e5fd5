/** Lists of tournaments. */

import { h } from "../lib/dom.js";
import { LANGUAGE, say } from "../lib/say.js";
import { stageWords } from "./words.js";

/** @import { Game, TournamentSummary } from "parlour" */

/** @param {TournamentSummary} summary @param {Game[]} games */
function row(summary, games) {
  const { id, name, game, state, made, entrants } = summary;
  const details = [
    games.find((each) => each.name === game)?.title ?? game,
    say("tournament-entrant-count", { count: entrants }),
    new Date(made).toLocaleDateString(LANGUAGE),
  ];
  const link = h(
    "a",
    { class: "table-row tournament-row card", href: `/tournaments/${id}` },
    h("strong", {}, h("bdi", {}, name)),
    h("span", { class: `badge ${state === "playing" ? "lit" : ""}` }, stageWords(summary)),
    h("span", { class: "help" }, details.join(" · ")),
  );
  return h("li", {}, link);
}

/** @param {TournamentSummary[]} summaries @param {Game[]} games */
export const tournamentRows = (summaries, games) =>
  h(
    "ul",
    { class: "table-rows plain" },
    summaries.map((summary) => row(summary, games)),
  );
