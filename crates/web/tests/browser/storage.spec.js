// What a browser keeps, which other versions may have written and some browsers refuse.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { api, button, tableId } from "./table.js";

const keep = (page, values) =>
  page.addInitScript((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
  }, values);

test("a damaged plan keeps what still makes sense", async ({ page }) => {
  await keep(page, {
    settings: { name: 7, theme: "sepia" },
    "plan.chinese-checkers": {
      options: { players: "5", jumps: "long", gone: "on", finish: null },
      sitters: [{ kind: "human", name: "Ada", bot: "level:99" }, null],
      clock: "soon",
      hints: "yes",
    },
  });
  await page.goto("/new/chinese-checkers");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(page.getByLabel("Red’s name")).toHaveValue("Ada");
  await button(page, "Start the game").click();
  await page.locator("[data-board]").waitFor();
  expect(await api(page, `tables/${tableId(page)}`)).toMatchObject({
    options: { jumps: "long" },
    seats: [{ name: "Ada" }, { player: "level:1" }],
    clock: null,
  });
});

test("the analysis board opens though its last game is unknown", async ({ page }) => {
  await keep(page, { analysed: "nim", engine: false });
  await page.goto("/analysis");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Barragoon");
});

test("a saved game that cannot be stored is not swapped for a new one", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("/games");
  await button(page, "Open a saved game").click();
  await page.getByLabel("Or paste one").fill('[Game "barragoon"]\n\n1. d2-d5');
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("refuses to store");
});

test("what 0.2.0 kept in a browser opens whole", async ({ page }) => {
  const kept = JSON.parse(readFileSync("crates/web/tests/browser/stored/local-storage.json", "utf8"));
  await page.addInitScript((all) => localStorage.length || Object.assign(localStorage, all), kept);
  await page.goto("/new/barragoon");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("[value=days]")).toBeChecked();
  await page.goto("/lobby");
  await expect(page.getByLabel("Clock")).toHaveValue('{"base":300,"increment":3}');
  await page.goto("/puzzles#b289de36");
  await expect(page.locator("#list [data-done]")).toHaveCount(1);
  await page.goto("/analysis");
  await expect(page.locator("main")).toContainText("A short stride, für Zoë");
});
