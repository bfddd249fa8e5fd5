import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by CHROMIUM, or else the first on the PATH. */
function chromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell is the same engine without the browser around it, and takes a quarter less time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("no Chromium on the PATH: install it, or set CHROMIUM to its path");
  return found;
}

export default defineConfig({
  testDir: "crates/web/tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      // Browsers trust localhost as they do HTTPS. Under another name the site meets what a phone on home Wi-Fi meets.
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP parlour.test 127.0.0.1"],
    },
  },
});
