// Lessons, as a newcomer meets them.

import { solve } from "./exercise.js";
import { PHONE, expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking, playByTapping } from "./gestures.js";

const space = (page, name) => page.locator(`#board [data-space="${name}"]`);

for (const game of ["chinese-checkers", "barragoon", "kings-duel"]) {
  test(`the whole course of ${game} is played on the board, and leads to a first game`, async ({ page }) => {
    const lessons = await (await page.request.get(`/api/lessons/${game}`)).json();
    await page.goto(`/learn/${game}`);
    for (const { id, title } of lessons) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await solve(page, game, `lessons/${game}/${id}`, playByClicking);
      await page.keyboard.press("Enter");
    }
    await expect(page).toHaveURL(`/new/${game}`);
    await page.goto("/learn");
    await expect(page.getByText(`${lessons.length} of ${lessons.length} lessons done`)).toBeVisible();
  });
}

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark", tolerated: /422/ });

  test("a wrong try gets the rule's reason, and progress is remembered @anywhere", async ({ page }) => {
    await page.goto("/learn/barragoon#no-entry");
    await space(page, "d2").tap();
    await space(page, "d5").tap();
    await expect(page.locator("#wrong")).toContainText("No Entry on d4 lets no tile through");
    await expectAccessible(page);
    await playByTapping(page, "barragoon", "g5-g8");
    await expect(page.locator("#wrong")).toContainText("Not quite. That tile did not end on d5.");
    await playByTapping(page, "barragoon", "g5-d5");
    await expect(page.getByRole("link", { name: "Next lesson" })).toBeFocused();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.goto("/learn");
    await expect(page.getByText("1 of 12 lessons done")).toBeVisible();
    await expectAccessible(page);
  });
});

test("only somebody who has done every lesson is told that they are ready", async ({ page }) => {
  const lessons = await (await page.request.get("/api/lessons/barragoon")).json();
  await page.goto("/learn/barragoon#win");
  const skipped = lessons.map(({ id }) => id).filter((id) => !["two-ways", "win"].includes(id));
  await page.evaluate((ids) => localStorage.setItem("parlour.done.barragoon", JSON.stringify(ids)), skipped);
  await solve(page, "barragoon", "lessons/barragoon/win", playByClicking);
  await expect(page.locator("#done h2")).toHaveText("Well done! 1 lesson to go.");
  await page.getByRole("link", { name: "Go to “Two Ways”" }).click();
  await solve(page, "barragoon", "lessons/barragoon/two-ways", playByClicking);
  await expect(page.locator("#done h2")).toHaveText("You are ready to play!");
  await expect(page.getByRole("link", { name: "Play your first game" })).toBeFocused();
});
