/** The tables that their hosts have made public. */

import "../lib/shell.js";
import { byId, h, linkButton } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { followTables, tableSection } from "../lib/table-list.js";

followTables(byId("tables"), "lobby", (tables, games) => {
  const sections = [
    tableSection(
      say("lobby-open"),
      tables.filter(({ state }) => state === "waiting"),
      games,
    ),
    tableSection(
      say("lobby-live"),
      tables.filter(({ state }) => state === "live"),
      games,
    ),
  ];
  if (sections.some(Boolean)) return sections;
  const how = say("lobby-how");
  return h(
    "div",
    { class: "empty" },
    h("h2", {}, say("lobby-quiet")),
    h("p", {}, how),
    linkButton(say("choose-a-game"), address("/"), { kind: "primary" }),
  );
});
