// Every test gets a server of its own, and fails if any of its pages throws, logs an error or breaks the content policy.

import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Host, installed } from "./host.js";
import { Parlour } from "./parlour.js";

export { expect };

/** The tag of each language but English. */
export const TRANSLATIONS = readdirSync("crates/words/languages").filter((tag) => tag !== "en");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** More flags for `parlour serve`, as one string. */
  flags: ["", { option: true }],
  /** What the browser may log in a test that provokes a refusal or an outage. */
  tolerated: [null, { option: true }],

  /** Whether the pages come from the static site, which has been visited once before the network was cut. */
  isOffline: [false, { option: true }],
  /** Whether the server has the module. */
  hasModule: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },

  parlour: async ({ flags, hasModule }, use) => {
    const parlour = new Parlour(flags.split(" ").filter(Boolean), hasModule);
    await parlour.start();
    await use(parlour);
    await parlour.discard();
  },

  baseURL: ({ parlour }, use) => use(parlour.url),

  watchForErrors: async ({ tolerated }, use) => {
    const errors = [];
    await use((context) => {
      context.on("weberror", (thrown) => errors.push(thrown.error().stack));
      context.on(
        "console",
        (message) => message.type() === "error" && !tolerated?.test(message.text()) && errors.push(message.text()),
      );
    });
    expect(errors).toEqual([]);
  },

  context: async ({ context, watchForErrors }, use) => {
    watchForErrors(context);
    await use(context);
  },

  page: async ({ page, context, isOffline }, use) => {
    if (!isOffline) return use(page);
    const host = new Host();
    await host.start();
    await page.goto(host.at("/hosting"));
    await page.evaluate(() => {
      localStorage.setItem("parlour.settings", JSON.stringify({ quickBots: true }));
      return navigator.serviceWorker.register("../service-worker.js").then(() => {});
    });
    await installed(page);
    host.stop();
    // Tests name pages as a server does.
    const follow = (each) => {
      const goto = each.goto.bind(each);
      each.goto = (path, options) => goto(path.startsWith("/") ? host.at(path) : path, options);
    };
    follow(page);
    context.on("page", follow);
    await use(page);
  },

  /** Makes a page in another browser, which reaches the server over plain HTTP under another name. */
  visitor: async ({ browser, parlour, watchForErrors }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: parlour.guestUrl, reducedMotion: "reduce", ...options });
      contexts.push(context);
      watchForErrors(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Fails if axe-core finds anything wrong with the page as it stands. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    ),
  ).toEqual([]);
}

/** Declares the tests of `body` for a phone, once with motion and once without. */
export function onPhones(body) {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    test.describe(reducedMotion === "reduce" ? "on a still phone" : "on a phone with motion", () => {
      test.use({ ...PHONE, contextOptions: { reducedMotion } });
      body();
    });
  }
}
