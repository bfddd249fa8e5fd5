// Prints the static site's figures. Name some of `size`, `wait` and `search` to leave out the others.
// Searching needs PARLOUR_BIN to name a release build, and Linux to tell the memory.

import { on } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../../../playwright.config.js";
import { presses } from "./gestures.js";
import { Host, SITE, TYPES } from "./host.js";
import { Parlour } from "./parlour.js";
import { duelPosition } from "./table.js";

const RUNS = 5;
const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const PACKET = 1460;
const LINES = [
  { game: "chinese-checkers", actions: ["d1-e5", "n1-m5"] },
  { game: "barragoon", actions: ["d2-d4"] },
  {
    game: "kings-duel",
    position: duelPosition({ red: ["f1,f5,e4,g3", "38TK"], white: ["f11,f7,e8,g9", "259Q"] }),
    actions: [],
  },
];

const packed = new Map(
  readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => `${file.parentPath}/${file.name}`)
    .map((path) => [path.slice(SITE.length), gzipSync(readFileSync(path))]),
);

function spread(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance).toFixed(2)}`;
}

function size() {
  const kinds = {};
  for (const [path, { length }] of packed) {
    for (const kind of [path.endsWith(".bin") ? path.split("/").at(-1) : extname(path), "all"])
      kinds[kind] = (kinds[kind] ?? 0) + length;
  }
  console.log("gzipped bytes:", kinds);
}

/** A host that gzips and lets browsers keep files for ten minutes. All its replies share one line, a packet each in turn. */
function slowHost() {
  const sending = [];
  let free = 0;
  const timer = setInterval(() => {
    for (free = Math.max(free, performance.now() - 10); sending.length > 0 && free < performance.now();) {
      const { response, body } = sending.shift();
      if (response.destroyed) continue;
      free += Math.min(body.length, PACKET) / BYTES_PER_MS;
      response[body.length > PACKET ? "write" : "end"](body.subarray(0, PACKET));
      if (body.length > PACKET) sending.push({ response, body: body.subarray(PACKET) });
    }
  }, 5);
  const server = createServer(({ url }, response) => {
    const path = url.split("?")[0].replace(/\/$/, "/index.html");
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    sending.push({ response, body: packed.get(path) });
  });
  return server.listen(0, "127.0.0.1").on("close", () => clearInterval(timer));
}

/** In a page: logs the middle of each element as it can be pressed, and waits for the press. Locators would slow the page. */
async function point(steps) {
  for (const [selector, isPressed] of steps[location.pathname.split("/")[1]]) {
    while (!document.querySelector(selector)?.checkVisibility()) await new Promise(requestAnimationFrame);
    document.querySelector(selector).scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    console.info(JSON.stringify(isPressed ? [x + width / 2, y + height / 2] : null));
    if (isPressed)
      await new Promise((pressed) => addEventListener("pointerup", () => setTimeout(pressed), { once: true }));
  }
}

async function wait(browser) {
  const [host, runs] = [slowHost(), []];
  const move = presses("barragoon", "d2-d5").map((selector) => [`#board[data-seq] ${selector}`, true]);
  const steps = { new: [["#start", true]], t: [...move, ['#board[data-seq="1"]'], ['#board[data-seq="2"]']] };
  for (let run = 0; run < RUNS; run += 1) {
    const context = await browser.newContext({ reducedMotion: "reduce" });
    const [page, times] = [await context.newPage(), []];
    await page.addInitScript(point, steps);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const start = performance.now();
    await page.goto(`http://127.0.0.1:${host.address().port}/new/barragoon/`, { waitUntil: "commit" });
    for await (const [message] of on(page, "console")) {
      const middle = JSON.parse(message.text());
      if (middle) await page.mouse.click(...middle);
      else if (times.push((performance.now() - start) / 1000) === 2) break;
    }
    runs.push(times);
    await context.close();
  }
  host.close();
  const [first, reply] = [0, 1].map((place) => spread(runs.map((times) => times[place])));
  console.log(`seconds to a first move: ${first}; to the bot's reply: ${reply}`);
}

/** The nodes a second of the page's analysis of `line`, over its first three seconds. */
const speed = (page, line) =>
  page.evaluate(async (body) => {
    const { stream } = await import(new URL("analysis/stream.js", document.querySelector('link[rel="icon"]').href));
    const [stop, start] = [new AbortController(), performance.now()];
    let last;
    await stream("study/lines", body, stop.signal, ({ nodes }) => {
      last = (nodes * 1000) / (performance.now() - start);
      if (performance.now() - start > 3000) stop.abort();
    }).catch((error) => stop.signal.aborted || Promise.reject(error));
    return last;
  }, line);

async function search(browser) {
  const [host, parlour] = [new Host(), new Parlour([])];
  await Promise.all([host.start(), parlour.start()]);
  const [native, module] = [await browser.newPage(), await browser.newPage()];
  await Promise.all([native.goto(`${parlour.url}/games`), module.goto(host.at("/analysis#game=barragoon"))]);
  await sleep(10_000);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const own = ({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1000;
  const pages = processInfo.filter(({ type }) => type === "renderer");
  for (const line of LINES) {
    let most = 0;
    const watch = setInterval(() => (most = Math.max(most, ...pages.map(own))), 100);
    const runs = [];
    for (let run = 0; run < RUNS; run += 1) runs.push([await speed(native, line), await speed(module, line)]);
    clearInterval(watch);
    const [natively, inModule] = [0, 1].map((side) => spread(runs.map((run) => run[side] / 1e6)));
    const share = spread(runs.map(([whole, part]) => (100 * part) / whole));
    console.log(`${line.game}: ${inModule} million nodes a second of ${natively}, ${share}%; ${Math.round(most)} MB`);
  }
  host.stop();
  await parlour.discard();
}

const browser = await chromium.launch(config.use.launchOptions);
const asked = process.argv.slice(2);
for (const figure of [size, wait, search]) if (asked.length === 0 || asked.includes(figure.name)) await figure(browser);
await browser.close();
