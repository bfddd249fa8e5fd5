// A plain static host on loopback, with the site that `cargo xtask site` wrote under a path of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.PARLOUR_SITE ?? "target/site";
const PATH = "/some/folder/";
export const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Host {
  /** Gives the file at a path within the site. A test may put another version in its place. */
  read = (path) => readFile(join(SITE, path));
  #server = createServer((request, response) => void this.#answer(request, response));
  #port = 0;

  get url() {
    return `http://127.0.0.1:${this.#port}${PATH}`;
  }

  /** The address of the page that a server has at `path`. */
  at(path) {
    const [, page, fragment] = /^\/([^#]*)(.*)/s.exec(path);
    return this.url + (page.startsWith("t/") ? `t/?id=${page.slice(2)}` : page && `${page}/`) + fragment;
  }

  async #answer({ url }, response) {
    const path = url.split("?")[0].replace(/\/$/, "/index.html");
    const body = path.startsWith(PATH) && (await this.read(path.slice(PATH.length)).catch(() => null));
    const isPage = body && /^<!doctype/i.test(body.slice(0, 9).toString());
    const type = TYPES[isPage ? ".html" : extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type });
    response.end(body || "");
  }

  /** Starts, or starts again on the same port. */
  async start() {
    await readFile(join(SITE, "index.html")).catch(() => {
      throw new Error(`no site in ${SITE}: run cargo xtask site ${SITE}, or set PARLOUR_SITE`);
    });
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
  }

  /** Cuts the network. */
  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** Installing fetches and stores every file, which takes longer than anything else that a test waits for. */
export const INSTALLING = { timeout: 90_000 };

/** Waits until the service worker has the whole site. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, INSTALLING);
