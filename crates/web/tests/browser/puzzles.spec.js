// Puzzles: choosing one, hints, refutations, and what is said at the end.

import { solve, standAfter } from "./exercise.js";
import { expect, expectAccessible, onPhones, test } from "./fixtures.js";
import { doubleTap, playByClicking, playByKeyboard, playByTapping } from "./gestures.js";
import { button, typeAction } from "./table.js";

/** The first puzzle of `game`, blockades apart, in which a defence answers a wrong first action. */
async function withDefence(page, game) {
  const { puzzles } = await (await page.request.get("/api/puzzles")).json();
  for (const { id } of puzzles.filter((puzzle) => puzzle.game === game && puzzle.theme !== "blockade")) {
    const route = `puzzles/${id}`;
    const { scene, task } = await standAfter(page, route, []);
    for (const wrong of scene.legal) {
      const { refutation } = await standAfter(page, route, [wrong]);
      if (refutation?.steps[1] && refutation.steps[1].seat !== scene.seat)
        return { id, route, task, wrong, refutation };
    }
  }
  throw new Error(`no puzzle of ${game} has a defence`);
}

/** What the board tells a screen reader of each space. */
const spaces = (page) =>
  page.locator("#board [data-space]").evaluateAll((all) => all.map((space) => space.getAttribute("aria-label")));

/** Where the board lies on the page, however far a tap has scrolled that. */
const boardOnPage = (page) =>
  page.locator(".board-picture").evaluate((board) => {
    const { y, height } = board.getBoundingClientRect();
    return [Math.round(y + scrollY), height];
  });

test("the front page's puzzle is solved with the keyboard and ticked off @anywhere", async ({ page }) => {
  const { puzzle } = await (await page.request.get("/api/puzzles/daily")).json();
  await page.goto("/");
  await page.getByRole("link", { name: "Solve it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today’s puzzle");
  await expectAccessible(page);
  await solve(page, puzzle.game, `puzzles/${puzzle.id}`, playByKeyboard);
  await expect(page.locator("#tally")).toContainText(/^1 of \d+ solved/);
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
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  const shown = await page.locator("#ask mark").textContent();
  await page.getByRole("button", { name: "Start again" }).click();
  await solve(page, "chinese-checkers", `puzzles/${id}`, playByClicking);
  await expect(page.locator("#tally")).toContainText(/^1 of/);
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await expect(page.locator("#actions .action").first()).toContainText(shown.replace(" to ", "-"));
});

onPhones(() => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const game of ["chinese-checkers", "barragoon", "kings-duel"]) {
    test(`a wrong try at ${game} is refuted on the board, until the solver goes back`, async ({ page }) => {
      const { id, route, wrong, refutation } = await withDefence(page, game);
      await page.goto(`/puzzles#${id}`);
      await page.locator("#board [data-source]").first().waitFor();
      const [start, frame] = [await spaces(page), await boardOnPage(page)];
      await playByTapping(page, game, wrong);
      await expect(page.locator("#wrong")).toContainText(refutation.verdict, { timeout: 15_000 });
      await expect(page.locator("#story")).toContainText(refutation.steps[1].seat, { ignoreCase: true });
      await expect(page.locator("#board [data-source]")).toHaveCount(0);
      await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
      await expect(button(page, "Try again")).toBeFocused();
      expect(await boardOnPage(page)).toEqual(frame);
      await expectAccessible(page);
      await doubleTap(button(page, "Try again"));
      await expect.poll(() => spaces(page)).toEqual(start);
      await solve(page, game, route, playByTapping);
      await expect(page.locator("#done")).toContainText("Not at the first try");
    });
  }

  test("a hint tells the piece and then the place, and a double tap tells only the piece", async ({ page }) => {
    const { id, task } = await withDefence(page, "barragoon");
    const [from, to] = task.answer.split(/[-x]/);
    await page.goto(`/puzzles#${id}`);
    await doubleTap(button(page, "Hint"));
    await expect(page.locator("#ask mark")).toHaveText(`the tile on ${from}`);
    await expect(page.locator(`#board [data-space="${from}"]`)).toHaveAttribute("aria-label", /ringed/);
    await button(page, "Show me").tap();
    await expect(page.locator("#ask mark")).toHaveText(new RegExp(`^${from} \\w+ ${to}$`));
  });
});

test.describe("what is said of a solution", () => {
  let puzzle;
  const solved = async (page) => {
    await solve(page, "barragoon", puzzle.route, playByClicking);
    return page.locator("#done p").textContent();
  };

  test.beforeEach(async ({ page }) => {
    puzzle = await withDefence(page, "barragoon");
    await page.goto(`/puzzles#${puzzle.id}`);
  });

  test("it is found on one's own once only", async ({ page }) => {
    expect(await solved(page)).toBe("You found it on your own.");
    await page.reload();
    expect(await solved(page)).toBe("You had solved this one before.");
  });

  test("a hint is remembered after a reload", async ({ page }) => {
    await button(page, "Hint").click();
    expect(await solved(page)).toContain("Solve it again without a hint");
    await expect(page.locator("#tally")).toContainText(/^0 of/);
    await page.reload();
    expect(await solved(page)).toContain("An earlier hint helped");
    await expect(page.locator("#tally")).toContainText(/^1 of/);
  });

  test("a wrong try in another tab counts", async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto(page.url());
    await typeAction(other, puzzle.wrong);
    await button(other, "Try again").waitFor();
    expect(await solved(page)).toContain("Not at the first try");
  });

  test("a hint counts in a browser that stores nothing", async ({ page }) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await button(page, "Hint").click();
    await button(page, "Start again").click();
    await expect(page.locator("#ask mark")).toHaveCount(0);
    expect(await solved(page)).toContain("An earlier hint helped");
  });
});

test("progress that 0.1.0 stored is kept", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("parlour.done.puzzles", '["99ce1be0","913b5ef0"]');
    localStorage.setItem("parlour.puzzle", '"0d029ba8"');
  });
  await page.goto("/puzzles");
  await expect(page).toHaveURL("/puzzles#0d029ba8");
  await expect(page.locator("#tally")).toHaveText("2 of 113 solved");
});

test("Back leaves a refutation behind, and typing goes on from before it", async ({ page }) => {
  const { id, task, wrong } = await withDefence(page, "barragoon");
  await page.goto("/puzzles#99ce1be0");
  await page.goto(`/puzzles#${id}`);
  await expect(page.locator("#list [aria-current]")).toHaveAttribute("href", `#${id}`);
  await typeAction(page, wrong);
  await button(page, "Try again").waitFor();
  await typeAction(page, task.answer);
  await expect(page.locator("#ask")).toContainText("Right so far");
  await button(page, "Start again").click();
  await expect(page.locator("#ask")).toHaveText(task.ask);
  await playByClicking(page, "barragoon", wrong);
  await button(page, "Try again").waitFor();
  await page.goBack();
  await expect(page.locator("#wrong")).toBeEmpty();
  await expect(page.locator("#board [data-source]").first()).toBeVisible();
});

test("a puzzle with cards opens for analysis with its solutions", async ({ page }) => {
  const { id, route, task } = await withDefence(page, "kings-duel");
  await page.goto(`/puzzles#${id}`);
  await solve(page, "kings-duel", route, playByKeyboard);
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await expect(page.locator("#actions .action").first()).toContainText(task.answer.match(/[a-k]\d+/)[0]);
});
