// The table that the page shows: its socket, its clock and its bots.

import { callFor, callStored, news, refuse, runClock, tableNow } from "./calls.js";
import { transact } from "./database.js";
import { prepare, search } from "./searches.js";

/** @import { Answer, Job } from "parlour/offline" */
/** @import { FromSocket } from "parlour/worker" */

const DELETED = 4404;
const TRY_AGAIN = 1013;
/** How soon something that could not be stored is tried again. */
const RETRY_MS = 5000;
/** How often a running clock is noted, which is the most that a reload gives back. */
const NOTE_MS = 1000;

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
const sleep = (/** @type {number} */ milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {OpenTable | undefined} */
let open;

export class OpenTable {
  #id;
  #port;
  #closing = new AbortController();
  /** One thing at a time, so that the page hears of them in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #thinking = { turn: "null", stop: new AbortController() };

  /**
   * Takes the place of any other, since a page has one table.
   * @param {string} id
   * @param {Record<string, string>} query
   * @param {MessagePort} port brings each message as text, and null to close
   */
  constructor(id, query, port) {
    open?.close();
    open = this;
    this.#id = id;
    this.#port = port;
    runClock(id);
    port.onmessage = ({ data }) => (data === null ? this.close() : this.#then(() => this.#receive(data)));
    const onNews = (/** @type {MessageEvent} */ { data }) => data === id && this.#then(() => this.#tell());
    news.addEventListener("message", onNews, { signal: this.#closing.signal });
    this.#then(async () => {
      if (!this.#isGood(await callStored("readonly", id, { type: "open", query }))) return;
      this.#post({ type: "open" });
      await this.#tell();
    });
  }

  close() {
    if (this.#closing.signal.aborted) return;
    this.#closing.abort();
    this.#thinking.stop.abort();
    clearTimeout(this.#timer);
    runClock();
  }

  /** @param {FromSocket} message */
  #post(message) {
    if (!this.#closing.signal.aborted) this.#port.postMessage(message);
  }

  /** The page connects again after any close but that of a missing table. @param {number} code */
  #hangUp(code) {
    this.#post({ type: "close", code });
    this.close();
  }

  /** @param {Answer} answer */
  #isGood({ status }) {
    if (status >= 400) this.#hangUp(status === 404 ? DELETED : TRY_AGAIN);
    return status < 400 && !this.#closing.signal.aborted;
  }

  /** @template T @param {() => Promise<T>} work */
  #then(work) {
    const done = this.#queue.then(() => (this.#closing.signal.aborted ? undefined : work()));
    return (this.#queue = done.catch(() => void this.#hangUp(TRY_AGAIN)));
  }

  /** @param {string} text */
  async #receive(text) {
    const reply = await callStored("readwrite", this.#id, { type: "send" }, encode(text));
    await this.#tell();
    this.#post({ type: "message", text: reply.body });
  }

  /** Tells the page what is new, and sees to whatever the table waits for. */
  async #tell() {
    const answer = await callStored("readonly", this.#id, { type: "tell" });
    if (!this.#isGood(answer)) return;
    if (answer.body) this.#post({ type: "message", text: answer.body });
    this.#watchClock(answer.wait === null ? Infinity : performance.now() + answer.wait);
    const turn = JSON.stringify(answer.bots);
    if (turn === this.#thinking.turn) return void prepare();
    this.#thinking.stop.abort();
    const { signal } = (this.#thinking = { turn, stop: new AbortController() }).stop;
    if (answer.bots) void this.#askBots(signal);
  }

  /** @param {number} due when something falls due, by this worker's time */
  #watchClock(due) {
    clearTimeout(this.#timer);
    if (due === Infinity) return;
    const tick = async () => {
      if (performance.now() >= due)
        return (await this.#change({ type: "settle" })) || this.#watchClock(performance.now() + RETRY_MS);
      this.#watchClock(due);
      const note = transact("readwrite", async (stores) =>
        stores.noteTime(this.#id, (await tableNow(stores, this.#id))?.up ?? 0),
      );
      // If storage has failed, the next action will say so.
      await note.catch(() => {});
    };
    this.#timer = setTimeout(() => this.#then(tick), Math.min(NOTE_MS, due - performance.now() + 1));
  }

  /**
   * Does what nobody has asked for, so that a failure has to be told apart.
   * @param {Job} job
   * @param {string} [body]
   */
  async #change(job, body = "") {
    const answer = await callStored("readwrite", this.#id, job, encode(body));
    if (answer.status < 400) await this.#tell();
    else this.#post({ type: "trouble", problem: answer.body });
    return answer.status < 400;
  }

  /** Has the bots think and act, until that is stored or the game has moved on. @param {AbortSignal} signal */
  async #askBots(signal) {
    for (; !signal.aborted; await sleep(RETRY_MS)) {
      try {
        const table = await transact("readonly", (stores) => tableNow(stores, this.#id));
        const { status, body, wait } = await search(callFor({ type: "think" }, table), undefined, signal);
        if (status >= 400 || !body) return;
        await sleep(wait ?? 0);
        if (await this.#then(async () => signal.aborted || this.#change({ type: "act" }, body))) return;
      } catch (error) {
        if (!signal.aborted) this.#post({ type: "trouble", problem: (await refuse(error, { type: "think" })).body });
      }
    }
  }
}
