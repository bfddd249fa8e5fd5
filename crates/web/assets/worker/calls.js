// Calls into the module for one page, with the table that each is about.

import { StorageError, transact } from "./database.js";
import { compiled, Instance } from "./module.js";

/** @import { Answer, Call, Job, Stored } from "parlour/offline" */
/** @import { Stores } from "./database.js" */

/** What the page has last said of its reader. */
export const reader = { language: "", quick: false };

/** Tells this site's other tabs the id of each table that changes. */
export const news = new BroadcastChannel("parlour.tables");

/** @type {Instance | undefined} */
let own;

/** This worker's own instance of the module. */
export async function instance() {
  const module = await compiled();
  return (own ??= new Instance(module));
}

/** @param {Job} job @param {Stored} [table] @returns {Call} */
export const callFor = (job, table) => ({ job, table, ...reader, wall: Date.now() });

/** The table that the page shows: its time when this worker began to count, and the worker's own then.
 * @type {{id: string, up?: number, since: number} | undefined} */
let shown;

/** Starts a table's time, or with no `id` stops it. @param {string} [id] */
export const runClock = (id) => (shown = id ? { id, since: 0 } : undefined);

/**
 * A table with its time now. That runs only while a page shows the table, so a game waits for as long as it is put away.
 * @param {Stores} stores
 * @param {string} id
 */
export async function tableNow(stores, id) {
  const table = await stores.table(id);
  if (!table || shown?.id !== id) return table;
  const counted = (shown.up ?? -Infinity) + Math.round(performance.now() - shown.since);
  // Another tab may have counted further.
  if (counted < table.up) shown = { id, up: table.up, since: performance.now() };
  return { ...table, up: Math.max(counted, table.up) };
}

/**
 * Does a job about the table `id` and stores what it changes, all in one transaction. If that fails, the answer says why.
 * @param {IDBTransactionMode} mode
 * @param {string | undefined} id
 * @param {Job} job
 * @param {Uint8Array} [body]
 * @returns {Promise<Answer>}
 */
export async function callStored(mode, id, job, body) {
  const module = await instance();
  try {
    const answer = await transact(mode, async (stores) => {
      const answer = module.call(callFor(job, id ? await tableNow(stores, id) : undefined), body);
      for (const change of answer.changes) await stores.append(change);
      return answer;
    });
    for (const { head } of answer.changes) news.postMessage(head.id);
    return answer;
  } catch (error) {
    return refuse(error, job, body);
  }
}

/** The refusal of a job that `error` has stopped. @param {unknown} error @param {Job} job @param {Uint8Array} [body] */
export async function refuse(error, job, body) {
  const fault = error instanceof StorageError ? error.fault : "other";
  return (await instance()).call({ ...callFor(job), fault }, body);
}
