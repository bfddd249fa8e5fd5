/**
 * The games that this browser keeps, in the IndexedDB database `parlour`. It is stored data: add to it, and change nothing.
 *
 * - `logs`: by a table's id, its entries. They are those of a server's log, so they hold hidden cards.
 * - `heads`: a `Head` for each table, which is all that a list needs.
 */

/** @import { Change, Head, Stored } from "parlour/offline" */

/** The database has failed, and nothing was stored. */
export class StorageError extends Error {
  /** @param {import("parlour/offline").StorageFault} fault */
  constructor(fault) {
    super(`storage: ${fault}`);
    this.fault = fault;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

async function open() {
  const request = indexedDB.open("parlour", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("logs");
    request.result.createObjectStore("heads", { keyPath: "id" });
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** The stores, within one transaction. */
export class Stores {
  #logs;
  #heads;

  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.#logs = transaction.objectStore("logs");
    this.#heads = transaction.objectStore("heads");
  }

  /** @returns {Promise<Head[]>} */
  heads() {
    return result(this.#heads.getAll());
  }

  /** @param {string} id @returns {Promise<Stored | undefined>} */
  async table(id) {
    const [log, head] = await Promise.all([result(this.#logs.get(id)), result(this.#heads.get(id))]);
    return log && { id, log, up: head.up };
  }

  /** @param {Change} change */
  async append({ head, from, entries }) {
    const log = (await result(this.#logs.get(head.id))) ?? [];
    if (log.length !== from) return;
    this.#logs.put([...log, ...entries], head.id);
    this.#heads.put(head);
  }

  /** @param {string} id @param {number} up the table's time now */
  async noteTime(id, up) {
    const head = await result(this.#heads.get(id));
    if (head?.up < up) this.#heads.put({ ...head, up });
  }
}

/**
 * Does `work` in one transaction, which no other tab's can overlap, and gives its result once that is on the disk.
 * `work` may wait for nothing but the stores.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
export async function transact(mode, work) {
  const database = await (opening ??= open()).catch((error) => {
    opening = undefined;
    throw new StorageError(isFull(error) ? "full" : "denied");
  });
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const begun = (transaction = database.transaction(["logs", "heads"], mode, { durability: "strict" }));
    const stored = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const done = work(new Stores(begun));
    // Half of a change must not be stored.
    done.catch(() => begun.error || begun.abort());
    return (await Promise.all([done, stored]))[0];
  } catch (error) {
    // Safari closes the connection of a page that has slept.
    if (!transaction) opening = undefined;
    throw new StorageError(isFull(error) || isFull(transaction?.error) ? "full" : "other");
  }
}
