/** The tables at which this browser has a seat. */

import "../lib/shell.js";
import { button, byId, h, linkButton } from "../lib/dom.js";
import { openRecord } from "../lib/open-record.js";
import { followTables, tableSection } from "../lib/table-list.js";

followTables(byId("tables"), "my-games", (tables, games, showMore) => {
  const mine = tables.filter(({ your_turn }) => your_turn);
  document.title = `${mine.length ? `(${mine.length}) ` : ""}My games · Parlour`;
  if (tables.length === 0) {
    const start = linkButton("Choose a game", "/", { kind: "primary" });
    return h(
      "div",
      { class: "empty" },
      h("h2", {}, "No games yet"),
      h("p", {}, "Every game that you start or join will wait for you here."),
      start,
    );
  }
  return [
    tableSection("Your turn", mine, games),
    tableSection(
      "Waiting for others",
      tables.filter(({ your_turn, state }) => !your_turn && state !== "over"),
      games,
    ),
    tableSection(
      "Finished",
      tables.filter(({ state }) => state === "over"),
      games,
    ),
    showMore && h("div", { class: "row" }, button("Show older games", showMore)),
  ];
});

byId("open-record").addEventListener("click", () => openRecord());
