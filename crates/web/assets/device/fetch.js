/** `fetch` for the routes under `/api/`, answered on this device. */

import { LANGUAGE } from "../lib/say.js";
import { asset } from "../lib/site.js";
import { ask } from "./worker.js";

/** The routes whose replies are files of the static site. */
const WRITTEN = ["games", "server"];

/** The segments and the parameters of what follows `/api/`. @param {string} route */
export function parse(route) {
  const { pathname, searchParams } = new URL(route, "route:/");
  return { path: pathname.slice(1).split("/").map(decodeURIComponent), query: Object.fromEntries(searchParams) };
}

/**
 * @param {string} route what follows `/api/`
 * @param {RequestInit} [init] whose body is text or a `Blob`
 * @returns {Promise<Response>}
 */
export async function fetchOnDevice(route, { method = "GET", headers, body, signal } = {}) {
  if (WRITTEN.includes(route)) return fetch(asset(`api/${LANGUAGE}/${route}.json`));
  signal?.throwIfAborted();
  const request = { method, ...parse(route), key: new Headers(headers).get("Idempotency-Key") ?? undefined };
  const order = /** @type {const} */ ({
    type: "request",
    request,
    body: new Blob([/** @type {BlobPart} */ (body ?? "")]),
  });
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController | undefined} */
    let events;
    /** @param {string} json */
    function onEvent(json) {
      if (!events) resolve(new Response(new ReadableStream({ start: (controller) => void (events = controller) })));
      if (!signal?.aborted) events?.enqueue(new TextEncoder().encode(`data:${json}\n\n`));
    }
    ask(order, signal, onEvent)
      .then(({ status, body }) => resolve(new Response(body, { status })), reject)
      .finally(() => events?.close());
  });
}
