/**
 * Everything in one file, and back. Logs hold hidden cards, so the page gets the file only as a whole.
 *
 * The file is stored data. It is JSON: `{"format": "parlour-device", "version": 1, "tables": [{"id", "log"}], "kept": {}}`,
 * where `kept` has what lib/storage.js lists, as text by its key.
 */

import { callFor, instance, news, refuse } from "./calls.js";
import { transact } from "./database.js";

/** @import { Restored, Saved } from "parlour/worker" */

const FORMAT = "parlour-device";
const VERSION = 1;

/** @param {Record<string, string>} kept @returns {Promise<Saved>} */
export async function save(kept) {
  try {
    const stored = await transact("readonly", async (stores) =>
      Promise.all((await stores.heads()).map(({ id }) => stores.table(id))),
    );
    const tables = stored.map((table) => ({ id: table?.id, log: table?.log }));
    return {
      file: new Blob([JSON.stringify({ format: FORMAT, version: VERSION, tables, kept })], {
        type: "application/json",
      }),
    };
  } catch (error) {
    return { problem: (await refuse(error, { type: "settle" })).body };
  }
}

/** @param {any} table @returns {table is {id: string, log: string[]}} */
const isTable = (table) =>
  Array.isArray(table?.log) &&
  [table.id, ...table.log].every((text) => typeof text === "string" && !/\p{Surrogate}/u.test(text));

/** Adds what the file has to what is here. Doing it again changes nothing. @param {Blob} file @returns {Promise<Restored>} */
export async function restore(file) {
  const content = await new Response(file).json().catch(() => null);
  if (content?.format === FORMAT && content.version > VERSION) return { fault: "newer" };
  if (content?.format !== FORMAT || !Array.isArray(content.tables)) return { fault: "other" };
  const module = await instance();
  try {
    /** @type {string[]} */
    const good = [];
    await transact("readwrite", async (stores) => {
      for (const { id, log } of content.tables.filter(isTable)) {
        // A game that has gone another way here is given a second id.
        for (let name = id; name;) {
          const known = (await stores.table(name))?.log;
          const { status, body, changes } = module.call(callFor({ type: "restore", known }, { id: name, log, up: 0 }));
          if (status >= 400) break;
          for (const change of changes) await stores.append(change);
          if (!body) good.push(name);
          name = body;
        }
      }
    });
    for (const id of good) news.postMessage(id);
    return { count: good.length, damaged: content.tables.length - good.length, kept: Object(content.kept) };
  } catch (error) {
    return { problem: (await refuse(error, { type: "settle" })).body };
  }
}
