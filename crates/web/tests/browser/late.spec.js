// Answers that arrive after the page has gone on to something else.

import { expect, test } from "./fixtures.js";
import { actions, api, sitDown, status, typeAction } from "./table.js";

const TWO_PEOPLE = { game: "barragoon", seats: { white: "human", brown: "human" } };
const GAME = { ...TWO_PEOPLE, record: '[Game "barragoon"] 1. d2-d5 c8-c6 2. e2-e4' };

const heading = (page) => page.getByRole("heading", { level: 1 });
const current = (page) => page.locator("#actions [aria-current]");

test.use({ tolerated: /ERR_FAILED|WebSocket connection|status of (403|422|503)/ });

test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlour.engine", "false")));

/**
 * Holds the first request to `url` whose body is `wanted`. `arrived` settles once there is one, and `answer` gives it
 * the server's reply or a refusal with `status`, and returns when the page has that.
 */
async function hold(page, url, wanted = () => true) {
  let held, arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(url, (route) =>
    held || !wanted(route.request().postDataJSON()) ? route.fallback() : arrive((held = route)),
  );
  async function answer(status) {
    await (status ? held.fulfill({ status, json: { detail: "too late" } }) : held.continue());
    await (await held.request().response()).finished();
  }
  return { arrived, answer };
}

/** Lets the page act on what it has been sent. */
const settle = (page) => api(page, "server");

test("a game that arrives late replaces neither the next study nor its place in the history", async ({ page }) => {
  await page.goto("/analysis#game=kings-duel");
  await expect(heading(page)).toContainText("Duel");
  const { id } = await api(page, "tables", GAME);
  const record = await hold(page, /tables\/\w+\/record/);
  await page.evaluate((id) => (location.hash = `table=${id}`), id);
  await record.arrived;
  await page.evaluate(() => (location.hash = "game=chinese-checkers"));
  await expect(heading(page)).toHaveText("Chinese Checkers");
  await page.evaluate(() => import("/assets/boards/barragoon/index.js").then(() => {}));

  const opened = page.waitForResponse((reply) => reply.request().postData()?.includes('"actions":["d2-d5"'));
  await record.answer();
  await (await opened).finished();
  await settle(page);
  await typeAction(page, "c1-e5");
  await expect(current(page)).toContainText("c1-e5");
  await page.reload();
  await expect(heading(page)).toHaveText("Chinese Checkers");
});

test("a position that fails late is not complained of at the next", async ({ page }) => {
  await page.goto("/lobby");
  const { id } = await api(page, "tables", GAME);
  const second = await hold(page, /study\/scene/, (line) => line.actions.length === 1);
  await page.goto(`/analysis#table=${id}`);
  await expect(current(page)).toContainText("e2-e4");
  await page.locator("#actions .action", { hasText: "d2-d5" }).click();
  await second.arrived;
  await page.locator("#actions .action", { hasText: "e2-e4" }).click();
  await second.answer(503);
  await settle(page);
  expect(await page.locator("#toasts").textContent()).toBe("");
});

test("a try that fails late is not complained of in the next lesson", async ({ page }) => {
  const [first, next] = await (await page.request.get("/api/lessons/barragoon")).json();
  await page.goto("/learn/barragoon");
  await expect(heading(page)).toHaveText(first.title);
  const tried = await hold(page, `**/lessons/barragoon/${first.id}`);
  await typeAction(page, "d2-d5");
  await tried.arrived;
  await page.locator("#skip").click();
  await expect(heading(page)).toHaveText(next.title);
  await tried.answer(503);
  await settle(page);
  expect(await page.locator("#wrong").textContent()).toBe("");
});

test("a refusal that comes once the line is back leaves the seat alone", async ({ page }) => {
  let isDown = true;
  const why = await hold(page, /tables\/\w+\?seat=\w+$/);
  await page.routeWebSocket(/events/, (socket) => (isDown ? socket.close() : socket.connectToServer()));
  await sitDown(page, TWO_PEOPLE);
  await why.arrived;
  isDown = false;
  await typeAction(page, "d2-d5");
  await expect(actions(page)).toHaveCount(1);
  await why.answer(403);
  await settle(page);
  expect(await page.locator("#toasts").textContent()).toBe("");
});

test("a screen whose next seat was lost while the line was down goes on with its other", async ({ page }) => {
  let isDown = false;
  await page.route(/tables\/\w+\?seat=/, (route) => (isDown ? route.abort() : route.fallback()));
  await page.routeWebSocket(/events/, (socket) => {
    if (isDown) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (!message.includes('"view","seat":"brown"')) return server.send(message);
      isDown = true;
      return Promise.all([socket.close(), server.close()]);
    });
  });
  const { id } = await sitDown(page, TWO_PEOPLE);
  await typeAction(page, "d2-d5");
  await expect.poll(() => isDown).toBe(true);
  // The server allows it once it has seen the seat's holder go.
  await expect(() => api(page, `tables/${id}/invites`, { target: "brown", reissue: true })).toPass();
  isDown = false;
  await expect(page.locator("#toasts")).toContainText("no longer has the seat");
  await expect(page.locator("#offline")).toBeHidden();
  await expect(status(page)).toContainText("Brown");
});
