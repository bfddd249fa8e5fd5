// Firefox and WebKit as Debian builds them, which Playwright cannot drive. Each gives the same few ways to use a page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const onThePath = (name) => execFileSync("which", [name]).toString().trim();

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: onThePath("firefox-esr") });
  const page = await browser.newPage();
  await page.setViewport({ width: 500, height: 800 });
  return {
    visit: (address) => page.goto(address),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    picture: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function webKit() {
  const port = await findFreePort("127.0.0.1");
  const driver = spawn("xvfb-run", ["--auto-servernum", onThePath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // A container has no GPU.
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" },
  });
  const stop = () => process.kill(-driver.pid) && once(driver, "exit");
  const address = `http://127.0.0.1:${port}`;
  const page = await waitForServer(address, 60_000)
    .then(() => new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => stop().then(() => Promise.reject(error)));
  return {
    visit: (to) => page.get(to),
    run: (script, ...values) => page.executeScript(script, ...values),
    click: async (selector) =>
      page
        .actions()
        .click(await page.findElement(By.css(selector)))
        .perform(),
    picture: async () => Buffer.from(await page.takeScreenshot(), "base64"),
    close: () => page.quit().finally(stop),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webKit };
