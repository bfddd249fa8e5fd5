/** Reading the answer to a POST as it comes. */

import { Problem, json, request } from "../lib/api.js";
import { say } from "../lib/say.js";

/** @import { Failed, Line } from "parlour" */
/** @import { Streams } from "parlour/routes" */

/**
 * Hands over each server-sent event, up to the one that says it is the last. Aborting stops the server's work too.
 * @template {keyof Streams} Route
 * @param {Route} path
 * @param {Line} body
 * @param {AbortSignal} signal
 * @param {(event: Streams[Route]) => void} onEvent
 */
export async function stream(path, body, signal, onEvent) {
  const response = await request(path, { ...json(body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader?.read().catch(() => undefined);
  for (let rest = "", chunk; (chunk = await read())?.value !== undefined;) {
    const lines = (rest + chunk?.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((line) => line.startsWith("data:"))) {
      signal.throwIfAborted();
      /** @type {Streams[Route] | Failed} */
      const event = JSON.parse(line.slice("data:".length));
      if ("error" in event) throw new Problem(event.error, 503);
      onEvent(event);
      if (event.done) return;
    }
  }
  throw new Problem(say("analysis-cut-off"), 0);
}
