/** A table's socket, which comes back by itself after a drop or a sleep. */

import { DeviceSocket } from "../device/socket.js";
import { Problem, requestKey } from "../lib/api.js";
import { say } from "../lib/say.js";
import { IS_STATIC } from "../lib/site.js";

/** @import { Outgoing } from "parlour" */

const PING_MS = 10_000;
/** While a clock runs, the page must learn soon that the server has gone quiet. */
const URGENT_PING_MS = 2000;
const PATIENCE_MS = 6000;
const LONGEST_RETRY_MS = 4000;
/** How long a command is held for the line to come back. After that its sender may no longer mean it. */
const HOLD_MS = 30_000;
const NOT_SENT = say("line-not-sent");
const NOT_ANSWERED = say("line-not-answered");

/**
 * @typedef {object} Listener
 * @property {() => string} path where to connect after `/api/`, asked anew each time
 * @property {() => boolean} isUrgent whether a clock is running
 * @property {(message: Extract<Outgoing, {type: "table"}>) => void} onTable
 * @property {() => void} onStall the line has answered again after a silence
 * @property {() => void} onOpen
 * @property {(code: number) => void} onClose
 */

export class Connection {
  /** @type {WebSocket | DeviceSocket | undefined} */
  #socket;
  /** @type {Map<number, {meaning: string, answer: Promise<void>, message: object, wasSent: boolean, settle: (problem?: Problem) => void}>} */
  #unanswered = new Map();
  #listener;
  #sent = 0;
  #failures = 0;
  #stopped = false;
  #retry = 0;
  #deadline = 0;
  #heardAt = performance.now();
  #lostAt = Infinity;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const check = () => (this.#socket ? this.#ping() : this.open());
    setInterval(() => {
      if (listener.isUrgent() || performance.now() - this.#heardAt >= PING_MS) this.#ping();
    }, URGENT_PING_MS);
    addEventListener("online", check);
    addEventListener("pageshow", (event) => event.persisted && this.open());
    addEventListener("pagehide", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) check();
      // On the device, a table's time runs only while it is in sight.
      else if (IS_STATIC) this.#hangUp();
    });
  }

  /** The moment up to which the server can be taken to have run. */
  get trustedUntil() {
    return Math.min(this.#lostAt, this.#heardAt + (this.#listener.isUrgent() ? 2 * URGENT_PING_MS : 2 * PING_MS));
  }

  /** Connects, in place of any socket so far. */
  open() {
    this.#hangUp();
    if (this.#stopped || (IS_STATIC && document.hidden)) return;
    const route = this.#listener.path();
    const socket = IS_STATIC
      ? new DeviceSocket(route)
      : new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/${route}`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      this.#listener.onOpen();
      for (const held of this.#unanswered.values()) held.wasSent = this.tell(held.message) || held.wasSent;
    };
    socket.onmessage = (/** @type {{data: string}} */ { data }) => this.#receive(JSON.parse(data));
    socket.onclose = (/** @type {{code: number}} */ { code }) => this.#lost(code);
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
   * Sends a command, now or as soon as the line is up, and again after a drop: under its key it is done only once. It
   * settles after the table that shows its effect has arrived. Asking again before that adds nothing.
   * @param {object} command
   * @returns {Promise<void>}
   */
  ask(command) {
    const meaning = JSON.stringify(command);
    const same = [...this.#unanswered.values()].find((held) => held.meaning === meaning);
    if (same) return same.answer;
    const id = ++this.#sent;
    const message = { ...command, id, key: requestKey() };
    /** @type {(problem?: Problem) => void} */
    let settle = () => {};
    /** @type {Promise<void>} */
    const answer = new Promise((resolve, reject) => {
      const patience = setTimeout(() => settle(new Problem(held.wasSent ? NOT_ANSWERED : NOT_SENT, 0)), HOLD_MS);
      settle = (problem) => {
        clearTimeout(patience);
        this.#unanswered.delete(id);
        if (problem) reject(problem);
        else resolve();
      };
    });
    const held = { meaning, answer, message, wasSent: this.tell(message), settle };
    this.#unanswered.set(id, held);
    return answer;
  }

  #ping() {
    this.tell({ type: "ping" });
  }

  /** A dead line is silent rather than closed, so silence after a question counts as a drop. */
  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lost(1006), PATIENCE_MS * (1 + Math.min(this.#failures, 3)));
  }

  /** @param {Outgoing} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = this.#failures = 0;
    const stalled = message.type === "pong" && performance.now() > this.trustedUntil;
    // Only a table says how much of a silence the clocks were charged for.
    if (stalled) this.#lostAt = this.trustedUntil;
    if (message.type === "table") this.#lostAt = Infinity;
    this.#heardAt = performance.now();
    if (stalled) this.#listener.onStall();
    if (message.type === "table") this.#listener.onTable(message);
    const problem =
      message.type === "error" ? new Problem(message.shown.sentence, message.status, message.shown) : undefined;
    if ("id" in message) this.#unanswered.get(Number(message.id))?.settle(problem);
  }

  /** @param {number} code */
  #lost(code) {
    this.#lostAt = Math.min(this.trustedUntil, performance.now());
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
  }
}
