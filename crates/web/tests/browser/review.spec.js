// A game's review, and learning from it.

import { readFileSync } from "node:fs";
import { PHONE, expect, expectAccessible, test } from "./fixtures.js";
import { doubleTap, playByClicking, playByTapping } from "./gestures.js";
import { sitDown } from "./table.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const blunder = (page) => page.getByRole("button", { name: /Blunder in round 2/ });

test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlour.engine", "false")));

async function type(page, action) {
  await page.getByLabel("Type an action").fill(action);
  await page.keyboard.press("Enter");
}

/** White passes up a win, and then hangs its tile. */
async function reviewFinishedGame(page) {
  const record =
    '[Game "barragoon"]\n[Position "white=3d2 brown=2d5 barragoons=a5:x turn=white"]\n\nd2-d4 d5-d6 d4-e5 d6xe5';
  const data = { game: "barragoon", record, seats: { white: "human", brown: "human" } };
  const { id } = await sitDown(page, data);
  await page.getByRole("link", { name: "Review" }).click();
  await blunder(page).waitFor();
  return id;
}

test("one click on a finished game shows its blunder, the reason on the board and the better action", async ({
  page,
}) => {
  await reviewFinishedGame(page);
  await blunder(page).click();
  await expect(page.locator("#verdict")).toContainText(/Blunder: d4-e5\. This loses at once.* Better: d4-/);
  await expect(page.getByRole("img", { name: /^Winning chances: White from/ })).toBeVisible();
  await press(page, "Show why");
  await expect(page.locator(".demonstration [aria-current]")).toHaveText("d6xe5");
  await expect(page.locator("#status")).toContainText("Brown wins");
  await expect(page.locator("#actions .action")).toHaveCount(4);
  await expectAccessible(page);
  await press(page, "Play the better action");
  await expect(page.locator(".variation [aria-current]")).toBeVisible();
  await expect(page.locator(".demonstration")).toBeHidden();
});

test("a review stays with its game, says when it is out of date, and goes into the record", async ({ page }) => {
  const id = await reviewFinishedGame(page);
  await page.route("**/study/review", (route) => route.fulfill({ status: 500 }));
  await page.goto("/");
  await page.goto(`/analysis#table=${id}`);
  await blunder(page).click();
  await press(page, "More");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a record")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/d4-e5\?\?\s+\{\[%chance 0\.00\]\s+Blunder\.\s+This\s+loses/);

  await page.unroute("**/study/review");
  await press(page, "Play the better action");
  await page.locator(".variation [aria-current]").waitFor();
  await press(page, "More");
  await press(page, "Make this the main line");
  await expect(page.getByText("This review is out of date")).toBeVisible();
  await expect(page.locator("#actions [data-grade]", { hasText: "d4-e5" })).toHaveCount(0);
  await press(page, "Review again");
  await expect(page.getByRole("button", { name: /in round 1/ }).first()).toBeVisible();
  await expect(blunder(page)).toBeHidden();

  await press(page, "Open");
  await page.locator("input[type=file]").setInputFiles(await file.path());
  await expect(blunder(page)).toBeVisible();
  await expect(page.locator("#actions .action", { hasText: "d4-e5" })).toHaveText("white d4-e5?? blunder");
  await expect(page.locator("#actions .comment")).toHaveCount(0);

  await blunder(page).click();
  await press(page, "Comment");
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeEmpty();
  await page.getByRole("dialog").getByRole("textbox").fill("Mine.");
  await press(page, "Keep it");
  await expect(page.locator("#actions .comment")).toHaveText(["Mine."]);
});

test("each error is tried again, and any action as good as the best solves it @anywhere", async ({ page }) => {
  await reviewFinishedGame(page);
  const exercise = page.getByRole("group", { name: "Try again" });
  await page.getByRole("group", { name: "White" }).getByRole("button", { name: "Try again (2)" }).click();
  await expect(exercise).toContainText("1 of 2");
  await expect(exercise).not.toContainText("misses a win");
  await playByClicking(page, "barragoon", "d2-d4");
  await expect(exercise).toContainText("That is what was played");
  await type(page, "d2-c1");
  await expect(exercise).toContainText(/(Mistake|Blunder): d2-c1\. Try another/);
  await press(page, "Hint");
  await expect(exercise).toContainText("misses a win");
  await expectAccessible(page);
  await playByClicking(page, "barragoon", "d2xd5");
  await expect(exercise).toContainText("Solved. Best: d2xd5.");
  await press(page, "Next");
  await expect(exercise).toContainText("2 of 2");
  await press(page, "Back one action");
  await press(page, "Back to the exercise");
  await playByClicking(page, "barragoon", "d4-d1");
  await expect(exercise).toContainText(/Solved\. (Best|Good): d4-d1/);
  await press(page, "Finish");
  await expect(exercise).toContainText("You put right 2 of 2. At the first try and with no hint: 1.");
  await press(page, "Back to the review");
  await expect(blunder(page)).toBeVisible();
  await expect(page.locator("#actions .action")).toHaveCount(4);
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a double tap skips one exercise", async ({ page }) => {
    await reviewFinishedGame(page);
    await page.getByRole("button", { name: "Try again (2)" }).tap();
    await doubleTap(page.getByRole("button", { name: "Skip" }));
    await expect(page.getByRole("group", { name: "Try again" })).toContainText("2 of 2");
  });

  test("a review of Kings' Duel shows luck apart from play", async ({ page }) => {
    await page.goto("/analysis#game=kings-duel");
    await playByTapping(page, "kings-duel", "f3-f6");
    await playByTapping(page, "kings-duel", "f9-f8");
    await expect(page.locator("#actions .action")).toHaveCount(2);
    await press(page, "Review");
    await expect(page.getByRole("columnheader", { name: "Luck" })).toBeVisible();
    await expect(page.locator("#summary")).toContainText(/among the cards drawn \(Red \d+ in \d+, White \d+ in \d+\)/);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});
