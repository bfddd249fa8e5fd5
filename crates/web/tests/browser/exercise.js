// Playing lessons and puzzles, for tests.

import { expect } from "./fixtures.js";

/** How the lesson or puzzle at `route` stands after `actions`, in the language of the page. */
export async function standAfter(page, route, actions) {
  const headers = { "Accept-Language": await page.evaluate(() => navigator.language) };
  return (await page.request.post(`/api/${route}`, { data: { actions }, headers })).json();
}

/** Plays the right actions of the lesson or puzzle at `route`, which the server names, until it is done. */
export async function solve(page, game, route, play) {
  const actions = [];
  const task = async () => (await standAfter(page, route, actions)).task;
  for (let next; (next = await task()); actions.push(next.answer)) {
    await expect(page.locator("#ask")).toContainText(next.ask);
    await play(page, game, next.answer);
  }
  await expect(page.locator("#done")).toBeVisible();
}
