// Prints the static site's size, and the wait for a first move on a slow line with a slow processor.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../../../playwright.config.js";
import { playByClicking } from "./gestures.js";
import { Host, SITE } from "./host.js";
import { actions, button } from "./table.js";

const RUNS = 3;
const BYTES_PER_MS = 10_000_000 / 8 / 1000;

const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const sizes = new Map(
  files.map((file) => `${file.parentPath}/${file.name}`).map((path) => [path, gzipSync(readFileSync(path)).length]),
);
console.log(
  "gzipped bytes:",
  [...sizes.values()].reduce((sum, size) => sum + size),
);

// The host is slowed instead of the page, so that workers wait too. All replies share one line.
const host = new Host();
const { read } = host;
let lineIsFree = 0;
host.read = async (path) => {
  const body = await read(path);
  lineIsFree = Math.max(lineIsFree, performance.now()) + sizes.get(`${SITE}/${path}`) / BYTES_PER_MS;
  await new Promise((done) => setTimeout(done, lineIsFree - performance.now()));
  return body;
};
await host.start();
const browser = await chromium.launch(config.use.launchOptions);
for (let run = 0; run < RUNS; run += 1) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const start = (lineIsFree = performance.now());
  await page.goto(host.at("/new/barragoon"));
  await button(page, "Start the game").click();
  await playByClicking(page, "barragoon", "d2-d5");
  await actions(page).first().waitFor();
  console.log("ms to a first move:", Math.round(performance.now() - start));
  await context.close();
}
await browser.close();
host.stop();
