/** The tables that their hosts have made public. */

import "../lib/shell.js";
import { byId, h, linkButton } from "../lib/dom.js";
import { followTables, tableSection } from "../lib/table-list.js";

followTables(byId("tables"), "lobby", (tables, games) => {
  const sections = [
    tableSection(
      "Seats to be had",
      tables.filter(({ state }) => state === "waiting"),
      games,
    ),
    tableSection(
      "Being played",
      tables.filter(({ state }) => state === "live"),
      games,
    ),
  ];
  if (sections.some(Boolean)) return sections;
  const how = "To open a table to all comers, set a seat to Online and switch on “List in the lobby”.";
  return h(
    "div",
    { class: "empty" },
    h("h2", {}, "All quiet"),
    h("p", {}, how),
    linkButton("Choose a game", "/", { kind: "primary" }),
  );
});
