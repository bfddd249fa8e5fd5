// A page's requests, answered here in place of a server.

import { callFor, callStored, instance, refuse, tableNow } from "./calls.js";
import { transact } from "./database.js";
import { search } from "./searches.js";

/** @import { Answer, Request } from "parlour/offline" */

const SEARCHES = ["hint", "lines", "review", "judge"];

/**
 * @param {Request} request
 * @param {Uint8Array} body
 * @param {AbortSignal} signal
 * @param {(json: string) => void} onEvent
 * @returns {Promise<Pick<Answer, "status" | "body">>}
 */
export async function answer(request, body, signal, onEvent) {
  const job = /** @type {const} */ ({ type: "request", ...request });
  const [first, id] = request.path;
  const isSearch = request.method === "POST" && SEARCHES.includes(request.path.at(-1) ?? "") && first !== "lessons";
  try {
    if (first === "my-games") {
      const heads = await transact("readonly", (stores) => stores.heads());
      // A first visit need not wait for the module.
      return heads.length === 0 ? { status: 200, body: "[]" } : (await instance())(callFor({ type: "list", heads }));
    }
    if (isSearch) {
      const table = first === "tables" ? await transact("readonly", (stores) => tableNow(stores, id)) : undefined;
      return await search(callFor(job, table), body, signal, onEvent);
    }
    if (first === "tables") return await callStored(id ? "readonly" : "readwrite", id, job, body);
    return (await instance())(callFor(job), body);
  } catch (error) {
    return refuse(error, job);
  }
}
