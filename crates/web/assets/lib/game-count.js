/** The count beside "My games" in the menu: those that wait for this browser, or failing that all in progress. */

import { get } from "./api.js";
import { byId, h, refill } from "./dom.js";
import { say } from "./say.js";

/** @typedef {{id: string, state: string, your_turn: boolean}} Progress */

const REFRESH_MS = 60_000;

/** @type {Map<string, Progress>} */
let tables = new Map();
/** The table that this page shows, which it knows better than any list. @type {Progress | undefined} */
let here;

function draw() {
  if (here) tables.set(here.id, here);
  const unfinished = [...tables.values()].filter(({ state }) => state !== "over");
  const waiting = unfinished.filter(({ your_turn }) => your_turn).length;
  const [badge, count] = [byId("game-count"), waiting || unfinished.length];
  badge.hidden = count === 0;
  badge.classList.toggle("lit", waiting > 0);
  const words = ` ${waiting ? say("count-waiting") : say("count-in-progress")}`;
  refill(badge, [count, words], () => [
    h("span", { class: "unseen" }, ", "),
    count,
    h("span", { class: "unseen" }, words),
  ]);
}

/** @param {Progress[]} listed */
export function countGames(listed) {
  tables = new Map(listed.map((table) => [table.id, table]));
  draw();
}

/** @param {Progress} table */
export function countThisGame(table) {
  here = table;
  draw();
}

export function followGameCount() {
  // The page's own content tells of an outage.
  const refresh = () => document.hidden || get("my-games").then(countGames, () => {});
  void refresh();
  addEventListener("news", refresh);
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}
