// More games than a reply holds.

import { expect, test } from "./fixtures.js";
import { api, button } from "./table.js";

test.use({ flags: "--max-tables 0" });

test("older games are shown on request, and stay when the list is read again", async ({ page }) => {
  const rows = page.locator(".table-row");
  const seats = { white: "human", brown: "human" };
  const record = '[Game "barragoon"] [Termination "resignation"] [Result "white"] 1. d2-d4';
  await page.goto("/lobby");
  const unfinished = await api(page, "tables", { game: "barragoon", seats });
  const oldest = await api(page, "tables", { record, seats });
  await page.evaluate(async (body) => {
    for (let made = 0; made < 199; made++) await fetch("/api/tables", { method: "POST", body });
  }, JSON.stringify({ record, seats }));

  await page.goto("/games");
  await expect(rows).toHaveCount(200);
  await expect(rows.first()).toHaveAttribute("href", `/t/${unfinished.id}`);
  await button(page, "Show older games").click();
  await expect(rows).toHaveCount(201);
  await expect(page.locator(`[href="/t/${oldest.id}"]`)).toBeFocused();
  await expect(button(page, "Show older games")).toHaveCount(0);

  await api(page, "tables", { game: "barragoon", seats });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(rows).toHaveCount(202);
  await expect(page.locator("#game-count")).toContainText("2 waiting for you");
});
