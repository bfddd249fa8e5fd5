import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by CHROMIUM, or else the first of `names` on the PATH. */
function find(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("no Chromium on the PATH: install it, or set CHROMIUM to its path");
  return found;
}

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
// Browsers trust localhost as they do HTTPS. Under another name the site meets what a phone on home Wi-Fi meets.
const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP parlour.test 127.0.0.1"];

/** How to launch a browser that keeps pages for Back, as people's do. The headless shell cannot. */
export const KEEPING_PAGES = {
  executablePath: find(BROWSERS),
  args,
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
};

/** The tests that need what `cargo xtask site target/site` and `cargo xtask server` build. */
const NEED_THE_MODULE = /(device|engines|installing)\.spec\.js/;

export default defineConfig({
  testDir: "crates/web/tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "server", testIgnore: NEED_THE_MODULE },
    { name: "module", testMatch: NEED_THE_MODULE },
    // Those of the server's tests that need no server, against the static site.
    { name: "offline", grep: /@anywhere/, use: { isOffline: true } },
  ],
  use: {
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    // The headless shell is the same engine without the browser around it, and takes a quarter less time.
    launchOptions: { executablePath: find(["chromium-headless-shell", ...BROWSERS]), args },
  },
});
