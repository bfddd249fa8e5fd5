// Club nights: the organiser's desk on a phone, entering by the link, the wall screen, paper, and a connected bot.

import { spawn } from "node:child_process";
import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { BINARY } from "./parlour.js";
import { api, button } from "./table.js";
import { WALKS } from "./tour.js";

const dialog = (page) => page.getByRole("dialog");
const rows = (page) => page.locator(".scores tbody tr");

async function organise(page, request) {
  await page.goto("/tournaments/new");
  await page.locator("#terms form").waitFor();
  const { id } = await api(page, "tournaments", { name: "Open", game: "barragoon", ...request });
  await page.goto(`/tournaments/${id}`);
  return id;
}

test.describe("on a German phone", () => {
  test.use({ ...PHONE, locale: "de" });

  test("a night on wood takes one tap a result, and a correction is asked about and shown", async ({ page }) => {
    await page.goto("/lobby");
    await page.getByRole("link", { name: "Turniere" }).tap();
    await page.getByRole("link", { name: "Neues Turnier" }).tap();
    await page.getByLabel("Spiel", { exact: true }).selectOption("barragoon");
    await page.getByLabel("Runden").fill("2");
    await page.getByLabel("Am Brett", { exact: true }).tap();
    await page.getByLabel("Namen", { exact: true }).fill("1. Ada\r\n2)  Ben\tLee\r\n\r\n- <b>Cy</b>\n");
    await page.getByLabel("Saison").fill("Winter");
    await button(page, "Turnier anlegen").tap();
    await expect(rows(page)).toHaveText(["1Ada", "2Ben Lee", "3<b>Cy</b>"]);

    await button(page, "Runde 1 auslosen").tap();
    await button(page, "Namen hinzufügen").tap();
    await dialog(page).getByRole("textbox").fill("Dee");
    await button(dialog(page), "Namen hinzufügen").tap();
    await button(page, "Brett hinzufügen").tap();
    await button(dialog(page), "Brett hinzufügen").tap();
    await button(page, "Ada gewinnt").tap();
    await button(page, "Remis an Brett 2").tap();
    await expect(button(page, "Remis an Brett 2")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Ben Lee gewinnt").tap();
    await button(dialog(page), "Speichern").tap();
    await expect(page.locator("#corrections")).toContainText("Aus Ada (1) – Ben Lee (0) wurde Ada (0) – Ben Lee (1)");

    await button(page.locator("#shown"), "Runde 2 auslosen").tap();
    await expect(page.locator("#shown h2")).toHaveText("Runde 2");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#desk")).toBeHidden();
    await expect(page.locator(".side:visible")).toHaveCount(4);
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("link", { name: "Winter" }).tap();
    await expect(rows(page)).toHaveText(["1Ben Lee11", "2<b>Cy</b>½½", "2Dee½½", "4Ada00"]);
  });
});

test("entrants come by the link, are taken to their seats round after round, and show on the wall", async ({
  page,
  visitor,
}) => {
  const id = await organise(page, { rounds: 2, entrants: ["Benjamin Lee"] });
  const [ada, ben] = [await visitor(PHONE), await visitor(PHONE)];
  for (const phone of [ada, ben]) await phone.goto(`/tournaments/${id}`);
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Enter").tap();
  await button(ben, "I’m on the list").tap();
  await ben.getByLabel("Your name on the list").selectOption("Benjamin Lee");
  await dialog(ben).getByLabel("Your name", { exact: true }).fill("Ben");
  await button(ben, "That’s me").tap();
  await button(page, "Confirm").click();
  await expect(ben.locator("#own")).toContainText("You have entered as Benjamin Lee");
  await expect(ada.locator("#own")).toContainText("within 5 minutes forfeits");

  await button(page, "Pair round 1").click();
  await playByClicking(ben, "barragoon", "d2-d5");
  await ada.locator("[data-board]").waitFor();
  await ada.goBack();
  await ada.getByRole("link", { name: "Go to my seat" }).tap();
  await page.goto(`/tournaments/${id}/wall`);
  await expect(page.locator("figcaption [aria-current]")).toHaveText("Ada");
  const first = ada.url();
  await api(ada, `tables/${first.split("/").at(-1)}/commands`, { type: "resign" });
  await expect(rows(page).first()).toContainText("1Benjamin LeeBen1");
  await expect(page.locator("figure")).toHaveCount(0);

  await expect(ada.getByRole("link", { name: "Tournament" })).toBeVisible();
  // Her phone sleeps through the pairing.
  await ada.evaluate(() => dispatchEvent(new Event("pagehide")));
  await api(page, `tournaments/${id}/rounds`, {});
  await ada.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expect(ada).not.toHaveURL(first);
  await playByClicking(ada, "barragoon", "d2-d5");
});

test("a connected bot is in the form's list, and plays a guest", async ({ page, parlour }, { outputDir }) => {
  const flags = ["--bot", "random", "--name", "Deepwood", "--token-file", `${outputDir}/token`];
  const bot = spawn(BINARY, ["connect", parlour.url, ...flags], { stdio: "ignore" });
  try {
    await page.goto("/games");
    await expect.poll(() => api(page, "bots")).toHaveLength(1);
    await page.goto("/new/barragoon");
    await page.locator(".seat select").selectOption({ label: "Deepwood (1500?), connected" });
    await button(page, "Start the game").click();
    await expect(page.locator("#players li", { hasText: "Deepwood" })).toContainText(/Bot.*online/);
    await playByClicking(page, "barragoon", "d2-d5");
    await page.locator("#board[data-seq='2']").waitFor();
  } finally {
    bot.kill();
  }
});

test("every page of a tournament is accessible", ({ page }) => WALKS.tournaments(page, () => expectAccessible(page)));
