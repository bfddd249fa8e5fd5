/** Starts this page's worker. A static site's pages run this before their other scripts, so that the module is on its way. */

import { DEVICE, IS_STATIC } from "../lib/site.js";

/** @type {{worker: Worker, failed: Promise<never>} | undefined} */
let started;

function start() {
  const worker = new Worker(new URL("worker/host.js", DEVICE ?? ""), { type: "module" });
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => (worker.onerror = reject));
  // Its scripts did not arrive, or it is broken. The next order starts another.
  failed.catch(() => {
    worker.terminate();
    started = undefined;
  });
  return { worker, failed };
}

export const running = () => (started ??= start());

if (IS_STATIC) running();
