/** A table's socket, which comes back by itself after a drop or a sleep. */

import { Problem } from "../lib/api.js";

const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_RETRY_MS = 4000;
const OFFLINE = "You are offline just now. Try again once the connection is back.";

/**
 * @typedef {object} Listener
 * @property {() => string} path where to connect, asked anew each time
 * @property {(message: any) => void} onTable
 * @property {() => void} onOpen
 * @property {(code: number) => void} onClose
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (value: void) => void, reject: (problem: Problem) => void}>} */
  #unanswered = new Map();
  #listener;
  #sent = 0;
  #failures = 0;
  #stopped = false;
  #retry = 0;
  #deadline = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const check = () => (this.#socket ? this.#ping() : this.open());
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("online", check);
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("pagehide", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  /** Connects, in place of any socket so far. */
  open() {
    this.#hangUp();
    if (this.#stopped) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#listener.path());
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.#listener.onOpen();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
  }

  /** Hangs up for good. */
  stop() {
    this.#stopped = true;
    this.#hangUp();
  }

  /**
   * Sends what needs no answer, if the line is up.
   * @param {object} message
   */
  tell(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  /**
   * Sends a command. It settles after the table that shows its effect has arrived.
   * @param {object} command
   * @returns {Promise<void>}
   */
  ask(command) {
    const id = ++this.#sent;
    return new Promise((resolve, reject) => {
      if (this.tell({ ...command, id })) this.#unanswered.set(id, { resolve, reject });
      else reject(new Problem(OFFLINE, 0));
    });
  }

  #ping() {
    this.tell({ type: "ping" });
  }

  /** A dead line is silent rather than closed, so silence after a question counts as a drop. */
  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lost(1006), PATIENCE_MS * (1 + Math.min(this.#failures, 3)));
  }

  /** @param {any} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = this.#failures = 0;
    if (message.type === "table") this.#listener.onTable(message);
    const asker = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (message.type === "error") asker?.reject(new Problem(message.detail, message.status));
    else asker?.resolve();
  }

  /** @param {number} code */
  #lost(code) {
    this.#hangUp();
    // The random part keeps a restarted server from meeting every browser in the same instant.
    const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.75 + Math.random() / 2);
    this.#retry = setTimeout(() => this.open(), pause);
    this.#listener.onClose(code);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    const cutOff = new Problem("The connection dropped. The table will show whether that got through.", 0);
    for (const { reject } of this.#unanswered.values()) reject(cutOff);
    this.#unanswered.clear();
  }
}
