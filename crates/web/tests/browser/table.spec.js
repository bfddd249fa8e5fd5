// One screen at one table: help, undo, records, and coming back.

import { expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { actions, api, button, chooseFromMenu, sitDown, status, typeAction } from "./table.js";

const AGAINST_A_BOT = { game: "barragoon", seats: { white: "human", brown: "level:1" } };
const AT_ONE_SCREEN = {
  game: "barragoon",
  seats: { white: "human", brown: "human" },
  names: { white: "Ada", brown: "Ben" },
};

test("a typed action is played and spoken, and a wrong one gets the rule", async ({ page }) => {
  await sitDown(page, AT_ONE_SCREEN);
  await typeAction(page, "d2-d6");
  await expect(page.locator("#typed-problem")).toContainText("3-tile");
  await typeAction(page, "D2D5");
  await expect(actions(page)).toHaveText(["white d2 to d5"]);
  await expect(page.locator("#announcer")).toContainText(/d2.*d5/);
  await expect(page).toHaveTitle(/Ben’s turn/);
});

test("undo at one screen takes back the last action alone", async ({ page }) => {
  await sitDown(page, AT_ONE_SCREEN);
  await playByClicking(page, "barragoon", "d2-d5");
  await playByClicking(page, "barragoon", "c8-c6");
  await expect(actions(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(actions(page)).toHaveCount(1);
  await expect(status(page)).toContainText("Ben’s turn");
});

test("a hint can be played, looked back at and undone @anywhere", async ({ page }) => {
  await sitDown(page, AGAINST_A_BOT);
  await button(page, "Overlay").click();
  await expect(button(page, "Overlay")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Hint").click();
  await button(page, "Play it").click();
  await expect(actions(page).nth(1)).toBeVisible();
  await expect(status(page)).toContainText("Your turn");
  await actions(page).first().click();
  await expect(page.locator("#prompts")).toContainText("Looking back at action 1");
  await expect(page.locator("[data-source]")).toHaveCount(0);
  await button(page, "Back to the game").click();
  await button(page, "Undo").click();
  await expect(actions(page)).toHaveCount(0);
});

test("with confirmation on, nothing counts until it is confirmed", async ({ page }) => {
  await sitDown(page, AT_ONE_SCREEN);
  await button(page, "Settings").click();
  await page.getByLabel("Confirm each action").check();
  await page.keyboard.press("Escape");
  await playByClicking(page, "barragoon", "d2-d5");
  await button(page, "Cancel").click();
  await playByClicking(page, "barragoon", "d2-d4");
  await expect(button(page, "Confirm")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(actions(page)).toHaveText(["white d2 to d4"]);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("steps that arrive together are played in order, and the board ends where the game stands", async ({ page }) => {
    const { id } = await sitDown(page, AT_ONE_SCREEN);
    const played = ["white d2-d5", "brown d8xd5", "white @a3:x", "brown @g3:all", "white c2-c4"];
    for (const [seq, step] of played.entries()) {
      const [seat, action] = step.split(" ");
      await api(page, `tables/${id}/actions?seat=${seat}`, { seq, action });
    }
    await expect(actions(page)).toHaveText([
      "white d2 to d5",
      "brown d8 takes d5",
      "white No Entry on a3",
      "brown All Turns on g3",
      "white c2 to c4",
    ]);
    await expect(page.locator("#announcer")).toContainText(/d2.*d8.*a3.*g3.*c4/);
    await playByClicking(page, "barragoon", "c8-c6");
    await expect(status(page)).toContainText("Ada’s turn");
  });
});

test.describe("when the server goes away", () => {
  test.use({ tolerated: /WebSocket|ERR_CONNECTION/ });

  test("the game resumes after a reload, and after a restart without one", async ({ page, parlour }) => {
    await sitDown(page, AT_ONE_SCREEN);
    await playByClicking(page, "barragoon", "d2-d5");
    await expect(actions(page)).toHaveCount(1);
    await page.reload();
    await expect(status(page)).toContainText("Ben’s turn");

    await parlour.kill();
    await expect(page.locator("#offline")).toContainText("offline");
    await parlour.start();
    await expect(page.locator("#offline")).toBeHidden();
    await playByClicking(page, "barragoon", "c8-c6");
    await expect(actions(page)).toHaveText(["white d2 to d5", "brown c8 to c6"]);
  });
});

test.describe("with a damaged record", () => {
  test.use({ tolerated: /status of 4/ });

  test("the place is named, and the mended record plays on", async ({ page }) => {
    const record = (last) => `[Game "barragoon"]\n[White "Ada"]\n[Brown "level:1"]\n\n1. d2-d5 ${last}\n`;
    await page.goto("/");
    await button(page, "Open a saved game").click();
    await page.getByLabel("Or paste one").fill(record("c8-c3"));
    await button(page, "Open").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("c8-c3");
    await page
      .getByLabel("Choose a record")
      .setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(record("c8-c6")) });
    await expect(page.getByLabel("Brown’s level")).toHaveValue("level:1");
    await button(page, "Play on").click();
    await expect(actions(page)).toHaveText(["white d2 to d5", "brown c8 to c6"]);
    await expect(status(page)).toContainText("Your turn");
  });
});

test("the good games of a file are offered, and its bad one is named", async ({ page }) => {
  const games = ["d2-d5 1-0", "d2-d9 *", "e2-e4 *"].map((actions) => `[Game "barragoon"]\n\n1. ${actions}\n`);
  await page.goto("/");
  await button(page, "Open a saved game").click();
  await page.getByLabel("Or paste one").fill(games.join("\n"));
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("line 7: d2-d9");
  const offers = page.getByRole("dialog").getByRole("button", { name: /^Barragoon/ });
  await expect(offers).toHaveCount(2);
  await expectAccessible(page);
  await offers.first().click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("White wins");
});

test("a resigned game is saved, and opens at its result @anywhere", async ({ page }) => {
  await sitDown(page, AT_ONE_SCREEN);
  await typeAction(page, "d2-d5");
  await expect(status(page)).toContainText("Ben’s turn");
  await page.locator("[data-source]").first().waitFor();
  await chooseFromMenu(page, "Resign");
  await button(page, "Resign").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  await page.goto("/games");
  await expect(page.getByRole("link", { name: /Ada won/ })).toBeVisible();
  await button(page, "Open a saved game").click();
  await page.getByLabel("Choose a record").setInputFiles(await download.path());
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/Ada wins.*resign/);
});
