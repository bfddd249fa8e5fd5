// The analysis board and its review.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const current = (page) => page.locator("#actions [aria-current]");

async function type(page, action) {
  await page.getByLabel("Type an action").fill(action);
  await page.keyboard.press("Enter");
  await expect(current(page)).toContainText(action);
  await page.getByLabel("Type an action").blur();
}

async function download(page, item) {
  await press(page, "More");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, item)]);
  return readFileSync(await file.path(), "utf8");
}

/** Most tests have no use for the engine, which would take a core from the others. */
const withoutEngine = (page) => page.addInitScript(() => localStorage.setItem("parlour.engine", "false"));

test("variations and comments survive a reload, a file and a link", async ({ page, visitor }) => {
  await withoutEngine(page);
  await page.goto("/analysis#game=barragoon");
  await playByClicking(page, "barragoon", "d2-d5");
  await expect(current(page)).toContainText("d2-d5");
  await type(page, "c8-c6");
  await page.keyboard.press("ArrowLeft");
  await expect(current(page)).toContainText("d2-d5");
  await type(page, "d8xd5");
  await press(page, "Comment");
  await page.getByLabel("Comment").fill("A <b>free</b> {tile}");
  await page.getByLabel("Mark").selectOption("1");
  await expectAccessible(page);
  await press(page, "Keep it");
  await page.keyboard.press("ArrowUp");
  await expect(current(page)).toContainText("c8-c6");
  const variation = /d8xd5!\s*A <b>free<\/b> \{tile\}/;
  await page.reload();
  await expect(page.locator(".variation")).toContainText(variation);

  const record = await download(page, "Save as a record");
  expect(record).toContain("1. d2-d5 c8-c6 (1. d8xd5! {A <b>free</b>");
  expect(await download(page, "Save a picture")).toMatch(/^<svg/);
  await page.goto("/analysis#game=kings-duel");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Duel");
  await press(page, "Open");
  await page.getByLabel("Or paste one").fill(record);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await expect(page.locator(".variation")).toContainText(variation);

  await page.keyboard.press("ArrowDown");
  await expect(current(page)).toContainText("d8xd5");
  await press(page, "More");
  await press(page, "Share as a link");
  const link = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  const friend = await visitor();
  await withoutEngine(friend);
  await friend.goto(link.pathname + link.hash);
  await expect(friend.locator(".variation")).toContainText(variation);
  await expect(current(friend)).toContainText("d8xd5");
});

test("a study that arrives late does not replace a later one", async ({ page }) => {
  await withoutEngine(page);
  await page.goto("/analysis#game=barragoon");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Barragoon");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/boards/kings-duel/index.js", (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest("**/boards/kings-duel/index.js");
  await page.evaluate(() => (location.hash = "game=kings-duel"));
  await asked;
  await page.evaluate(() => (location.hash = "game=chinese-checkers"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Chinese Checkers");
  release();
  await page.evaluate(() => import("/assets/boards/kings-duel/index.js").then(() => {}));
  await type(page, "c1-e5");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Chinese Checkers");
});

test("the engine offers three lines, and the game goes on from one against a bot @anywhere", async ({ page }) => {
  await page.goto("/analysis#game=chinese-checkers");
  await expect(page.locator("#lines .line")).toHaveCount(3);
  await page.locator("#lines .line").first().click();
  await expect(page.locator("#status")).toContainText("Blue to move");
  await expect(page.locator("#lines .line")).toHaveCount(3);
  await page.getByRole("switch", { name: "Best lines" }).click();
  await expectAccessible(page);
  const action = (await current(page).textContent()).split(" ").at(-1);
  await press(page, "Play on");
  await press(page, "Play");
  await expect(page).toHaveURL(/\/t\//);
  await expect(page.locator("#actions .action")).toContainText([action.replace("-", " to ")]);
});

test.describe("refusals", () => {
  test.use({ tolerated: /422/ });

  test("a position is set up by hand, and an impossible one is explained", async ({ page }) => {
    await withoutEngine(page);
    await page.goto("/analysis#game=chinese-checkers");
    await press(page, "Set up");
    await page.locator('#editor [data-space="i5"]').click();
    await press(page, "Analyse it");
    await expect(page.locator("#editing")).toContainText("red needs 10 pieces, not 11");
    await expectAccessible(page);
    await page.locator('#editor [data-space="a1"]').click();
    await press(page, "Analyse it");
    await expect(page.locator("#editing")).toBeHidden();
    await type(page, "i5-j5");
    await page.goBack();
    await expect(page.locator("#actions .action")).toHaveCount(0);
  });

  test("a live game with other people and no hints is not analysed", async ({ page }) => {
    const data = { game: "barragoon", seats: { white: "human", brown: "open" } };
    const { id } = await (await page.request.post("/api/tables", { data })).json();
    await page.goto(`/analysis#table=${id}`);
    await expect(page.getByText("its table does not allow hints")).toBeVisible();
  });
});
