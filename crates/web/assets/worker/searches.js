// Searches run in workers of their own, so that the table goes on answering, and ending the worker stops one at once.

import { compiled, networks } from "./module.js";

/** @import { Answer, Call } from "parlour/offline" */

/** One is kept for the next search. Each holds tens of megabytes. @type {Worker | undefined} */
let idle;

function start() {
  const worker = new Worker(new URL("search.js", import.meta.url), { type: "module" });
  // One whose scripts did not come would never answer.
  worker.onerror = (error) => {
    error.preventDefault();
    if (idle === worker) idle = undefined;
  };
  return worker;
}

/** Has a worker ready, whose scripts are then known to the browser even if the network goes. */
export const prepare = () => (idle ??= start());

/**
 * @param {Call} call
 * @param {Uint8Array | undefined} body
 * @param {AbortSignal} signal
 * @param {(json: string) => void} [onEvent]
 * @returns {Promise<Answer>}
 */
export async function search(call, body, signal, onEvent) {
  const [module, trained] = await Promise.all([compiled(), networks()]);
  signal.throwIfAborted();
  const worker = prepare();
  idle = undefined;
  return new Promise((resolve, reject) => {
    const end = (/** @type {unknown} */ cause) => {
      worker.terminate();
      reject(cause);
    };
    signal.addEventListener("abort", end);
    worker.onerror = (error) => {
      error.preventDefault();
      end(error);
    };
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return onEvent?.(data);
      signal.removeEventListener("abort", end);
      idle?.terminate();
      idle = worker;
      resolve(data);
    };
    worker.postMessage({ module, networks: trained, call, body });
  });
}
