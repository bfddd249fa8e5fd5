// Match me finds a player's level, and the form says how long a game takes.

import { nextRung } from "../../assets/match-me/strength.js";
import { PHONE, expect, expectAccessible, test } from "./fixtures.js";
import { api, button, chooseFromMenu, march, tableId } from "./table.js";

test.use(PHONE);

/** A seeded stream of numbers from 0 to 1. */
const chance = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;

test("players of every strength score about half from their eleventh game on", async ({ request }) => {
  const [random, PLAYERS] = [chance(1), 30];
  for (const { name, levels } of await (await request.get("/api/games")).json()) {
    for (const { bot: own, elo } of levels.filter(({ bot }) => /^level:[1-7]$/.test(bot))) {
      const expected = new Array(20).fill(0);
      for (let player = 0; player < PLAYERS; player++) {
        const results = [];
        for (const game of expected.keys()) {
          const rung = levels[nextRung(levels, results)];
          const odds = 1 / (1 + 10 ** ((rung.elo - elo) / 400));
          expected[game] += odds / PLAYERS;
          results.push({ bot: rung.bot, seats: 2, share: Number(random() < odds) });
        }
      }
      const score = expected.slice(10).reduce((sum, each) => sum + each / 10, 0);
      expect(Math.abs(score - 0.5), `${name}, ${own}`).toBeLessThan(0.1);
    }
  }
});

/** Plays a game of Kings' Duel to its end, away from its page. */
async function playOut(page, id) {
  for (let table = await api(page, `tables/${id}`); ; table = await api(page, `tables/${id}?wait=${table.event}`)) {
    if (table.state === "over") return table;
    if (table.to_act === table.seat) await api(page, `tables/${id}/actions`, { action: march(table), seq: table.seq });
  }
}

const seatsOf = async (page) => (await api(page, `tables/${tableId(page)}`)).seats.map(({ player }) => player);
const climbed = (game, ...bouts) => localStorage.setItem(`parlour.climb.${game}`, JSON.stringify(bouts));

test("the first game is at level 1, and one that ends away from the page still counts", async ({ page }) => {
  await page.goto("/new/kings-duel");
  await expect(page.getByLabel("’s level")).toHaveValue("match-me");
  await expect(page.locator("#climb")).toContainText("starts at level 1");
  await expectAccessible(page);
  await button(page, "Start the game").tap();
  await page.locator("[data-board]").waitFor();
  expect(await seatsOf(page)).toEqual(["human", "level:1"]);
  const id = tableId(page);
  await page.goto("/lobby");
  const { result } = await playOut(page, id);
  await page.goto("/new/kings-duel");
  await expect(page.locator("#climb")).toContainText(result === "red" ? "Your best win: level 1" : "Win to climb");
});

test("a loss steps down once, and the next game is set once, with the colours swapped", async ({ page }) => {
  await page.goto("/lobby");
  const wins = [1, 2, 3].map((level) => ({
    id: `t${level}`,
    bot: `level:${level}`,
    seats: 2,
    stage: "over",
    share: 1,
  }));
  await page.evaluate(`(${climbed})("barragoon", null, {bot: 7}, ...${JSON.stringify(wins)})`);
  await page.goto("/new/barragoon");
  await expect(page.locator("#climb")).toHaveText("Match me is at level 4.25. Your best win: level 3.");
  await button(page, "Start the game").tap();
  await expect(page.locator("#players")).toContainText("Level 4.25 bot");
  await api(page, `tables/${tableId(page)}/actions`, { action: "d2-d5", seq: 0 });
  await expect(page.locator("#actions button")).toHaveCount(2);
  await chooseFromMenu(page, "Resign");
  await button(page.getByRole("dialog"), "Resign").tap();
  const lower = /is at level (3\.\d+)\./;
  await expect(page.locator("#result")).toContainText(lower);
  const [, level] = lower.exec(await page.locator("#result").textContent());
  await page.reload();
  await expect(page.locator("#result")).toContainText(`is at level ${level}.`);
  await expectAccessible(page);

  await button(page, "Next game").tap();
  await expect(page.locator("#players")).toContainText(`Level ${level} bot`);
  expect(await seatsOf(page)).toEqual([`level:${level}`, "human"]);
  const sequel = page.url();
  await page.goBack();
  await button(page, "Next game").tap();
  await expect(page).toHaveURL(sequel);
});

test("the form says how long Kings' Duel takes, and offers three or four a short game", async ({ page }) => {
  await page.goto("/new/kings-duel");
  await expect(page.locator("#length")).toHaveText(/^A game takes about \d+ rounds, or \d+ minutes\.$/);
  await page.getByText("4 players").tap();
  await page.getByRole("group", { name: "How long?" }).getByText("Short game").tap();
  await expect(page.locator("#options summary")).toContainText("The first to put a rival out wins");
  await expectAccessible(page);
  await button(page, "Start the game").tap();
  await page.locator("[data-board]").waitFor();
  expect((await api(page, `tables/${tableId(page)}`)).options).toMatchObject({ players: "4", finish: "first-out" });
});
