// The games that a browser keeps, with no server and no network.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { playByClicking } from "./gestures.js";
import { actions, api, button, chooseFromMenu, duelPosition, sitDown, status, tableId, typeAction } from "./table.js";

test.use({ isOffline: true });

const TWO_PEOPLE = { game: "barragoon", seats: { white: "human", brown: "human" } };
/** What the first release with a static site stored: the file of "Save everything", and its database's two stores. */
const STORED = "crates/web/tests/browser/stored";

const restore = (page, file) => page.locator("#keeping input").setInputFiles(file);
const asFile = (content) => ({ name: "saved.json", mimeType: "application/json", buffer: Buffer.from(content) });

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

async function saveEverything(page) {
  await page.goto("/games");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save everything to a file").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("a game against a bot is set up, survives a killed tab, and is listed", async ({ page, context }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /Play ?: Barragoon/ }).click();
  await page.getByRole("radio", { name: "Online" }).last().check();
  await page.locator("#start").click();
  await expect(page.locator("#problem")).toContainText("needs a Parlour server");
  await expect(page.getByRole("link", { name: "How to play online" })).toBeVisible();
  await page.getByRole("radio", { name: "Bot" }).last().check();
  await button(page, "Start the game").click();
  await playByClicking(page, "barragoon", "d2-d5");
  await expect(status(page)).toContainText("Your turn");
  await expect(actions(page).nth(1)).toBeVisible();
  const shown = await actions(page).allTextContents();
  await (await context.newCDPSession(page)).send("Page.close");

  const again = await context.newPage();
  await again.goto("/games");
  await expectAccessible(again);
  await again.locator("#tables a").click();
  await expect(actions(again)).toHaveText(shown);
});

test("two tabs at one table see each other's actions, and only one of two rival actions stands", async ({
  page,
  context,
}) => {
  const { id } = await sitDown(page, TWO_PEOPLE);
  const other = await context.newPage();
  await other.goto(`/t/${id}`);
  await typeAction(other, "d2-d5");
  await expect(actions(page)).toHaveCount(1);
  await Promise.all([typeAction(page, "c8-c6"), typeAction(other, "e8-e6")]);
  for (const tab of [page, other]) await expect(actions(tab)).toHaveCount(2);
  expect(await actions(page).allTextContents()).toEqual(await actions(other).allTextContents());
  expect((await api(page, `tables/${id}`)).length).toBe(2);
});

test("undo stops a bot's search, and the table answers while it thinks", async ({ page }) => {
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:8" }, options: { setup: "open" } });
  const session = await page.context().browser().newBrowserCDPSession();
  await session.send("Target.setDiscoverTargets", { discover: true });
  const searchers = new Set();
  let stopped = 0;
  session.on(
    "Target.targetInfoChanged",
    ({ targetInfo }) => targetInfo.url.endsWith("search.js") && searchers.add(targetInfo.targetId),
  );
  const { targetInfos } = await session.send("Target.getTargets");
  for (const { url, targetId } of targetInfos) if (url.endsWith("search.js")) searchers.add(targetId);
  session.on("Target.targetDestroyed", ({ targetId }) => (stopped += Number(searchers.has(targetId))));
  // In the page, so that Undo is pressed as soon as it can be.
  await page.evaluate(() => {
    const undo = document.getElementById("undo");
    const observer = new MutationObserver(
      () => undo.disabled || (observer.disconnect(), setTimeout(() => undo.click(), 50)),
    );
    observer.observe(undo, { attributes: true });
  });
  await typeAction(page, "d2-d5");
  await expect(page.locator('#board[data-seq="2"]')).toBeVisible();
  await expect.poll(() => stopped).toBe(1);
  await expect(actions(page)).toHaveCount(0);
});

test("a clock runs out while its table is shown, and stands still while it is not", async ({ page }) => {
  const { id } = await sitDown(page, { ...TWO_PEOPLE, clock: { base: 5 } });
  for (const [count, action] of ["d2-d5", "c8-c6"].entries()) {
    await typeAction(page, action);
    await expect(actions(page)).toHaveCount(count + 1);
  }
  await page.goto("/games");
  const left = async () => (await api(page, `tables/${id}`)).clock.remaining_ms.white;
  const before = await left();
  await page.waitForTimeout(300);
  expect(await left()).toBe(before);
  await page.goto(`/t/${id}`);
  await expect(actions(page)).toHaveCount(2);
  await setHidden(page, true);
  const hidden = await left();
  await page.waitForTimeout(300);
  expect(await left()).toBe(hidden);
  await setHidden(page, false);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Brown wins");
});

test("a bot's hand reaches the page in no message", async ({ page }) => {
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    window.heard = [];
    Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => (window.heard.push(JSON.stringify(event.data)), listener(event)));
      },
    });
  });
  const position = duelPosition({ red: ["f1,f3", "2"], white: ["f11,f9", "59JQ"] });
  await sitDown(page, { game: "kings-duel", seats: { red: "human", white: "level:1" }, position });
  await typeAction(page, "f3-f4");
  await expect(actions(page).nth(1)).toBeVisible();
  const heard = await page.evaluate(() => window.heard.join());
  expect(heard).toContain("hand_size");
  expect(heard).not.toMatch(/59JQ|white-hand/);
});

test("a full disk refuses an action with the reason, and loses nothing", async ({ page }) => {
  await sitDown(page, TWO_PEOPLE);
  const [host] = page.workers().filter((worker) => worker.url().endsWith("host.js"));
  await host.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...parts) {
      if (this.name === "heads") throw new DOMException("", "QuotaExceededError");
      return self.put.apply(this, parts);
    };
  });
  await playByClicking(page, "barragoon", "d2-d5");
  await expect(page.locator("#toasts")).toContainText("storage is full");
  expect((await api(page, `tables/${tableId(page)}`)).length).toBe(0);
  await host.evaluate(() => void (IDBObjectStore.prototype.put = self.put));
  await playByClicking(page, "barragoon", "d2-d5");
  await expect(actions(page)).toHaveCount(1);
});

test("storage that is denied is said to be, and lessons work all the same", async ({ page }) => {
  // No version of Parlour can open this database.
  await page.evaluate(() => new Promise((done) => (indexedDB.open("parlour", 1000).onsuccess = () => done())));
  await page.goto("/games");
  await expect(page.locator("#tables")).toContainText("does not let Parlour keep games");
  await page.goto("/learn/barragoon");
  await expect(page.locator("[data-board][data-active]")).toBeVisible();
});

test("a saved file brings games and progress back, twice over, and keeps both ways that a game has gone", async ({
  page,
}) => {
  const { id } = await sitDown(page, TWO_PEOPLE);
  await typeAction(page, "d2-d5");
  await expect(actions(page)).toHaveCount(1);
  const early = await saveEverything(page);
  await page.goto(`/t/${id}`);
  await typeAction(page, "c8-c6");
  await expect(actions(page)).toHaveCount(2);
  await page.evaluate(() => localStorage.setItem("parlour.done.barragoon", '["moving"]'));
  const late = await saveEverything(page);

  await page.evaluate(() => {
    localStorage.setItem("parlour.done.barragoon", '["winning"]');
    return new Promise((done) => (indexedDB.deleteDatabase("parlour").onsuccess = () => done()));
  });
  await restore(page, asFile(early));
  await page.locator("#tables a").click();
  await typeAction(page, "e8-e6");
  await expect(actions(page)).toHaveCount(2);
  await page.goto("/games");
  for (const file of [late, late, early]) {
    await restore(page, asFile(file));
    await expect(page.locator("#kept")).toHaveText("The file’s one game is here, with your progress.");
    await expect(page.locator("#tables a")).toHaveCount(2);
  }
  const records = await Promise.all(
    (await api(page, "my-games")).map((table) => api(page, `tables/${table.id}/record`)),
  );
  expect(records.map((record) => record.match(/d2-d5 (\S+)/)[1]).sort()).toEqual(["c8-c6", "e8-e6"]);
  expect(await page.evaluate(() => localStorage.getItem("parlour.done.barragoon"))).toBe('["winning","moving"]');

  const { tables } = JSON.parse(late);
  const damaged = [null, { id: "short", log: tables[0].log }, { id: "A".repeat(16), log: ["{"] }, ...tables];
  for (const [content, said] of [
    [late.slice(0, -9), "is cut short"],
    ['[Game "barragoon"]', "Open a saved game"],
    [late.replace('"version":1', '"version":2'), "newer Parlour"],
    [JSON.stringify({ ...JSON.parse(late), tables: damaged }), "3 games are damaged"],
  ]) {
    await restore(page, asFile(content));
    await expect(page.locator("#kept")).toContainText(said);
  }
});

test("a file's analyses and Match me games join those that are here, in their order", async ({ page }) => {
  const analysis = (revision, at) => ({ source: { id: "a", revision }, at });
  const own = { analyses: [analysis("new", 2)], "climb.barragoon": [{ id: "b", stage: "under way" }, { id: "c" }] };
  const theirs = { analyses: [analysis("old", 1)], "climb.barragoon": [{ id: "a" }, { id: "b", stage: "over" }] };
  const asText = (lists) => Object.entries(lists).map(([key, list]) => [key, JSON.stringify(list)]);
  await page.goto("/games");
  await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(`parlour.${key}`, text)), asText(own));
  const file = { format: "parlour-device", version: 1, tables: [], kept: Object.fromEntries(asText(theirs)) };
  const stored = (key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`parlour.${key}`)), key);
  for (let time = 0; time < 2; time += 1) {
    await restore(page, asFile(JSON.stringify(file)));
    await expect(page.locator("#kept")).toContainText("with your progress");
    expect((await stored("analyses")).map(({ source }) => source.id)).toEqual(["a", "a-old"]);
    expect(await stored("climb.barragoon")).toEqual([{ id: "a" }, { id: "b", stage: "over" }, { id: "c" }]);
  }
});

for (const source of ["file", "database"]) {
  test(`the ${source} that the first version stored opens whole, and is played on`, async ({ page }) => {
    await page.goto("/games");
    if (source === "file") await restore(page, `${STORED}/saved.json`);
    else {
      const fill = ({ logs, heads }) =>
        new Promise((done) => {
          indexedDB.deleteDatabase("parlour");
          const request = indexedDB.open("parlour", 1);
          request.onupgradeneeded = ({ target: { result } }) => {
            const stores = [result.createObjectStore("logs"), result.createObjectStore("heads", { keyPath: "id" })];
            for (const head of heads) (stores[0].put(logs[head.id], head.id), stores[1].put(head));
          };
          request.onsuccess = () => done(request.result.close());
        });
      await page.evaluate(fill, JSON.parse(readFileSync(`${STORED}/database.json`)));
      await page.reload();
    }
    const records = JSON.parse(readFileSync(`${STORED}/records.json`));
    await expect(page.locator("#tables a")).toHaveCount(Object.keys(records).length);
    for (const [id, record] of Object.entries(records)) expect(await api(page, `tables/${id}/record`)).toBe(record);
    const { id } = (await api(page, "my-games")).find(({ game, state }) => game === "barragoon" && state === "live");
    await page.goto(`/t/${id}`);
    await typeAction(page, "c8-c6");
    await expect(actions(page)).toHaveCount(2);
  });
}

test("what needs a server says so, and the language is changed with no network", async ({ page }) => {
  const { id } = await sitDown(page, TWO_PEOPLE);
  await chooseFromMenu(page, "Play on at an online table");
  await page.getByRole("link", { name: "How to play online" }).click();
  await expect(page.locator("main")).toContainText("need a Parlour server");
  await expectAccessible(page);
  await page.goto(`/t/${id}`);
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("de");
  await expect(page).toHaveURL(new RegExp(`/de/t/\\?id=${id}$`));
  await expect(status(page)).toContainText("Weiß");
});
