// Whole games, from the front page to the result.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { playByClicking, playByKeyboard, playByTapping } from "./gestures.js";
import { command } from "./parlour.js";
import { actions, button, playToTheEnd, sitDown, status, tableId } from "./table.js";

const GAMES = [
  { title: "Chinese Checkers", game: "chinese-checkers", seats: ["red", "blue"], opening: "c1-e5" },
  { title: "Barragoon", game: "barragoon", seats: ["white", "brown"], opening: "d2-d5" },
  { title: "Kings' Duel", game: "kings-duel", seats: ["red", "white"], opening: "f3-f6" },
];

const against = ([mine, theirs]) => ({ [mine]: "human", [theirs]: "level:1" });

for (const { title } of GAMES) {
  test(`${title} is played to its end by clicking`, async ({ page }) => {
    await page.route("/api/tables", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), seed: 1 } }),
    );
    await page.goto("/");
    await page.getByRole("link", { name: new RegExp(`Play ?: ${title.replace("'", ".")}`) }).click();
    await page.getByLabel("’s name").fill("Ada");
    await page.getByLabel("’s level").selectOption("level:1");
    await button(page, "Start the game").click();
    await expect(status(page)).toContainText("Your turn");
    await page.unrouteAll();

    const table = await playToTheEnd(page, playByClicking);
    const result = page.getByRole("region", { name: "Result" });
    await expect(result.getByRole("paragraph").first()).toContainText(/^(You|Level 1 bot) /);
    await expect(result).not.toContainText(/Red|White|Blue|Brown/);
    await expect(result.getByRole("heading")).toHaveText(
      table.result === table.seat ? "You win!" : /Level 1 bot wins|A draw/,
    );
    await expect(actions(page)).toHaveCount(table.length);
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent("download"), button(result, "Download").click()]);
    const record = readFileSync(await download.path(), "utf8");
    expect(record).toContain(`[Result "${table.result}"]`);
    expect(() => command(["replay", "-"], record)).not.toThrow();

    await button(result, "Rematch").click();
    await expect.poll(() => tableId(page)).not.toBe(table.id);
    await expect(page.locator("#players li").nth(1)).toContainText("Ada");
  });
}

const SHORT_GAMES = {
  "chinese-checkers": { options: { "max-rounds": "3" } },
  barragoon: {
    position: "white=3d2,4b1 brown=2d5,2g9 barragoons=a5:x,f6:all turn=white",
    options: { "quiet-turns": "4" },
  },
  "kings-duel": { options: { "max-rounds": "5" } },
};

for (const { title, game, seats } of GAMES) {
  test(`a short game of ${title} is played to its end with the keyboard alone`, async ({ page }) => {
    await sitDown(page, { game, seats: against(seats), ...SHORT_GAMES[game] });
    const table = await playToTheEnd(page, playByKeyboard);
    await expect(page.getByRole("region", { name: "Result" })).toBeFocused();
    await expect(page.locator("#announcer")).toContainText(table.status.slice(-12));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const { title, game, seats, opening } of GAMES) {
    test(`${title} fits the screen and is played by touch @anywhere`, async ({ page }) => {
      await sitDown(page, { game, seats: against(seats), clock: { base: 600, increment: 5 } });
      await expect(status(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("[data-board]")).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await playByTapping(page, game, opening);
      await expect(actions(page).first()).toContainText(opening.replace("-", " to "));
    });
  }
});
