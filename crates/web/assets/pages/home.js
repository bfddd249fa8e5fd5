/** The front page. */

import "../lib/shell.js";
import { catalog } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { gameCard } from "../lib/game-card.js";
import { openRecord } from "../lib/open-record.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { followTables, tableSection } from "../lib/table-list.js";
import { followChallenges } from "../players/challenges.js";
import { showDaily } from "../study/daily.js";

/** @import { Game } from "parlour" */

/** @param {Game} game */
function playCard(game) {
  const { name, seats, seats_by_players } = game;
  const counts = [seats, ...Object.values(seats_by_players ?? {})].map(({ length }) => length);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const players = least === most ? say("players", { count: most }) : say("players-between", { least, most });
  return gameCard(game, players, [
    [say("play"), address(`/new/${name}`)],
    [say("learn"), address(`/learn/${name}`)],
  ]);
}

const listed = followTables(byId("unfinished"), "my-games", (tables, games) => {
  const unfinished = tables
    .filter(({ state }) => state !== "over")
    .sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  return tableSection(say("home-in-progress"), unfinished, games);
});

// Not before the list above them, which would push them away from under a finger.
Promise.all([catalog(), listed, followChallenges(byId("challenges"))]).then(
  ([games]) => fill(byId("games"), games.map(playCard)),
  (error) => showFailure(say("home-failure"), error),
);

// The page is whole without a puzzle, and the games' own failure already tells of an outage.
showDaily(byId("daily")).catch(() => {});

byId("open-record").addEventListener("click", () => openRecord());
