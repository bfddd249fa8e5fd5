// A record's bots are bots again when it is opened, though the form may not offer them.

import { expect, test } from "./fixtures.js";
import { api, button, tableId } from "./table.js";

const RESIGNED = '[Result "white"]\n[Termination "resignation"]\n';

async function openRecord(page, record) {
  await page.goto("/games");
  await button(page, "Open a saved game").click();
  await page.getByLabel("Or paste one").fill(record);
  await button(page, "Open").click();
}

async function players(page) {
  await page.locator("[data-board]").waitFor();
  return (await api(page, `tables/${tableId(page)}`)).seats.map(({ player }) => player);
}

const DUEL =
  "red=f1,f6 red-horseman=f1 red-hand=2K red-pile= white=f7,f11 white-horseman=f11 white-hand=9 white-pile= discards= turn=red round=5 phase=duel";
const duel = (bot) => `[Game "kings-duel"]\n[Position "${DUEL}"]\n[Red "Ann"]\n[White "${bot}"]\n`;
const barragoon = (bot) => `[Game "barragoon"]\n[White "Ann"]\n[Brown "${bot}"]\n`;

for (const [tags, name, bot] of [
  [duel, "level:3.25", "level:3.25"],
  [barragoon, "level:2 #2", "level:2"],
  [barragoon, "random", "random"],
  [barragoon, "baseline:greedy", "baseline:greedy"],
  [barragoon, "baseline:nobody", "human"],
  [barragoon, "level:3.3", "human"],
]) {
  test(`the seat of ${name} goes to ${bot}, whether the game is over or goes on`, async ({ page }) => {
    await openRecord(page, tags(name) + RESIGNED);
    expect.soft(await players(page)).toEqual(["human", bot]);

    await openRecord(page, tags(name));
    await button(page, "Play on").waitFor();
    await page.reload();
    if (bot !== "human") await expect(page.getByLabel("’s level")).toHaveValue(bot);
    await button(page, "Play on").click();
    expect(await players(page)).toEqual(["human", bot]);
  });
}

test("a seat whose name is unknown is offered no name", async ({ page }) => {
  await openRecord(page, barragoon("?"));
  await expect(page.locator("#seats").getByRole("textbox").first()).toHaveValue("Ann");
  await expect(page.locator("#seats").getByRole("textbox").last()).toHaveValue("");
});

test("playing on in a game of whole levels offers the one below the last quarter", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("parlour.engine", "false");
    localStorage.setItem("parlour.play-on", '"level:6.75"');
  });
  await page.goto("/analysis#game=kings-duel");
  await button(page, "Play on").click();
  await expect(page.getByLabel("Against")).toHaveValue("level:6");
});
