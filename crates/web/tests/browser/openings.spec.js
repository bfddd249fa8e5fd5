// The opening book on the analysis board, and each game's best lines. Nothing here depends on what the lines are.

import { expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { button } from "./table.js";

const current = (page) => page.locator("#actions [aria-current]");
const rows = (page) => page.locator("#book .line:not(.twin)");

async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlour.engine", "false")));

test("the book is followed to its end by keyboard, and gone back to @anywhere", async ({ page }) => {
  await page.goto("/analysis#game=barragoon");
  await expect(rows(page).first()).toContainText(/white \d+\.\d%/);
  await expectAccessible(page);
  const { lines } = await (await page.request.post("/api/study/book", { data: { game: "barragoon" } })).json();
  await rows(page).first().focus();
  await page.keyboard.press("ArrowDown");
  await expect(rows(page).first()).not.toBeFocused();
  await page.keyboard.press("ArrowUp");
  for (const action of lines[0].actions) {
    await expect(page.locator("#book :focus")).toHaveAttribute("value", action);
    await page.keyboard.press("Enter");
    await expect(current(page)).toContainText(action);
  }
  await expect(page.locator("#book")).toContainText(`The book ends with ${lines[0].actions.at(-1)}`);
  await expect(button(page, "Back to the book")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(rows(page).first()).toContainText(lines[0].actions.at(-1));
});

test("the panel says where a line left the book, and when there is none", async ({ page }) => {
  await page.goto("/analysis#game=chinese-checkers");
  const twin = page.locator("#book .twin").first();
  const mirror = await twin.getAttribute("value");
  await twin.click();
  await expect(current(page)).toContainText(mirror);
  // No book would list a step backwards.
  for (const action of ["n1-m5", mirror.split("-").reverse().join("-")]) {
    await playByClicking(page, "chinese-checkers", action);
    await expect(current(page)).toContainText(action);
  }
  await expect(page.locator("#book")).toContainText(/This line left the book with|The book ends with/);
  await page.getByRole("switch", { name: "Opening book" }).uncheck();
  await page.reload();
  await expect(page.getByRole("switch", { name: "Opening book" })).not.toBeChecked();
  await page.getByRole("switch", { name: "Opening book" }).check();
  await expect(button(page, "Back to the book")).toBeVisible();

  await page.goto("/analysis#game=barragoon&options=setup%3Dopen");
  await expect(page.locator("#book")).toContainText("the standard rules");
  await page.goto("/analysis#game=kings-duel");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Duel");
  await expect(page.locator("#book")).toBeHidden();
});

for (const [title, look] of Object.entries({
  "Chinese Checkers": {},
  Barragoon: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
})) {
  test.describe(title, () => {
    test.use(look);

    test("a line is stepped through, outlasts Back and a reload, and leads to the analysis board", async ({ page }) => {
      await page.goto("/learn");
      await page.getByRole("link", { name: `${title} openings` }).click();
      const lines = page.locator("#best a");
      await expect(lines.first()).toHaveAttribute("aria-current", "true");
      await expectSound(page);
      await page.keyboard.press("ArrowRight");
      await button(page, "Forward one action").press("Enter");
      await expect(page).toHaveURL(/#line=1&at=2$/);
      const second = await current(page).textContent();

      await lines.nth(1).press("Enter");
      await expect(lines.nth(1)).toHaveAttribute("aria-current", "true");
      await expect(current(page)).toContainText(await lines.nth(1).locator("b").textContent());
      await page.goBack();
      await page.reload();
      await expect(current(page)).toHaveText(second);

      await page.getByRole("link", { name: "Explore from here" }).press("Enter");
      await expect(rows(page).first()).toBeVisible();
      await expect(current(page)).toContainText(second.split(" ").at(-1));
      await expectSound(page);
      await page.goBack();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${title} openings`);
      await expect(current(page)).toHaveText(second);

      await page.goto(`${new URL(page.url()).pathname}#line=99&at=x`);
      await expect(lines.last()).toHaveAttribute("aria-current", "true");
      await expect(page.locator("#status")).toHaveText("The start.");
    });
  });
}
