// Lessons and puzzles, as a newcomer meets them.

import { PHONE, expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking, playByKeyboard, playByTapping } from "./gestures.js";

const space = (page, name) => page.locator(`#board [data-space="${name}"]`);

/** Plays the right actions of the lesson or puzzle at `route`, which the server names, until it is done. */
async function solve(page, game, route, play) {
  const actions = [];
  const task = async () => (await (await page.request.post(`/api/${route}`, { data: { actions } })).json()).task;
  for (let next; (next = await task()); actions.push(next.answer)) {
    await expect(page.locator("#ask")).toHaveText(next.ask);
    await play(page, game, next.answer);
  }
  await expect(page.locator("#done")).toBeVisible();
}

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

  test("a wrong try gets the rule's reason, and progress is remembered", async ({ page }) => {
    await page.goto("/learn/barragoon#no-entry");
    await space(page, "d2").tap();
    await space(page, "d5").tap();
    await expect(page.locator("#wrong")).toContainText("No Entry on d4 lets no tile through");
    await expectAccessible(page);
    await playByTapping(page, "barragoon", "g5-g8");
    await expect(page.locator("#wrong")).toContainText("Not quite");
    await playByTapping(page, "barragoon", "g5-d5");
    await expect(page.getByRole("link", { name: "Next lesson" })).toBeFocused();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.goto("/learn");
    await expect(page.getByText("1 of 12 lessons done")).toBeVisible();
    await expectAccessible(page);
  });
});

test("the front page's puzzle is solved with the keyboard and ticked off", async ({ page }) => {
  const { puzzle } = await (await page.request.get("/api/puzzles/daily")).json();
  await page.goto("/");
  await page.getByRole("link", { name: "Solve it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today’s puzzle");
  await expectAccessible(page);
  await solve(page, puzzle.game, `puzzles/${puzzle.id}`, playByKeyboard);
  await expect(page.locator("#tally")).toContainText(/^1 of \d{3} solved/);
  await page.goto("/");
  await expect(page.getByText("You have solved it.")).toBeVisible();
});

test("a puzzle is chosen by game and difficulty, and its solutions open for analysis", async ({ page }) => {
  const { puzzles } = await (await page.request.get("/api/puzzles")).json();
  const { id } = puzzles.find(({ game, difficulty }) => game === "chinese-checkers" && difficulty === 2);
  await page.goto("/puzzles");
  await page.getByLabel("Game", { exact: true }).selectOption("chinese-checkers");
  await expect(page.locator("#eyebrow")).toContainText("Chinese Checkers");
  await page.getByLabel("Difficulty").selectOption("2");
  await expect(page).toHaveURL(`/puzzles#${id}`);
  await expect(page.locator("#eyebrow")).toContainText("Easy");
  await page.getByRole("button", { name: "Show me" }).click();
  const shown = await page.locator("#ask mark").textContent();
  await page.getByRole("button", { name: "Start again" }).click();
  await solve(page, "chinese-checkers", `puzzles/${id}`, playByClicking);
  await expect(page.locator("#tally")).toContainText(/^1 of/);
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await expect(page.locator("#actions .action").first()).toContainText(shown.replace(" to ", "-"));
});
