/** The tables at which this browser has a seat. */

import "../lib/shell.js";
import { mountKeeping } from "../device/keeping.js";
import { button, byId, h, linkButton } from "../lib/dom.js";
import { openRecord } from "../lib/open-record.js";
import { say } from "../lib/say.js";
import { address, IS_STATIC } from "../lib/site.js";
import { followTables, tableSection } from "../lib/table-list.js";
import { followChallenges } from "../players/challenges.js";

followTables(byId("tables"), "my-games", (tables, games, showMore) => {
  const mine = tables.filter(({ your_turn }) => your_turn);
  document.title = `${mine.length ? `(${mine.length}) ` : ""}${say("my-games")} · Parlour`;
  if (tables.length === 0) {
    const start = linkButton(say("choose-a-game"), address("/"), { kind: "primary" });
    return h("div", { class: "empty" }, h("h2", {}, say("games-none")), h("p", {}, say("games-none-help")), start);
  }
  return [
    tableSection(say("your-turn"), mine, games),
    tableSection(
      say("games-waiting"),
      tables.filter(({ your_turn, state }) => !your_turn && state !== "over"),
      games,
    ),
    tableSection(
      say("games-finished"),
      tables.filter(({ state }) => state === "over"),
      games,
    ),
    showMore && h("div", { class: "row" }, button(say("games-older"), showMore)),
  ];
});

if (!IS_STATIC) void followChallenges(byId("challenges"));

byId("open-record").addEventListener("click", () => openRecord());
// The list looks again whenever the page comes into view.
if (IS_STATIC) void mountKeeping(() => document.dispatchEvent(new Event("visibilitychange")));
