/** Searching finished games. The search is in the address, so that Back and links find it again. */

import "../lib/shell.js";
import { catalog, reason } from "../lib/api.js";
import { button, byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { field, select } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { readPages, tableRow } from "../lib/table-list.js";
import { playerInput } from "../players/name-input.js";

/** @import { Game } from "parlour" */

/** The server's query for this page's own, whose days are the reader's. */
function query() {
  const asked = new URLSearchParams(location.search);
  for (const [name, time] of [
    ["since", "00:00"],
    ["until", "23:59:59.999"],
  ]) {
    const moment = Date.parse(`${asked.get(name)}T${time}`);
    if (moment) asked.set(name, String(moment));
  }
  if (!asked.has("player") && asked.get("whose") !== "all") asked.set("mine", "true");
  asked.delete("whose");
  return String(asked);
}

/** @param {Game[]} games */
async function search(games) {
  const [asked, host, list] = [query(), byId("tables"), h("ul", { class: "table-rows plain" })];
  const download = linkButton(say("archive-download"), `/api/archive/records?${asked}`, { icon: "download" });
  const foot = h("div", { class: "row" });
  /** @param {string} route */
  async function load(route) {
    const { pages, next } = await readPages(route, 1);
    if (asked !== query()) return;
    const rows = pages[0].map((table) => tableRow(table, games));
    list.append(...rows);
    const more = next && button(say("games-older"), () => (fill(foot), load(next).catch(fail)));
    fill(foot, more, download);
    if (list.isConnected) rows[0]?.querySelector("a")?.focus();
    else
      fill(host, rows.length > 0 ? [list, foot] : h("p", { class: "notice", role: "status" }, say("archive-nothing")));
  }
  const fail = (/** @type {unknown} */ error) =>
    fill(host, h("p", { class: "notice bad", role: "alert" }, reason(error)));
  await load(`archive?${asked}`).catch(fail);
}

/** @param {Game[]} games */
function showForm(games) {
  const asked = new URLSearchParams(location.search);
  const form = /** @type {HTMLFormElement} */ (byId("search"));
  const named = (/** @type {string} */ name) => ({ name, value: asked.get(name) });
  /** @type {(name: string, choices: string[][], chosen?: string) => HTMLSelectElement} */
  const choice = (name, choices, chosen = asked.get(name) ?? "") =>
    Object.assign(
      select(
        choices.map(([value, label]) => ({ value, label })),
        chosen,
        arrange,
      ),
      { name },
    );
  const people = [
    ["", say("archive-mine")],
    ["player", say("archive-a-players")],
    ["all", say("archive-all")],
  ];
  const whose = choice("whose", people, asked.has("player") ? "player" : undefined);
  const outcomes = [
    ["", say("archive-any")],
    ["win", say("archive-won")],
    ["draw", say("archive-drawn")],
    ["loss", say("archive-lost")],
  ];
  const [player, opponent, result] = [
    playerInput({ ...named("player"), required: true }),
    playerInput(named("opponent")),
    choice("result", outcomes),
  ];
  function arrange() {
    player.disabled = whose.value !== "player";
    opponent.disabled = result.disabled = whose.value === "all";
  }
  const date = (/** @type {string} */ name) => h("input", { class: "input", type: "date", ...named(name) });
  fill(
    form,
    field(say("archive-whose-games"), whose),
    field(say("leaderboard-player"), player),
    field(say("archive-opponent"), opponent),
    field(
      say("terms-game"),
      choice("game", [["", say("archive-any")], ...games.map(({ name, title }) => [name, title])]),
    ),
    field(say("archive-result"), result),
    field(say("archive-since"), date("since")),
    field(say("archive-until"), date("until")),
    h("button", { class: "button primary" }, say("archive-search")),
  );
  arrange();
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    const filled = [...new FormData(form)]
      .map(([name, value]) => [name, String(value).trim()])
      .filter(([, value]) => value);
    history.pushState(null, "", `?${new URLSearchParams(filled)}`);
    void search(games);
  };
}

try {
  const games = await catalog();
  const show = () => (showForm(games), search(games));
  addEventListener("popstate", show);
  await show();
} catch (error) {
  showFailure(say("archive-failure"), error);
}
