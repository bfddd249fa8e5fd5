// Players who last: names, devices, a shared tablet, finding a game, ratings, the archive, and word of a turn.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { api, button, sitDown } from "./table.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(`parlour.${name}`)), key);

/** Changes what the browser keeps, as a page does, and sends it on. */
const keep = (page, key, value) =>
  page.evaluate(
    async (change) => {
      (await import("/assets/lib/storage.js")).remember(...change);
      await (await import("/assets/players/progress.js")).sendProgress();
    },
    [key, value],
  );

async function takeName(page, name) {
  await page.goto("/account");
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText(name);
  await expect(button(page, "Add a device")).toBeVisible();
}

test("a name given for a first game makes a player, whose games, progress and language follow a link", async ({
  page,
  visitor,
}) => {
  await page.goto("/new/barragoon");
  await keep(page, "done.puzzles", ["a"]);
  await page.getByLabel("White’s name").fill("Ada");
  await button(page, "Start the game").click();
  await playByClicking(page, "barragoon", "d2-d5");
  await link(page, "Ada").click();
  await button(page, "Add a device").click();
  const { pathname, hash } = new URL(await dialog(page).getByRole("textbox").inputValue());

  const phone = await visitor(PHONE);
  await phone.goto(pathname + hash);
  await keep(phone, "done.puzzles", ["a guest's"]);
  await expect(dialog(phone)).toContainText("Sign in as Ada?");
  await button(dialog(phone), "Sign in").tap();
  await expect(phone.locator(".table-row")).toContainText("Ada");
  expect(await stored(phone, "done.puzzles")).toEqual(["a"]);

  await keep(phone, "done.puzzles", ["a", "b"]);
  await keep(page, "done.puzzles", ["a", "c"]);
  await phone.locator("#settings").tap();
  await dialog(phone).getByRole("combobox").selectOption("de");
  await expect(phone.locator("h1")).toHaveText("Partien");
  await expect.poll(() => stored(phone, "done.puzzles")).toEqual(["a", "c", "b"]);
  await page.reload();
  await expect(page.locator(".line")).toHaveCount(2);

  await page.locator(".line").filter({ hasNotText: "Dieses Gerät" }).getByRole("button", { name: "Abmelden" }).click();
  await expect(phone.locator(".empty")).toBeVisible();
});

test.describe("with refusals", () => {
  test.use({ tolerated: /status of (403|422)/ });

  test("a family shares a tablet, each with their own progress, and signs in again by password", async ({
    page,
    context,
  }) => {
    await takeName(page, "Ada");
    await keep(page, "done.puzzles", ["a"]);
    await button(page, "Set a password").click();
    await dialog(page).getByLabel("New password").fill("first secret");
    await page.keyboard.press("Enter");
    await expect(button(page, "Change password")).toBeVisible();
    await expectAccessible(page);
    const other = await context.newPage();
    await other.goto("/games");
    await expect(other.locator("#account-name")).toHaveText("Ada");

    await button(page, "Somebody else").click();
    await page.getByLabel("Your name").fill("ADA");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert").filter({ hasText: "called Ada already" })).toBeVisible();
    await expect(other.locator("#account-name")).toHaveText("Sign in");
    await other.close();
    await takeName(page, "Ben");
    expect(await stored(page, "done.puzzles")).toBeNull();

    await button(page, "Ada").click();
    await page.waitForURL("/games");
    await link(page, "Account").click();
    expect(await stored(page, "done.puzzles")).toEqual(["a"]);
    await button(page, "Sign out").click();
    await button(dialog(page), "Sign out").click();
    await page.getByLabel("Name", { exact: true }).fill("ada");
    expect(await stored(page, "done.puzzles")).toBeNull();
    for (const password of ["a wrong one", "first secret"]) {
      await page.getByLabel("Password").fill(password);
      await button(page, "Sign in").click();
    }
    await page.waitForURL("/games");
    expect(await stored(page, "done.puzzles")).toEqual(["a"]);
  });
});

test("a challenge reaches any page, and its rated game the profile and the archive", async ({ page, visitor }) => {
  const phone = await visitor(PHONE);
  await Promise.all([takeName(page, "Ada"), takeName(phone, "Ben")]);
  const listening = phone.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await phone.goto("/rules/barragoon");
  await listening;
  await page.goto("/lobby");
  await button(page, "Challenge a player").click();
  await dialog(page).getByLabel("Their name").fill("ben");
  await dialog(page).getByLabel("Game", { exact: true }).selectOption("barragoon");
  await dialog(page).getByRole("switch").check();
  await button(dialog(page), "Challenge").click();
  await link(phone, "Ada challenges you to Barragoon.").tap();
  await expect(dialog(phone)).toContainText("You play as Ben");
  await button(phone, "Take my seat").tap();
  await expect(page.locator("#players")).toContainText(/Ben\s*1500\?/);

  await api(phone, `tables/${new URL(page.url()).pathname.slice(3)}/commands`, { type: "resign" });
  await expect(page.locator("#players")).toContainText(/Ada\s*1742 \(\+242\)/);
  await link(page, "Ben").click();
  await expect(page.getByRole("region", { name: "Barragoon" })).toContainText("1258?");
  await expectAccessible(page);
  await link(page, "1 won, 0 drawn, 0 lost").click();
  await expect(page.locator(".table-row")).toContainText(["You won"]);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await link(page, "Download all").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain('"Ben"]');
  await page.getByLabel("Result").selectOption("loss");
  await button(page, "Search").click();
  await expect(page.locator("#tables")).toHaveText("No game matches.");
  await page.goBack();
  await expect(page.locator(".table-row")).toHaveCount(1);
});

test("two guests who want to play now meet, the lobby shows it unasked, and one alone is offered a bot", async ({
  page,
  visitor,
}) => {
  const guests = [await visitor(PHONE), await visitor()];
  await page.clock.install();
  await Promise.all([page, ...guests].map((each) => each.goto("/lobby")));
  for (const guest of guests) await button(guest, "Play someone now").click();
  for (const guest of guests) await expect(guest.locator("#board[data-seq]")).toBeVisible();
  expect(guests[0].url()).toBe(guests[1].url());
  await expect(page.locator(".table-row")).toHaveCount(1);

  await button(page, "Play someone now").click();
  await expect(dialog(page)).toContainText("Looking for an opponent");
  await page.clock.fastForward(12_000);
  await button(page, "Play a bot instead").click();
  await expect(page.locator("#players")).toContainText("bot");
});

test("the review of a player's own game adds to the mistakes on their profile", async ({ page }) => {
  await takeName(page, "Ada");
  const record =
    '[Game "barragoon"]\n[Position "white=3d2 brown=2d5 barragoons=a5:x turn=white"]\n\nd2-d4 d5-d6 d4-e5 d6xe5';
  await sitDown(page, { game: "barragoon", record, seats: { white: "human", brown: "level:1" } });
  const told = page.waitForResponse("**/api/account/reviews");
  await link(page, "Review").click();
  await told;
  await page.goto("/players/Ada");
  await expect(page.getByRole("region", { name: "Barragoon" })).toContainText("Allowing a loss");
});
