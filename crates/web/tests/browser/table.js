// Setting tables and playing at them, for tests.

import { expect } from "./fixtures.js";
import { command } from "./parlour.js";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const status = (page) => page.locator("#status");
export const actions = (page) => page.locator("#actions button");

/** Calls the interface as the page does: on a server with its cookie and its host name, or else on the device. */
export const api = (page, path, body) =>
  page.evaluate(
    async ([route, sent]) => {
      const { json, request } = await import(new URL("lib/api.js", document.querySelector('link[rel="icon"]').href));
      const response = await request(route, sent && json(sent));
      return route.endsWith("/record") ? response.text() : response.json();
    },
    [path, body],
  );

export function tableId(page) {
  const { pathname, searchParams } = new URL(page.url());
  return searchParams.get("id") ?? pathname.split("/")[2];
}

/** Makes a seeded table without the form, and goes to it. */
export async function sitDown(page, request) {
  await page.goto("/games");
  const made = await api(page, "tables", { seed: 1, ...request });
  await page.goto(`/t/${made.id}`);
  await page.locator("[data-board]").waitFor();
  return made;
}

export async function takeSeat(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take my seat").click();
  await expect(page.locator("#players li", { hasText: name })).toContainText("you");
}

/** Seats Ada, the host, and Ben, her guest, in two browsers. */
export async function sitDownTogether(visitor, request) {
  const [ada, ben] = [await visitor(), await visitor()];
  const [first] = Object.keys(request.seats);
  const { id, invites } = await sitDown(ada, { names: { [first]: "Ada" }, ...request });
  await ben.goto(`/t/${id}#invite=${Object.values(invites)[0]}`);
  await takeSeat(ben, "Ben");
  await expect(ada.locator("#players")).toContainText("Ben");
  return { ada, ben, id };
}

export async function typeAction(page, action) {
  await page.getByLabel("Type an action").fill(action);
  await page.keyboard.press("Enter");
}

export async function chooseFromMenu(page, item) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), item).click();
}

/** A plain way to play Kings' Duel as Red: fight with the best card, buy knights, and march on White's king. */
export function march({ legal }) {
  const rank = (action) => "A23456789TJQK".indexOf(action.at(-1));
  const distance = (action) => {
    const [, file, row] = action.match(/([a-k])(\d+)$/);
    return Math.abs(file.charCodeAt(0) - "f".charCodeAt(0)) + 11 - Number(row);
  };
  const best = (pattern, score) =>
    legal.filter((action) => pattern.test(action)).sort((a, b) => score(b) - score(a))[0];
  const nearer = (action) => -distance(action);
  const progress = (action) => 100 * Math.sign(distance(action.split("-")[0]) - distance(action)) + nearer(action);
  return best(/^joker/, () => 0) ?? best(/^defend|x.*:/, rank) ?? best(/@/, nearer) ?? best(/-/, progress) ?? "pass";
}

async function chooseAction(page, table) {
  if (table.game === "kings-duel") return march(table);
  return command(
    ["best", "--record", "-", "--nodes", "20000", "--seed", "1"],
    await api(page, `tables/${table.id}/record`),
  );
}

/** Plays the page's one seat with `gesture` until the game is over, and gives the finished table. */
export async function playToTheEnd(page, gesture) {
  const route = `tables/${tableId(page)}`;
  for (let table = await api(page, route); ; table = await api(page, `${route}?wait=${table.event}`)) {
    if (table.state === "over") return table;
    if (table.to_act !== table.seat) continue;
    const action = await chooseAction(page, table);
    await page.locator(`#board[data-seq="${table.seq}"]`).waitFor();
    await gesture(page, table.game, action);
    await page.locator(`#board:not([data-seq="${table.seq}"])`).waitFor();
  }
}

/** A position of Kings' Duel in the first round. Each seat has its knights, the first of them a horseman, and its hand. */
export function duelPosition(seats, turn = "red") {
  const side = ([seat, [knights, hand]]) =>
    `${seat}=${knights} ${seat}-horseman=${knights.split(",")[0]} ${seat}-hand=${hand} ${seat}-pile=`;
  return `${Object.entries(seats).map(side).join(" ")} discards= turn=${turn} round=1 phase=duel`;
}
