/** Lists of tables: my games, the lobby and the archive. */

import { catalog, isRefusal, reason, request } from "./api.js";
import { h, refill, token } from "./dom.js";
import { countGames } from "./game-count.js";
import { say } from "./say.js";
import { address } from "./site.js";
import { ago, clockName, nameAt, playerName, variations, verdict } from "./words.js";

/** @import { Game, Summary } from "parlour" */
/** @import { Child } from "./dom.js" */

const REFRESH_MS = 5000;

/** @param {Summary} table */
function standing(table) {
  if (table.state === "over") return verdict(table, true);
  if (table.state === "waiting")
    return table.mine.length || table.host ? say("row-waiting-for-guests") : say("row-take-a-seat");
  if (table.your_turn) return say("your-turn");
  return table.mine.length && table.to_act
    ? say("row-waiting-for", { name: nameAt(table, table.to_act) })
    : say("row-watch");
}

/**
 * @param {Summary} table
 * @param {Game[]} games
 */
export function tableRow(table, games) {
  const game = games.find(({ name }) => name === table.game);
  const joinable = table.state === "waiting" && !table.mine.length && !table.host;
  const details = [
    table.rated && say("rated"),
    table.clock && clockName(table.clock),
    ...(game ? variations(game, table.options) : []),
    ago(table.updated),
  ];
  const seats = table.seats.map((seat) => h("span", {}, token(seat.seat), h("bdi", {}, playerName(seat))));
  const link = h(
    "a",
    { class: "table-row card", href: address(`/t/${table.id}${joinable ? "#join" : ""}`) },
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
    tables.map((table) => tableRow(table, games)),
  );
  return tables.length > 0 && h("section", { class: "stack" }, h("h2", {}, title), rows);
}

/**
 * The first `count` pages of a list, and the route of the next if more follow.
 * @param {string} list
 * @param {number} count
 */
export async function readPages(list, count) {
  /** @type {Summary[][]} */
  const pages = [];
  /** @type {string | undefined} */
  let next = list;
  while (next && pages.length < count) {
    const response = await request(next);
    pages.push(await response.json());
    next = response.headers.get("Link")?.match(/<\/api\/([^>]+)>; rel="next"/)?.[1];
  }
  return { pages, next };
}

/** `work`, done at once and then no more often than that, however often it is asked for. @param {() => unknown} work */
export function atMostEverySecond(work) {
  let [isResting, isOwed] = [false, false];
  return async function run() {
    if ((isOwed = isResting)) return;
    isResting = true;
    await Promise.all([work(), new Promise((resolve) => setTimeout(resolve, 1000))]);
    isResting = false;
    if (isOwed) void run();
  };
}

/**
 * Keeps `host` filled from a list of the server's for as long as the page is looked at.
 * @param {HTMLElement} host
 * @param {"my-games" | "lobby"} list
 * @param {(tables: Summary[], games: Game[], showMore?: () => Promise<void>) => Child} draw is given `showMore` while
 *   the list has another page
 * @returns {Promise<void>} once it has first been filled
 */
export function followTables(host, list, draw) {
  let wanted = 1;

  /** @param {Summary[][]} shown */
  async function showMore(shown) {
    const links = () => [...host.querySelectorAll("a")];
    const known = new Set(links().map(({ href }) => href));
    wanted = shown.length + 1;
    await refresh();
    // The button that had the focus has been drawn anew, or is gone.
    const added = links().find(({ href }) => !known.has(href));
    if (document.activeElement === document.body) added?.focus();
  }

  async function refresh() {
    const count = wanted;
    try {
      const [{ pages, next }, games] = await Promise.all([readPages(list, count), catalog()]);
      if (count !== wanted) return;
      // A game that ends between two requests is on both pages.
      const tables = [...new Map(pages.flat().map((table) => [table.id, table])).values()];
      if (list === "my-games") countGames(pages[0]);
      refill(host, [tables, Boolean(next), tables.map(({ updated }) => ago(updated))], () =>
        draw(tables, games, next ? () => showMore(pages) : undefined),
      );
    } catch (error) {
      if (count !== wanted) return;
      if (list === "lobby" && !isRefusal(error)) setTimeout(refreshIfSeen, REFRESH_MS);
      refill(host, reason(error), () => h("p", { class: "notice", role: "status" }, reason(error)));
    }
  }
  const refreshIfSeen = () => document.hidden || refresh();
  if (list === "my-games") setInterval(refreshIfSeen, REFRESH_MS);
  addEventListener("news", atMostEverySecond(refreshIfSeen));
  document.addEventListener("visibilitychange", refreshIfSeen);
  return refresh();
}
