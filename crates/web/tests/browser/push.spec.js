// Notifications, in a whole browser. The push service is a stub, so the server is never given anything to send.

import { createECDH } from "node:crypto";
import { KEEPING_PAGES } from "../../../../playwright.config.js";
import { expect, test } from "./fixtures.js";
import { api, button, sitDown } from "./table.js";

const SERVICE = "https://push.invalid";

test.use({ launchOptions: KEEPING_PAGES, permissions: ["notifications"], flags: `--push-service ${SERVICE}` });

test("a host who waits is offered pushes once, and the worker shows one", async ({ page, context, baseURL }) => {
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  await page.addInitScript((address) => (PushManager.prototype.subscribe = async () => ({ toJSON: () => address })), {
    endpoint: `${SERVICE}/1`,
    keys,
  });
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "level:1" } });
  await expect(page.locator("#reminder")).toBeHidden();
  await sitDown(page, { game: "barragoon", seats: { white: "human", brown: "open" } });
  await button(page, "Notify me").click();
  await expect(page.locator("#toasts")).toContainText("You will be told");
  expect((await api(page, "account")).is_subscribed).toBe(true);

  const browser = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    browser.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [own] }) => own && resolve(own)),
  );
  await browser.send("ServiceWorker.enable");
  const notice = { kind: "turn", table: "other", text: "It’s your turn in Barragoon.", path: "/t/other" };
  const { registrationId } = await registered;
  const push = { origin: baseURL, registrationId, data: JSON.stringify({ to: "Ada", notice }) };
  const shown = async () =>
    (await (await navigator.serviceWorker.getRegistrations())[0].getNotifications()).map(({ title, body, data }) => [
      title,
      body,
      data,
    ]);
  // Chromium drops a push for a worker that is not yet active, and forgets a notification that is listed while it is
  // being shown. So each try is a push of its own, which replaces the last by its tag.
  async function pushAndLook() {
    await browser.send("ServiceWorker.deliverPushMessage", push);
    await page.waitForTimeout(1000);
    return page.evaluate(shown);
  }
  await expect.poll(pushAndLook).toEqual([["Parlour · Ada", notice.text, notice.path]]);
});
