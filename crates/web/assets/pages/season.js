/** A season's table. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { button, byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { LANGUAGE, say } from "../lib/say.js";
import { subject } from "../lib/site.js";
import { account, readerKnown } from "../players/account.js";
import { tournamentRows } from "../tournaments/list.js";
import { scoreTable } from "../tournaments/standings.js";
import { figure } from "../tournaments/words.js";

try {
  const [{ id, name, standings, tournaments }, games] = await Promise.all([
    get(`seasons/${subject()}`),
    catalog(),
    readerKnown,
  ]);
  document.title = `${name} · Parlour`;
  const tools = [
    linkButton(say("tournament-csv"), `/api/seasons/${id}/csv`, { kind: "compact", icon: "download" }),
    button(say("tournament-print"), () => print(), { kind: "compact" }),
  ];
  fill(
    byId("head"),
    h("p", { class: "eyebrow" }, say("tournament-season")),
    h("h1", {}, h("bdi", {}, name)),
    h("p", { class: "lede" }, say("season-lede")),
    h("div", { class: "row" }, tools),
  );
  const days = tournaments.map((each) =>
    h(
      "a",
      { href: `/tournaments/${each.id}`, title: each.name },
      new Date(each.made).toLocaleDateString(LANGUAGE, { month: "numeric", day: "numeric" }),
    ),
  );
  const rows = standings.map((row) => ({
    isOwn: row.player === account?.player?.id,
    cells: [
      row.place,
      row.player ? h("a", { href: `/players/${row.player}` }, h("bdi", {}, row.name)) : h("bdi", {}, row.name),
      h("strong", {}, figure(row.points)),
      ...row.tournaments.map((points) => (points === null ? "" : figure(points))),
    ],
  }));
  const heads = [say("leaderboard-place"), say("tournament-name"), say("tournament-points"), ...days];
  fill(byId("season"), scoreTable(say("tournament-standings"), heads, rows), tournamentRows(tournaments, games));
} catch (error) {
  showFailure(say("tournament-failure"), error);
}
