// What holds for every page: access for all, a phone's width, and weight.

import { expect, expectAccessible, PHONE, test, TRANSLATIONS } from "./fixtures.js";
import { api, button, sitDown, tableId } from "./table.js";

const SEATS = {
  "chinese-checkers": { red: "human", blue: "level:1" },
  barragoon: { white: "human", brown: "level:1" },
  "kings-duel": { red: "human", white: "level:1" },
};
const GAMES = Object.keys(SEATS);

/** Each page, with something that shows once its script has drawn it. */
const PAGES = {
  "/": ".game:last-child .cover svg",
  "/games": "#tables h2",
  "/lobby": "#tables h2",
  "/new/kings-duel": ".seat",
  ...Object.fromEntries(GAMES.map((game) => [`/rules/${game}`, ".cover svg"])),
};

for (const [look, options] of Object.entries({
  "light, on a desktop": {},
  "dark, on a phone": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(look, () => {
    test.use({ ...options, tolerated: /status of 404/ });

    async function expectSound(page) {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    }

    test("every page passes axe-core and keeps to the screen's width", async ({ page }) => {
      for (const [path, drawn] of Object.entries({ ...PAGES, "/cellar": ".empty", "/t/nosuchtable": ".empty" })) {
        await test.step(path, async () => {
          await page.goto(path);
          await page.locator(drawn).first().waitFor();
          for (const fold of await page.locator("summary").all()) await fold.click();
          await expectSound(page);
        });
      }
    });

    test("so does every game's table, and its dialogs", async ({ page }) => {
      for (const game of GAMES) {
        await sitDown(page, { game, seats: SEATS[game] });
        await expectSound(page);
      }
      for (const opener of ["More", "Settings"]) {
        await button(page, opener).click();
        await expectSound(page);
        await page.keyboard.press("Escape");
      }
    });
  });
}

// The heaviest game is weighed in each language.
for (const [game, locale] of [
  ...GAMES.map((game) => [game, "en"]),
  ...TRANSLATIONS.map((tag) => ["kings-duel", tag]),
]) {
  test(`a table of ${game} in ${locale} loads in under 150 KB, with no module waiting on another`, async ({
    page,
    visitor,
  }) => {
    await sitDown(page, { game, seats: SEATS[game] });
    const newcomer = await visitor({ locale });
    await newcomer.goto(`/t/${tableId(page)}`);
    await newcomer.locator("[data-board]").waitFor();
    const { loads, named } = await newcomer.evaluate(() => ({
      loads: ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.toJSON()),
      ),
      named: [...document.querySelectorAll("link[rel=modulepreload], script")].map((tag) => tag.href ?? tag.src),
    }));
    const bytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
    test.info().annotations.push({ type: "bytes", description: String(bytes) });
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(150_000);
    expect(loads.map(({ name }) => name).filter((url) => url.endsWith(".js") && !named.includes(url))).toEqual([]);
  });
}

test("the form's choices reach the table and are remembered", async ({ page }) => {
  await page.goto("/new/chinese-checkers");
  await page.getByLabel("3 players").check();
  await page.getByLabel("Red’s name").fill("Ada");
  await button(page, "Move round one colour").click();
  await page.getByLabel("Days", { exact: true }).check();
  await page.getByText("Variations").click();
  await page.locator("select", { has: page.locator('[value="long"]') }).selectOption("long");
  await button(page, "Start the game").click();
  await page.locator("[data-board]").waitFor();
  expect(await api(page, `tables/${tableId(page)}`)).toMatchObject({
    options: { players: "3", jumps: "long" },
    mine: ["green"],
    clock: { days: 3 },
  });

  await page.goto("/new/chinese-checkers");
  await expect(page.getByLabel("Green’s name")).toHaveValue("Ada");
  await expect(page.getByLabel("Days for each action")).toHaveValue("3");
  await expect(page.locator("summary")).not.toContainText("The standard rules");
});

test("a clock of days stays one while its number is wrong", async ({ page }) => {
  await page.goto("/new/barragoon");
  await page.getByLabel("Days", { exact: true }).check();
  await page.getByLabel("Days for each action").fill("0");
  await page.getByLabel("No clock").check();
  await page.getByLabel("Days", { exact: true }).check();
  await expect(page.getByLabel("Days for each action")).toHaveValue("0");
});

test("a press beside a dialog closes it, and one on its own edge does not", async ({ page }) => {
  await page.goto("/lobby");
  await button(page, "Settings").click();
  const { x, y, height } = await page.getByRole("dialog").boundingBox();
  await page.getByRole("dialog").dispatchEvent("mousedown", { clientX: x + 5, clientY: y + height / 2 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(x - 20, y + height / 2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the theme follows the device until one is chosen", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/lobby");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Settings").click();
  await page.getByLabel("Light").check();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});
