// A line that is slow, loses replies or is down, and a second tab.

import { expect, PHONE, test } from "./fixtures.js";
import { playByTapping } from "./gestures.js";
import { actions, api, button, sitDown, sitDownTogether, status, takeSeat, typeAction } from "./table.js";

const BARRAGOON = { game: "barragoon", seats: { white: "human", brown: "open" } };

test.use({ ...PHONE, tolerated: /ERR_FAILED|ERR_CONNECTION|WebSocket connection|status of 403/ });

/** Lets the next request to `route` reach the server, and loses its reply. */
const loseReply = (page, route) =>
  page.route(
    route,
    async (held) => {
      const request = held.request();
      const { cookie, "idempotency-key": key } = await request.allHeaders();
      await fetch(request.url(), {
        method: "POST",
        body: request.postData(),
        headers: { cookie, "idempotency-key": key },
      });
      await held.abort();
    },
    { times: 1 },
  );

const slowHandshake = (page) =>
  page.addInitScript(() => {
    const readyState = Object.getOwnPropertyDescriptor(WebSocket.prototype, "readyState").get;
    const Real = WebSocket;
    // The handshake seems to take until the test says that it is over.
    window.WebSocket = class extends Real {
      get readyState() {
        return window.shaken ? readyState.call(this) : Real.CONNECTING;
      }
      set onopen(listener) {
        if (!listener) return;
        window.shake = () => {
          window.shaken = true;
          listener();
        };
      }
    };
  });

test("an action made while the socket is still connecting is held, and sent once it is up", async ({ page }) => {
  await slowHandshake(page);
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "human" } });
  await playByTapping(page, "barragoon", "d2-d5");
  await expect(actions(page)).toHaveCount(0);
  await page.evaluate(() => window.shake());
  await expect(actions(page)).toHaveText(["white d2 to d5"]);
  await expect(page.locator("#toasts")).toBeEmpty();
});

test("taps on Undo while the socket is connecting take back one action", async ({ page }) => {
  await slowHandshake(page);
  const { id } = await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:1" } });
  for (const [seq, action] of [
    [0, "c2-c4"],
    [2, "e2-e4"],
  ]) {
    await expect.poll(async () => (await api(page, `tables/${id}`)).seq).toBe(seq);
    await api(page, `tables/${id}/actions`, { seq, action });
  }
  await expect.poll(async () => (await api(page, `tables/${id}`)).seq).toBe(4);
  await page.reload();
  for (let taps = 0; taps < 3; taps++) await button(page, "Undo").tap();
  await expect(button(page, "Undo")).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => window.shake());
  await expect(button(page, "Undo")).not.toHaveAttribute("aria-busy");
  expect((await api(page, `tables/${id}`)).length).toBe(2);
  await expect(page.locator("#toasts")).toBeEmpty();
});

test("an undo whose answer is lost takes back one action", async ({ page }) => {
  let cuts = 1;
  await page.routeWebSocket(/events/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (message.includes("takeback") && cuts-- > 0) server.onMessage(() => socket.close());
      server.send(message);
    });
  });
  const { id } = await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:1" } });
  for (const [action, count] of [
    ["c2-c3", 2],
    ["c3-c2", 4],
  ]) {
    await typeAction(page, action);
    await expect(actions(page)).toHaveCount(count);
  }
  await button(page, "Undo").click();
  await expect.poll(() => cuts).toBe(-1);
  await typeAction(page, "nonsense");
  await expect(page.locator("#typed")).toContainText("nonsense");
  expect((await api(page, `tables/${id}`)).length).toBe(2);
});

test("a seat whose reply is lost is still the guest's, and the used invite says so to others", async ({
  page,
  visitor,
}) => {
  const { id, invites } = await sitDown(await visitor(), BARRAGOON);
  await page.goto(`/t/${id}#invite=${invites.brown}`);
  await loseReply(page, /join$/);
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Take my seat").click();
  await expect(page.getByRole("dialog")).toContainText("cannot be reached");
  await takeSeat(page, "Ben");

  const late = await visitor();
  await late.goto(`/t/${id}#invite=${invites.brown}`);
  await expect(late.getByRole("dialog")).toContainText("has been used");
  await expect(late.getByLabel("Your name")).toHaveCount(0);
});

test("starting again after a lost reply sets one table", async ({ page }) => {
  await page.goto("/new/barragoon");
  await loseReply(page, /tables$/);
  await button(page, "Start the game").click();
  await expect(page.locator("#problem")).toContainText("cannot be reached");
  await button(page, "Start the game").click();
  await page.locator("#board [data-board]").waitFor();
  expect(await api(page, "my-games")).toHaveLength(1);
});

test("a tab that was watching can play once another tab has sat down", async ({ page, context, visitor }) => {
  const { id, invites } = await sitDown(await visitor(), { game: "barragoon", seats: { brown: "human" } });
  await page.goto(`/t/${id}`);
  await expect(status(page)).toContainText("The table is set");
  const other = await context.newPage();
  await other.goto(`/t/${id}#invite=${invites.white}`);
  await takeSeat(other, "Ben");
  await other.close();
  await expect(status(page)).toContainText("Your turn");
  await playByTapping(page, "barragoon", "d2-d5");
  await expect(actions(page)).toHaveText(["white d2 to d5"]);
});

test("while the server is down a clock stands, and the page promises nothing", async ({ parlour, visitor }) => {
  const { ada, ben } = await sitDownTogether(visitor, { ...BARRAGOON, clock: { base: 300, increment: 0 } });
  await typeAction(ada, "d2-d5");
  await expect(status(ben)).toContainText("Your turn");
  await typeAction(ben, "c8-c6");
  const clock = ada.locator('[data-clock="white"]');
  await expect(clock).toHaveClass(/running/);
  await parlour.kill();
  await expect(ada.locator("#offline")).toContainText("Unless the server itself is down, the clocks run on");
  const shown = await clock.textContent();
  await ada.waitForTimeout(1500);
  expect(await clock.textContent()).toBe(shown);
  await parlour.start();
  await expect(clock).toHaveClass(/running/);
});
