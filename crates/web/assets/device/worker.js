/** This page's worker, which stands in for a server. */

import { LANGUAGE } from "../lib/say.js";
import { settings } from "../lib/settings.js";
import { running } from "./start.js";

/** @import { Order, Replies } from "parlour/worker" */

/** Gives the worker an order, and returns the port of its replies. @param {Order} order */
export function connect(order) {
  const [{ worker, failed }, { port1, port2 }] = [running(), new MessageChannel()];
  worker.postMessage({ ...order, reader: { language: LANGUAGE, quick: settings.quickBots } }, [port2]);
  return { port: port1, failed };
}

/**
 * Gives the worker an order, and waits for its reply. It fails if the worker or the module cannot be had.
 * @template {keyof Replies} Type
 * @param {Order & {type: Type}} order
 * @param {AbortSignal | null} [signal]
 * @param {(json: string) => void} [onEvent]
 * @returns {Promise<Replies[Type]>}
 */
export function ask(order, signal, onEvent) {
  const { port, failed } = connect(order);
  return new Promise((resolve, reject) => {
    failed.catch(reject);
    signal?.addEventListener("abort", () => {
      port.postMessage(null);
      reject(signal.reason);
    });
    port.onmessage = ({ data }) => {
      if (typeof data === "string") return onEvent?.(data);
      port.close();
      if (data) resolve(data);
      else reject(new Error("the module could not be had"));
    };
  });
}
