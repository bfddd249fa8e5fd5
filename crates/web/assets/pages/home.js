/** The front page. */

import "../lib/shell.js";
import { catalog } from "../lib/api.js";
import { cover } from "../lib/boards.js";
import { byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { openRecord } from "../lib/open-record.js";
import { followTables, tableSection } from "../lib/table-list.js";
import { showDaily } from "../study/daily.js";

/** @import { Game } from "../lib/types.js" */

const MOST_UNFINISHED = 3;

/** @param {Game} game */
function gameCard({ name, title, summary, seats, seats_by_players }) {
  const counts = [seats, ...Object.values(seats_by_players ?? {})].map(({ length }) => length);
  const players = [...new Set([Math.min(...counts), Math.max(...counts)])].join(" to ");
  const links = [
    linkButton("Play", `/new/${name}`, { kind: "primary" }),
    linkButton("Learn", `/learn/${name}`, { kind: "quiet" }),
    linkButton("Rules", `/rules/${name}`, { kind: "quiet" }),
  ];
  for (const link of links) link.append(h("span", { class: "unseen" }, `: ${title}`));
  return h(
    "li",
    { class: "game card" },
    cover(name),
    h(
      "div",
      { class: "game-words" },
      h("p", { class: "eyebrow" }, `${players} players`),
      h("h2", {}, title),
      h("p", { class: "muted" }, summary),
    ),
    h("div", { class: "row" }, links),
  );
}

catalog().then(
  (games) => fill(byId("games"), games.map(gameCard)),
  (error) => showFailure("The parlour is closed just now", error),
);

followTables(byId("unfinished"), "my-games", (tables, games) => {
  const unfinished = tables
    .filter(({ state }) => state !== "over")
    .sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  return tableSection("Where you left off", unfinished.slice(0, MOST_UNFINISHED), games);
});

// The page is whole without a puzzle, and the games' own failure already tells of an outage.
showDaily(byId("daily")).catch(() => {});

byId("open-record").addEventListener("click", () => openRecord());
