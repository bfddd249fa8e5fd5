// How the static site installs and updates, alone and beside a server, and that it plays as the server does.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { installed } from "./host.js";
import { actions, api, button, chooseFromMenu, typeAction } from "./table.js";

const TWO_PEOPLE = { game: "barragoon", seats: { white: "human", brown: "human" } };
const version = (page) => page.locator('meta[name="device"]').getAttribute("content");

test("an update waits for the last page to close, and a half-published one is never taken", async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await installed(page);
  const { id } = await api(page, "tables", TWO_PEOPLE);
  await page.goto(host.at(`/t/${id}`));
  const [read, assets] = [host.read, (await version(page)).match(/assets-\w+/)[0]];
  const newer = async (path) => {
    const body = await read(path.replace("assets-new", assets));
    return path.startsWith("assets-") ? body : body.toString().replaceAll(assets, "assets-new");
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((done) => (installing.onstatechange = done));
      return installing.state;
    });
  host.read = (path) => (path.endsWith("pages/puzzles.js") ? newer("index.html") : newer(path));
  expect(await update()).toBe("redundant");
  host.read = (path) => (path === "puzzles/index.html" ? read(path) : newer(path));
  expect(await update()).toBe("redundant");
  host.read = newer;
  expect(await update()).toBe("installed");

  await page.reload();
  await typeAction(page, "d2-d5");
  await expect(actions(page)).toHaveCount(1);
  expect(await version(page)).toContain(assets);
  host.stop();
  const look = async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(host.at(`/t/${id}`));
    return version(page);
  };
  await expect.poll(look).toContain("assets-new");
  await expect(actions(page)).toHaveCount(1);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
});

/** The events of a stream. */
const events = (page, route, line) =>
  page.evaluate(
    async ([route, line]) => {
      const { stream } = await import(new URL("analysis/stream.js", document.querySelector('link[rel="icon"]').href));
      const all = [];
      await stream(route, line, new AbortController().signal, (event) => all.push(event));
      return all;
    },
    [route, line],
  );

test("the module replays records, plays seeded bots and searches just as the server does", async ({
  page,
  context,
  host,
}) => {
  const device = await context.newPage();
  await Promise.all([page.goto("/games"), device.goto(host.at("/games"))]);
  await device.evaluate(() => localStorage.setItem("parlour.settings", JSON.stringify({ quickBots: true })));
  async function onBoth(work) {
    const [served, own] = await Promise.all([page, device].map(work));
    expect(own).toEqual(served);
    return own;
  }
  for (const file of [
    "barragoon/tests/data/records",
    "chinese-checkers/tests/data/games",
    "kings-duel/tests/data/games",
  ]) {
    const read = async (body) => {
      const { request } = await import(new URL("lib/api.js", document.querySelector('link[rel="icon"]').href));
      return (await request("records", { method: "POST", body })).json();
    };
    const games = await onBoth((each) => each.evaluate(read, readFileSync(`crates/${file}.pgn`, "utf8")));
    expect(games.filter(({ length }) => length > 0).length).toBeGreaterThan(5);
  }
  for (const [game, options, seats] of [
    ["chinese-checkers", { "max-rounds": "4", players: "3" }, { red: "level:6", green: "level:2", purple: "level:7" }],
    ["barragoon", { setup: "open", "quiet-turns": "8" }, { white: "level:6", brown: "level:3" }],
    ["kings-duel", { "max-rounds": "4" }, { red: "level:7", white: "level:4" }],
  ]) {
    const record = await onBoth(async (each) => {
      const { id } = await api(each, "tables", { game, options, seats, seed: 1 });
      await each.goto(each === page ? `/t/${id}` : host.at(`/t/${id}`));
      await expect(actions(each).nth(7)).toBeAttached();
      return (await api(each, `tables/${id}?from=0`)).steps.slice(0, 6).map(({ action }) => action.replace(/:.$/, ""));
    });
    expect(record).toHaveLength(6);
  }
  for (const line of [
    { game: "chinese-checkers", actions: ["d1-e5"] },
    { game: "barragoon", actions: ["d2-d5"] },
  ]) {
    const [{ judgement }] = await onBoth((each) => events(each, "study/judge", line));
    expect(judgement.action).toBe(line.actions[0]);
  }
});

test("a table opens and takes an action before the networks have come, and its bot answers when they have", async ({
  page,
  host,
}) => {
  const [{ read }, held] = [host, []];
  host.read = (path) =>
    path.endsWith("networks.bin") ? new Promise((go) => held.push(go)).then(() => read(path)) : read(path);
  await page.goto(host.at("/games"));
  for (const [game, seats, action] of [
    ["chinese-checkers", { red: "human", blue: "level:8" }, "d1-e5"],
    ["kings-duel", { red: "human", white: "level:8" }, "f3-f6"],
    ["barragoon", { white: "human", brown: "level:6" }, "d2-d5"],
  ]) {
    await page.goto(host.at(`/t/${(await api(page, "tables", { game, seats })).id}`));
    await typeAction(page, action);
    await expect(actions(page)).toHaveCount(1);
  }
  host.read = read;
  for (const go of held) go();
  await expect(actions(page).nth(1)).toBeAttached();
});

test.describe("with a line that drops", () => {
  test.use({ serviceWorkers: "block", tolerated: /404/ });

  test("a bot answers though the worker that was started for it never loaded", async ({ page, host }) => {
    const { read } = host;
    const refused = new Promise((tell) => {
      host.read = async (path) => (path.endsWith("worker/search.js") ? tell() : read(path));
    });
    await page.goto(host.at("/games"));
    const { id } = await api(page, "tables", { game: "barragoon", seats: { white: "human", brown: "level:1" } });
    await page.goto(host.at(`/t/${id}`));
    await refused;
    host.read = read;
    await typeAction(page, "d2-d4");
    await expect(actions(page).nth(1)).toBeAttached();
  });
});

test.describe("a server with the module", () => {
  test.use({ hasModule: true, tolerated: /ERR_CONNECTION_REFUSED/ });

  test("lets a worker compile the module from the browser's cached copy too", async ({ page, request }) => {
    await page.goto("/device");
    const worker = new URL("worker/host.js", new URL(await version(page), page.url())).href;
    const first = (await request.get(worker)).headers();
    const again = await request.get(worker, { headers: { "If-None-Match": first.etag } });
    expect(again.status()).toBe(304);
    expect(again.headers()["content-security-policy"]).toContain("wasm-unsafe-eval");
  });

  test("leaves analysis and reviews to the visitor's processor", async ({ page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.goto("/analysis#game=barragoon");
    await typeAction(page, "d2-d5");
    await page.locator("#engine-on").check();
    await expect(page.locator("#lines")).toContainText("%");
    expect(await events(page, "study/review", { game: "barragoon", actions: ["d2-d5"] })).toHaveLength(1);
    expect(asked.filter((path) => path.startsWith("/api/study/"))).toContain("/api/study/scene");
    expect(asked.filter((path) => /^\/api\/study\/(lines|review)/.test(path))).toEqual([]);
  });

  test("offers the device when it is down, and a game from there goes on at an online table", async ({
    page,
    parlour,
  }) => {
    await page.goto("/");
    await installed(page);
    await parlour.kill();
    await page.goto("/lobby");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The server cannot be reached");
    const unreachable = page.url();
    await page.getByRole("link", { name: "Play on this device" }).click();
    const { id } = await api(page, "tables", TWO_PEOPLE);
    await page.goto(`/device/t/?id=${id}`);
    await typeAction(page, "d2-d5");
    await expect(actions(page)).toHaveCount(1);

    await parlour.start();
    await chooseFromMenu(page, "Play on at an online table");
    await page.getByRole("radio", { name: "Online" }).last().check();
    await page.locator("#start").click();
    await expect(page).toHaveURL(/\d\/t\/\w+/);
    await expect(actions(page)).toHaveCount(1);
    await page.goto(unreachable);
    await button(page, "Try again").click();
    await expect(page).toHaveURL(/\d\/lobby$/);
  });
});
