// The site in other languages than English. With PARLOUR_PICTURES set to a folder, each stop of the tour is saved there.

import { join } from "node:path";
import { expect, test, TRANSLATIONS } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { sitDown, status } from "./table.js";
import { WALKS } from "./tour.js";

/** The words of plain letters that are anywhere in the page, to be seen or heard. Notation has digits or signs in it. */
function plainWords() {
  const NAMES = ["Parlour", "Ada", "Ben", "Chrome", "Linux", "AM", "PM"];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(":not(noscript, code, textarea, option[lang])")) {
    texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
    texts.push(...["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(element.getAttribute("placeholder") ?? "");
  }
  const words = texts.flatMap((text) => text.match(/(?<![\p{L}\d@:=])[A-Za-z]{2,}(?![\p{L}\d@=]|:\S)/gu) ?? []);
  return [...new Set(words)].filter((word) => !NAMES.includes(word));
}

/** The texts that do not fit: past the edge of the screen, or of their own control. */
function spilled() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const parts = [
    ...document.querySelectorAll(
      ".button, .board-button, .segments label, .seat-colour, .worth, .masthead nav, .sheet-body",
    ),
  ];
  const tight = parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent.trim());
  return scrollWidth > clientWidth ? [...tight, "the page"] : tight;
}

test.use({ tolerated: /status of (404|422)/ });

test.describe("in the accented pseudo-language", () => {
  test.use({ locale: "en-XA" });

  for (const [name, walk] of Object.entries(WALKS)) {
    test(`no text has bypassed the messages: ${name}`, async ({ page }) => {
      await walk(page, async (stop) => expect.soft(await page.evaluate(plainWords), stop).toEqual([]));
    });
  }

  test("text that did would be found", async ({ page }) => {
    await page.goto("/cellar");
    await page.locator("h1").evaluate((heading) => {
      heading.append(" d5xe5 @c4:ne Hint: yes");
      heading.title = "Close";
    });
    expect(await page.evaluate(plainWords)).toEqual(["Hint", "yes", "Close"]);
  });
});

for (const locale of TRANSLATIONS) {
  test.describe(`in ${locale}, 320 pixels wide`, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    for (const [name, walk] of Object.entries(WALKS)) {
      test(`everything fits: ${name}`, async ({ page }) => {
        const { PARLOUR_PICTURES: folder } = process.env;
        let stops = 0;
        await walk(page, async (stop) => {
          await expect(page.locator("html")).toHaveAttribute("lang", locale);
          expect.soft(await page.evaluate(spilled), stop).toEqual([]);
          const fullPage = (await page.locator("dialog").count()) === 0;
          if (folder) await page.screenshot({ path: join(folder, `${locale}-${name}-${10 + stops++}.png`), fullPage });
        });
      });
    }
  });
}

test("the switch in Settings outranks the browser's language, until it is set back", async ({ visitor }) => {
  const page = await visitor({ locale: "de-DE" });
  await page.goto("/lobby");
  await page.getByRole("button", { name: "Einstellungen" }).click();
  await expect(page.getByLabel("Sprache")).toHaveAccessibleDescription(/Sprachmodell/);
  await page.getByLabel("Sprache").selectOption("简体中文");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("大厅");
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:1" } });
  await playByClicking(page, "barragoon", "d2-d5");
  await expect(page.locator("#story")).toContainText("1 级电脑的");
  await page.getByRole("button", { name: "设置" }).click();
  await expect(page.getByLabel("语言")).toHaveValue("zh-Hans");
  await page.getByLabel("语言").selectOption("自动");
  await expect(status(page)).toContainText("Du bist am Zug");
});

test("a tab follows a language that was chosen in another", async ({ page, context }) => {
  await page.goto("/lobby");
  const other = await context.newPage();
  await other.goto("/lobby");
  await other.getByRole("button", { name: "Settings" }).click();
  await other.getByLabel("Language").selectOption("简体中文");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("大厅");
  // Without a screen every tab keeps the focus, so none is told that it has got it back.
  await page.evaluate(() => setTimeout(() => dispatchEvent(new Event("focus"))));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("大厅");
});

test("two people at one table each read their own language, and are addressed in it", async ({ visitor }) => {
  const [ada, ben] = [await visitor({ locale: "de-DE" }), await visitor({ locale: "zh-CN" })];
  const table = { game: "kings-duel", seats: { red: "human", white: "open" }, names: { red: "Ada" } };
  const { id, invites } = await sitDown(ada, table);
  await ben.goto(`/t/${id}#invite=${invites.white}`);
  await ben.getByLabel("你的名字").fill("本");
  await ben.getByRole("button", { name: "入座" }).click();
  await expect(ada.locator("#messages")).toContainText("本 (Weiß) hat Platz genommen");
  await expect(ben.locator("#messages")).toContainText("本（白方）已入座");
  await playByClicking(ada, "kings-duel", "f3-f6");
  await expect(ada.locator("#story")).toHaveText("Du fliegst von f3 nach f6.");
  await expect(ben.locator("#story")).toContainText("Ada从 f3 飞到 f6。你摸了一张");
  await expect(status(ada)).toContainText("本 darf ");
});

test("numbers are written as the language writes them", async ({ visitor }) => {
  const page = await visitor({ locale: "de" });
  await page.goto("/openings/barragoon");
  await expect(page.locator(".worth").first()).toHaveText(/\d,\d\s%$/);
  await sitDown(page, { game: "chinese-checkers", seats: { red: "human", blue: "level:3.25" } });
  await expect(page.locator("#players")).toContainText("Stufe-3,25-Bot");
});
