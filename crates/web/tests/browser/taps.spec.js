// A tap means what it lands on, and whatever is refused says why.

import { expect, onPhones, test } from "./fixtures.js";
import { doubleTap, middle, playByTapping, tapSpaces } from "./gestures.js";
import {
  actions,
  api,
  button,
  chooseFromMenu,
  duelPosition,
  sitDown,
  sitDownTogether,
  status,
  tableId,
} from "./table.js";

const BLUE = "blue=e1,e2,e3,e4,f1,f2,f3,g1,g2,h1";
const CHECKERS = { game: "chinese-checkers", seats: { red: "human", blue: "level:1" } };
const BARRAGOON = { game: "barragoon", seats: { white: "human", brown: "level:1" } };
const DUEL = {
  game: "kings-duel",
  seats: { red: "human", white: "level:1" },
  position: duelPosition({ red: ["f1,e8", "479"], white: ["f11,e9", "29"] }),
};

/** Each table, and at it the taps that play nothing, with the reason that they get. */
const REFUSALS = [
  [CHECKERS, [[["d1", "f5"], "f5 is not next to d1"]]],
  [
    { ...CHECKERS, position: `red=n1,a1,b1,b2,c1,c2,c3,d1,d2,d3 ${BLUE} turn=red round=9` },
    [[["n1", "m5"], "reached its target cannot leave it"]],
  ],
  [BARRAGOON, [[["d2", "d6"], "3-tile"]]],
  [
    DUEL,
    [
      [["e8", "e9"], "You need a 10 or better"],
      [["f1", "f2"], "your only king's space"],
      [["e8", "d7"], "shares a side"],
    ],
  ],
];

test.use({ tolerated: /422/ });

onPhones(() => {
  test("a tap in the middle of a wrong space plays nothing, and gets the rule", async ({ page }) => {
    for (const [table, tries] of REFUSALS) {
      await sitDown(page, table);
      for (const [spaces, reason] of tries) {
        await tapSpaces(page, ...spaces);
        await expect(page.locator(".board-words[data-refused]")).toContainText(reason);
        await expect(page.locator(".board-words")).toBeInViewport({ ratio: 1 });
      }
      await expect(actions(page)).toHaveCount(0);
    }
  });

  test("a tap between two holes snaps to the one that can be chosen", async ({ page }) => {
    await sitDown(page, CHECKERS);
    await tapSpaces(page, "d1");
    const [legal, illegal] = await Promise.all(
      ["e5", "f5"].map((name) => middle(page.locator(`[data-space=${name}]`))),
    );
    const share = 0.53;
    await page.touchscreen.tap(legal.x + share * (illegal.x - legal.x), legal.y + share * (illegal.y - legal.y));
    await expect(actions(page).first()).toHaveText("red d1 to e5");
  });

  test("in a lesson a diagonal tap earns the rule, and no praise", async ({ page }) => {
    const [{ id }] = await (await page.request.get("/api/lessons/kings-duel")).json();
    const { task } = await (await page.request.post(`/api/lessons/kings-duel/${id}`, { data: { actions: [] } })).json();
    const [from, to] = task.answer.split("-");
    const beside = String.fromCharCode(to.charCodeAt(0) + 1) + to.slice(1);
    await page.goto(`/learn/kings-duel#${id}`);
    await page.locator("[data-source]").first().waitFor();
    await tapSpaces(page, from, beside);
    await expect(page.locator("#wrong")).toContainText("shares a side");
    await expect(page.locator("#ask")).toHaveText(task.ask);
    await expect(page.locator("#done")).toBeHidden();
  });

  test("a double tap chooses no face, and on Rematch opens nothing else", async ({ page }) => {
    await sitDown(page, { ...BARRAGOON, seats: { white: "human", brown: "human" } });
    await playByTapping(page, "barragoon", "d2-d5");
    await playByTapping(page, "barragoon", "d8xd5");
    await doubleTap(page.locator("[data-space=a1][data-target]"));
    await expect(actions(page)).toHaveCount(2);

    const { id } = await sitDown(page, BARRAGOON);
    await chooseFromMenu(page, "Resign");
    await button(page, "Resign").tap();
    await doubleTap(button(page, "Rematch"));
    await expect.poll(() => tableId(page)).not.toBe(id);
    await expect(status(page)).toContainText("Your turn");
    await expect(page).toHaveURL(/\/t\//);
  });
});

test("a line of chat does not move the board", async ({ visitor }) => {
  const { ada, ben, id } = await sitDownTogether(visitor, {
    game: "barragoon",
    seats: { white: "human", brown: "open" },
  });
  await ada.setViewportSize({ width: 320, height: 568 });
  const place = () => ada.locator(".board-picture").boundingBox();
  await expect(ada.locator(".board-picture")).toBeInViewport({ ratio: 1 });
  await expect(ada.locator("#toasts")).toBeEmpty();
  const before = await place();
  await api(ben, `tables/${id}/commands`, { type: "chat", text: "Take your time. ".repeat(11) });
  await expect(ada.locator("#toasts")).toContainText("Take your time");
  await ada.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await place()).toEqual(before);
});
