// The program under test, serving a scratch database on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const BINARY = process.env.PARLOUR_BIN ?? "target/debug/parlour";

/** The same, built with the module. */
const WITH_MODULE = process.env.PARLOUR_BIN_WITH_MODULE ?? "target/release/parlour";

/** The name that playwright.config.js maps to loopback. Browsers do not trust it as they trust localhost. */
const OTHER_HOST = "parlour.test";

/** Runs a subcommand and gives the last line that it printed. */
export const command = (words, input) =>
  execFileSync(BINARY, words, { input, stdio: "pipe" }).toString().trim().split("\n").at(-1);

export class Parlour {
  #folder = mkdtempSync(join(tmpdir(), "parlour-"));
  #process;
  #flags;
  #binary;
  port = 0;

  constructor(flags, hasModule = false) {
    this.#binary = hasModule ? WITH_MODULE : BINARY;
    this.#flags = flags;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The same server as a guest on the network meets it: over plain HTTP, under a name. */
  get guestUrl() {
    return `http://${OTHER_HOST}:${this.port}`;
  }

  /** Starts, or starts again on the same port and database. */
  async start() {
    const place = ["--port", String(this.port), "--database", `sqlite:${join(this.#folder, "parlour.db")}`];
    const pace = this.#flags.includes("--bot-pace") ? [] : ["--bot-pace", "0"];
    const manner = ["--no-open", ...pace, "--allow-host", OTHER_HOST, "--share-address", "127.0.0.2"];
    this.#process = spawn(this.#binary, ["serve", ...place, ...manner, ...this.#flags]);
    let complaints = "";
    this.#process.stderr.on("data", (text) => (complaints += text));
    const greeting = await new Promise((resolve, reject) => {
      createInterface(this.#process.stdout).once("line", resolve);
      this.#process.once("error", (error) =>
        reject(new Error(`${error.message}: run cargo build, or set PARLOUR_BIN`)),
      );
      this.#process.once("close", () => reject(new Error(`${this.#binary} serve stopped: ${complaints}`)));
    });
    this.port = Number(new URL(greeting.split(" ").at(-1)).port);
  }

  /** Answers nothing more, and closes nothing. */
  freeze() {
    this.#process.kill("SIGSTOP");
  }

  /** Stops without warning, as a power cut would. */
  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async discard() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}
