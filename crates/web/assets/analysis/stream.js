/** Reading the answer to a POST as it comes. */

import { Problem, json, request } from "../lib/api.js";
import { say } from "../lib/say.js";

/**
 * Hands over each server-sent event, up to the one that says it is the last. Aborting stops the server's work too.
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @param {(event: any) => void} onEvent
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
      const event = JSON.parse(line.slice("data:".length));
      if (event.error) throw new Problem(event.error, 503);
      onEvent(event);
      if (event.done) return;
    }
  }
  throw new Problem(say("analysis-cut-off"), 0);
}
