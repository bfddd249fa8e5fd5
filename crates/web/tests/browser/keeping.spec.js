// Games, choices and work are where their owner left them.

import { expect, PHONE, test } from "./fixtures.js";
import { playByTapping } from "./gestures.js";
import { actions, api, button, sitDown, status, tableId } from "./table.js";

const THREE_SEATS =
  "red=m5,i5,n2,n3,n4,o1,o2,o3,p1,p2 green=q1,e11,e12,e13,f10,f11,f12,g10,g11,h10 purple=e1,e2,e3,e5,f1,f2,f3,g1,g2,h1 turn=red round=30";

async function openRecord(page, record) {
  await page.getByLabel("Or paste one").fill(record);
  await button(page, "Open").tap();
}

test.use({ ...PHONE, tolerated: /status of 4/ });
test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlour.engine", "false")));

test("every game in progress leads the front page, those that wait for you first", async ({ page }) => {
  await page.goto("/lobby");
  for (const brown of ["level:1", "level:1", "level:1", "level:1", "level:1", "open", "open", "open"])
    await api(page, "tables", { game: "barragoon", seats: { white: "human", brown } });
  await page.goto("/");
  const rows = page.locator("#unfinished .table-row");
  await expect(rows).toHaveText([...Array(5).fill(/Your turn/), ...Array(3).fill(/Waiting/)]);
  await expect(rows.first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#game-count")).toContainText("5 waiting for you");
});

test("the form keeps its choices across a look at the rules, and refuses in plain words", async ({ page }) => {
  await page.goto("/new/barragoon");
  await page.getByLabel("’s name").fill("Ann");
  await page.getByLabel("’s level").selectOption("level:6");
  await page.goto("/rules/barragoon");
  await page.goto("/new/barragoon");
  await expect(page.getByLabel("’s name")).toHaveValue("Ann");
  await expect(page.getByLabel("’s level")).toHaveValue("level:6");
  await page.getByText("Variations").tap();
  await page.locator("details input[type=number]").first().fill("-3");
  await button(page, "Start the game").tap();
  await expect(page.locator("#problem")).toContainText("must be a whole number from");
  await expect(page.locator("#problem")).toBeInViewport({ ratio: 1 });
});

test("a record opened twice is one game, whose rematch has a real bot @anywhere", async ({ page }) => {
  const record = `[Game "barragoon"]\n[White "Ann"]\n[Brown "level:1"]\n[Result "brown"]\n[Termination "resignation"]\n\n1. d2-d5`;
  const opened = new Set();
  for (let time = 0; time < 2; time++) {
    await page.goto("/games");
    await button(page, "Open a saved game").tap();
    await openRecord(page, record);
    await expect(button(page, "Rematch")).toBeVisible();
    opened.add(tableId(page));
  }
  expect(opened.size).toBe(1);
  await button(page, "Rematch").tap();
  await expect(status(page)).toContainText("Your turn");
  await expect(actions(page)).toHaveText([/^white /]);
});

test("an analysis outlasts leaving, with its comment as it was written", async ({ page }) => {
  await page.goto("/analysis#game=barragoon");
  await expect(button(page, "Review")).toBeDisabled();
  await playByTapping(page, "barragoon", "d2-d5");
  await expect(page.locator("#actions [aria-current]")).toContainText("d2-d5");
  // Scrolled into view, the button lies where d5 was, so a tap this soon would be half of a double one.
  await button(page, "Comment").press("Enter");
  await page.getByRole("dialog").getByRole("textbox").fill("Bold.\n\nIt wins [%about 50] games.");
  await button(page, "Keep it").tap();
  await expect(page.locator(".comment")).toBeVisible();
  await page.goto("/learn");
  await page.goto("/analysis");
  await expect.poll(() => page.locator(".comment").innerText()).toMatch(/^Bold\.\n+It wins \[%about 50\] games\.$/);
});

test("work on an older copy of an analysis leaves the newer one on the shelf", async ({ page, context }) => {
  await page.goto("/analysis#game=barragoon");
  await playByTapping(page, "barragoon", "d2-d5");
  await expect(page.locator("#actions [aria-current]")).toContainText("d2-d5");
  await page.reload();
  const other = await context.newPage();
  await other.goto("/analysis");
  await playByTapping(other, "barragoon", "d8xd5");
  await expect(other.locator("#actions .action")).toHaveCount(2);
  await playByTapping(page, "barragoon", "c8-c6");
  await expect(page.locator("#actions .action")).toHaveCount(2);
  await button(page, "More").tap();
  await button(page, "Earlier analyses").tap();
  await expect(button(page, /Barragoon, 2 actions/)).toHaveCount(2);
});

test("a half-copied position outlasts a reload, and a pasted one brings its own seats", async ({ page }) => {
  const text = page.getByLabel("The position as text");
  await page.goto("/analysis#game=chinese-checkers");
  await button(page, "Set up").tap();
  await text.fill(THREE_SEATS.slice(0, 50));
  await page.reload();
  await expect(text).toHaveValue(THREE_SEATS.slice(0, 50));
  await text.fill(THREE_SEATS);
  await button(page, "Analyse it").tap();
  await expect(page.locator("#board [data-piece=purple]")).toHaveCount(10);
  await expect(page.locator("#board .board-picture")).toBeInViewport({ ratio: 1 });
});

test("a link to an unknown puzzle or lesson says so", async ({ page }) => {
  for (const address of ["/puzzles#nothing", "/learn/barragoon#nothing"]) {
    await page.goto(address);
    await expect(page.getByRole("main")).toContainText(/There is no such (puzzle|lesson)/);
  }
});

test("a browser that is too old is told so, and not that its link is damaged", async ({ page }) => {
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:1" } });
  await expect(page.locator(".outdated")).toBeHidden();
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto("/analysis#record=AAAA");
  await expect(page.locator(".outdated")).toContainText("too old for Parlour");
  await expect(page.locator(".outdated")).toBeInViewport();
  await expect(page.getByText("damaged")).toBeHidden();
});
