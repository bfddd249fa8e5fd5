// A page's requests, answered here in place of a server.

import { callFor, callStored, instance, refuse, tableNow } from "./calls.js";
import { transact } from "./database.js";
import { networks } from "./module.js";
import { search } from "./searches.js";

/** @import { Answer, Request } from "parlour/offline" */

const SEARCHES = ["hint", "lines", "review", "judge"];
/** What follows a table's id in the routes that ask no bot and no coach. */
const PLAIN = [undefined, "record", "views", "objection"];

/**
 * @param {Request} request
 * @param {Uint8Array} body
 * @param {AbortSignal} signal
 * @param {(json: string) => void} onEvent
 * @returns {Promise<Pick<Answer, "status" | "body">>}
 */
export async function answer(request, body, signal, onEvent) {
  const job = /** @type {const} */ ({ type: "request", ...request });
  const [first, id, part] = request.path;
  const isSearch = request.method === "POST" && SEARCHES.includes(request.path.at(-1) ?? "") && first !== "lessons";
  try {
    if (first === "my-games") {
      const heads = await transact("readonly", (stores) => stores.heads());
      // A first visit need not wait for the module.
      return heads.length === 0
        ? { status: 200, body: "[]" }
        : (await instance()).call(callFor({ type: "list", heads }));
    }
    if (isSearch) {
      const table = first === "tables" ? await transact("readonly", (stores) => tableNow(stores, id)) : undefined;
      return await search(callFor(job, table), body, signal, onEvent);
    }
    if (first !== "tables" || !PLAIN.includes(part)) (await instance()).networks = await networks();
    if (first === "tables") return await callStored(id ? "readonly" : "readwrite", id, job, body);
    return (await instance()).call(callFor(job), body);
  } catch (error) {
    return refuse(error, job);
  }
}
