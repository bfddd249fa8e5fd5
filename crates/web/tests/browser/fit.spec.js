// All that a turn needs is on the screen at once, and nothing lies over the board.

import { expect, test } from "./fixtures.js";
import { playByTapping } from "./gestures.js";
import { button, sitDown, status } from "./table.js";

const SCREENS = [
  [320, 568],
  [390, 720],
  [740, 340],
  [820, 1180],
  [1280, 800],
];

const picture = (page) => page.locator(".board-picture");

async function expectOnScreen(page, ...selectors) {
  for (const selector of selectors) {
    await page.locator(selector).first().waitFor();
    for (const each of await page.locator(selector).all()) await expect(each).toBeInViewport({ ratio: 0.98 });
  }
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth - innerWidth])).toEqual([0, 0]);
}

async function expectClearOfTheBoard(page, selector) {
  const [a, b] = await Promise.all([picture(page), page.locator(selector)].map((each) => each.boundingBox()));
  const overlap = (start, size) => Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  expect(Math.min(overlap("x", "width"), overlap("y", "height"))).toBeLessThanOrEqual(1);
}

async function expectLargeBoard(page) {
  const [board, screen] = [await picture(page).boundingBox(), page.viewportSize()];
  expect(Math.max(board.width / screen.width, board.height / screen.height)).toBeGreaterThan(0.72);
}

test.use({ tolerated: /WebSocket|ERR_CONNECTION/ });

for (const [width, height] of SCREENS) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: width < 1000 });

    test("each game, its prompts and the form's Start fit", async ({ page, parlour }) => {
      await page.goto("/new/kings-duel");
      await expect(button(page, "Start the game")).toBeInViewport({ ratio: 1 });

      await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "human" } });
      await playByTapping(page, "barragoon", "d2-d5");
      await playByTapping(page, "barragoon", "d8xd5");
      await expectOnScreen(page, ".board-picture", "#story");
      await expectLargeBoard(page);
      await page.locator("[data-space=a1][data-target]").tap();
      await expectOnScreen(page, "[data-face]");
      await expectClearOfTheBoard(page, "[data-face=x]");

      await sitDown(page, { game: "kings-duel", seats: { red: "human", white: "level:1" } });
      await playByTapping(page, "kings-duel", "f3-f6");
      await expect(page.locator("#story")).toContainText("You draw");
      await expectOnScreen(page, "#status", ".board-picture", "[data-card]", "[data-pair]", ".board-words", "#story");
      await expectLargeBoard(page);

      const names = { red: "Annabelle", blue: "Robert", white: "Christopher", black: "Dorothea" };
      const seats = Object.fromEntries(Object.keys(names).map((seat) => [seat, "human"]));
      await sitDown(page, { game: "kings-duel", options: { players: "4" }, seats, names });
      await expectOnScreen(page, "#curtain", "#curtain button", ".board-picture");
      await expectClearOfTheBoard(page, "#curtain");
      await button(page, "Show Annabelle’s hand").tap();
      await expectOnScreen(page, "[data-card]", "#hide");

      await page.goto("/learn/kings-duel#numbers");
      await expectOnScreen(page, ".board-picture", "[data-card]");
      expect((await picture(page).boundingBox()).width).toBeGreaterThan(200);

      await sitDown(page, { game: "kings-duel", seats: { red: "human", white: "level:1" }, clock: { base: 600 } });
      await expectOnScreen(page, ".board-picture", "[data-card]", ".prompt");
      await expectClearOfTheBoard(page, ".prompt");

      await sitDown(page, { game: "chinese-checkers", seats: { red: "human", blue: "level:1" } });
      await expect(status(page)).toContainText("Your turn");
      await expectLargeBoard(page);
      await parlour.kill();
      await expectOnScreen(page, "#offline", ".board-picture", ".board-words");
      await expectClearOfTheBoard(page, "#offline");
    });
  });
}
