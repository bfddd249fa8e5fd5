/** Finding a game: with anybody now, by a challenge, or at a public table. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { button, byId, fill, h, linkButton } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { followTables, tableSection } from "../lib/table-list.js";
import { readerKnown } from "../players/account.js";
import { followChallenges, openChallenge } from "../players/challenges.js";
import { seek } from "../players/quick-game.js";
import { LIVE_CLOCKS, termsFields } from "../players/terms.js";

async function offerWaysIn() {
  const [games, server] = await Promise.all([catalog(), get("server"), readerKnown]);
  const { terms, fields } = termsFields(games, LIVE_CLOCKS);
  const start = () => seek(games.find(({ name }) => name === terms.game) ?? games[0], { ...terms });
  const ways = [
    server.lobby && button(say("quick-title"), start, { kind: "primary" }),
    button(say("challenge-title"), () => openChallenge(games), { icon: "person" }),
    linkButton(say("tournaments"), "/tournaments", { icon: "crown" }),
  ];
  fill(byId("quick"), server.lobby && h("div", { class: "terms" }, fields), h("div", { class: "row" }, ways));
  byId("quick").hidden = false;
}

// The list tells of an outage.
offerWaysIn().catch(() => {});
void followChallenges(byId("challenges"));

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
