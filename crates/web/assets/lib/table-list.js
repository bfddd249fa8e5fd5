/** Lists of tables: my games and the lobby. */

import { catalog, get, reason } from "./api.js";
import { h, refill, token } from "./dom.js";
import { countGames } from "./game-count.js";
import { ago, clockName, nameAt, playerName, variations, verdict } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Game, Summary } from "./types.js" */

const REFRESH_MS = 5000;

/** @param {Summary} table */
function standing(table) {
  if (table.state === "over")
    return verdict(table)
      .replace("You win!", "You won")
      .replace(/ wins$/, " won");
  if (table.state === "waiting") return table.mine.length || table.host ? "Waiting for guests" : "Take a seat";
  if (table.your_turn) return "Your turn";
  return table.mine.length && table.to_act ? `Waiting for ${nameAt(table, table.to_act)}` : "Watch";
}

/**
 * @param {Summary} table
 * @param {Game[]} games
 */
function row(table, games) {
  const game = games.find(({ name }) => name === table.game);
  const joinable = table.state === "waiting" && !table.mine.length && !table.host;
  const details = [
    table.clock && clockName(table.clock),
    ...(game ? variations(game, table.options) : []),
    ago(table.updated),
  ];
  const seats = table.seats.map((seat) => h("span", {}, token(seat.seat), h("bdi", {}, playerName(seat))));
  const link = h(
    "a",
    { class: "table-row card", href: `/t/${table.id}${joinable ? "#join" : ""}` },
    h("strong", {}, game?.title ?? table.game),
    h("span", { class: `badge ${table.your_turn || joinable ? "lit" : ""}` }, standing(table)),
    h("span", { class: "table-seats" }, seats),
    h("span", { class: "help" }, details.filter(Boolean).join(" · ")),
  );
  return h("li", {}, link);
}

/**
 * Some tables under a heading, or nothing if there are none.
 * @param {string} title
 * @param {Summary[]} tables
 * @param {Game[]} games
 */
export function tableSection(title, tables, games) {
  const rows = h(
    "ul",
    { class: "table-rows plain" },
    tables.map((table) => row(table, games)),
  );
  return tables.length > 0 && h("section", { class: "stack" }, h("h2", {}, title), rows);
}

/**
 * Keeps `host` filled from a list of the server's for as long as the page is looked at.
 * @param {HTMLElement} host
 * @param {"my-games" | "lobby"} list
 * @param {(tables: Summary[], games: Game[]) => Child} draw
 * @returns {Promise<void>} once it has first been filled
 */
export function followTables(host, list, draw) {
  async function refresh() {
    try {
      /** @type {[Summary[], Game[]]} */
      const [tables, games] = await Promise.all([get(list), catalog()]);
      if (list === "my-games") countGames(tables);
      refill(host, [tables, tables.map(({ updated }) => ago(updated))], () => draw(tables, games));
    } catch (error) {
      refill(host, reason(error), () => h("p", { class: "notice", role: "status" }, reason(error)));
    }
  }
  const refreshIfSeen = () => document.hidden || refresh();
  setInterval(refreshIfSeen, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshIfSeen);
  return refresh();
}
