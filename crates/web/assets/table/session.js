/** This browser's copy of a table, kept current, and the way to act on it. */

import { toast, toastFailure } from "../lib/announcer.js";
import { get, Problem } from "../lib/api.js";
import { say } from "../lib/say.js";
import { sentences } from "../lib/words.js";
import { Connection } from "./connection.js";
import { keepsHandUp } from "./facts.js";

/** @import { About, Command, Game, History, PostView, Step, TableView } from "parlour" */

/**
 * The table at one moment, for one viewer. It never changes once made.
 * @typedef {{table: TableView, steps: Step[], messages: PostView[], receivedAt: number}} Snapshot
 */

/** @typedef {History & {table: TableView}} Update */

const UNSEATED = 4401;
const DELETED = 4404;

/**
 * @param {Pick<Snapshot, "steps" | "messages">} before
 * @param {Update} update
 * @returns {Snapshot}
 */
function apply(before, { from, steps: added, messages, table }) {
  const steps = [...before.steps.slice(0, from), ...added];
  for (const { reveals } of added) {
    if (reveals) steps[reveals.index] = { ...steps[reveals.index], action: reveals.action };
  }
  // A change of viewer sends everything again.
  const isNew = (/** @type {PostView} */ message) =>
    !before.messages.some(({ event, text }) => event === message.event && text === message.text);
  return { table, steps, messages: [...before.messages, ...messages.filter(isNew)], receivedAt: performance.now() };
}

/**
 * Dispatches `change` for each new snapshot, `cover` when a hand must leave the page at once, `line` when `online`
 * changes, and `gone` if the table is deleted.
 *
 * Where people share the screen and have cards, the socket only ever has the spectator's view. A hand is fetched when
 * its owner asks, and laid over that; so taking it away needs no server.
 */
export class Session extends EventTarget {
  online = true;
  #connection;
  /**
   * The viewer that was asked for and has yet to arrive; "any" leaves the choice to the server.
   * @type {string | undefined}
   */
  #wanted;
  /** The socket's own view. */
  #heard;
  /**
   * The hand that is up or on its way, on a shared screen.
   * @type {{seat: string, fetched: Promise<void>} | null}
   */
  #hand = null;

  /**
   * @param {Game} game
   * @param {About} server
   * @param {TableView & History} first the table with all its steps
   */
  constructor(game, server, first) {
    super();
    this.game = game;
    this.server = server;
    this.id = first.id;
    this.latest = this.#heard = apply({ steps: [], messages: [] }, { ...first, table: first });
    this.#connection = new Connection({
      path: () => `tables/${this.id}/events?guide=true${this.#resumption()}`,
      isUrgent: () => Boolean(this.table.clock?.running),
      onStall: () => this.#connection.tell({ type: "view", seat: this.#wanted ?? this.#heard.table.seat }),
      onTable: (update) => this.#receive(update),
      onOpen: () => this.#setOnline(true),
      onClose: (code) => void this.#closed(code),
    });
    this.#connection.open();
  }

  get table() {
    return this.latest.table;
  }

  /** Whether people with hidden cards take turns at this screen. */
  get isShared() {
    return this.game.cards && this.#heard.table.mine.length > 1;
  }

  /** How far the table's times have run on since it arrived. They stand still while the server may be down. */
  get elapsed() {
    return Math.max(0, Math.min(performance.now(), this.#connection.trustedUntil) - this.latest.receivedAt);
  }

  /** Whether the clocks shown are known to be right. */
  get isInTouch() {
    return performance.now() < this.#connection.trustedUntil;
  }

  /**
   * A route of this table, asked as the present viewer.
   * @template {string} Rest
   * @param {Rest} rest
   * @param {string} [action] the one that it is about
   * @returns {`tables/${string}/${Rest}?${string}`}
   */
  route(rest, action) {
    const query = new URLSearchParams({ seat: this.table.seat ?? "none", ...(action && { action }) });
    return `tables/${this.id}/${rest}?${query}`;
  }

  /**
   * Sends a command, as the viewer unless it names a seat. A refusal is thrown.
   * @param {Command & {seat?: string}} command
   */
  async ask(command) {
    await this.#connection.ask({ seat: this.table.seat ?? this.table.mine[0], ...command });
    await this.#hand?.fetched;
  }

  /**
   * Sends a command and shows any refusal.
   * @param {Command & {seat?: string}} command
   * @returns {Promise<boolean>} whether it was carried out
   */
  async send(command) {
    try {
      await this.ask(command);
      return true;
    } catch (error) {
      toastFailure(error);
      return false;
    }
  }

  /** @param {string} seat whose owner asks to see their cards on a shared screen */
  showHand(seat) {
    const fetched = get(`tables/${this.id}?from=0&guide=true&seat=${seat}`).then(
      (table) => {
        if (this.#hand !== hand) return;
        // The game may have moved on since it was asked for, and the socket not have said so yet.
        if (keepsHandUp(seat, this.#heard.table, table))
          this.#show(apply(this.#heard, { ...table, table, messages: [] }));
        else this.cover();
      },
      (error) => {
        if (this.#hand !== hand) return;
        this.cover();
        toastFailure(error);
      },
    );
    const hand = { seat, fetched };
    this.#hand = hand;
  }

  /** Takes any hand off a shared screen. */
  cover() {
    if (!this.#hand) return;
    this.#hand = null;
    this.latest = this.#heard;
    this.dispatchEvent(new Event("cover"));
  }

  /** @param {string | null} seat one of this browser's, or null for the spectator's view */
  viewAs(seat) {
    if ((this.#wanted ?? this.#heard.table.seat ?? "none") === (seat ?? "none")) return;
    this.#wanted = seat ?? "none";
    if (!this.#connection.tell({ type: "view", seat })) this.#connection.open();
  }

  /** Starts afresh, after this browser has gained or lost a seat. */
  reseat() {
    this.#wanted = "any";
    this.#connection.open();
  }

  #resumption() {
    if (this.#wanted === "any") return "";
    if (this.#wanted) return `&seat=${this.#wanted}`;
    return `&seat=${this.#heard.table.seat ?? "none"}&event=${this.#heard.table.event}`;
  }

  /** @param {Update} update */
  #receive(update) {
    if (this.#wanted === "any" || this.#wanted === (update.table.seat ?? "none")) this.#wanted = undefined;
    const { table } = update;
    if (this.#hand && !keepsHandUp(this.#hand.seat, this.#heard.table, table)) this.cover();
    this.#heard = apply(this.#heard, update);
    if (this.#hand) return this.showHand(this.#hand.seat);
    if (this.isShared && table.seat !== null) return this.viewAs(null);
    // Another tab may have sat down while this one watched.
    if (!this.#wanted && table.seat === null && table.mine.length === 1) this.viewAs(table.mine[0]);
    this.#show(this.#heard);
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    this.latest = snapshot;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    if (!online) this.cover();
    this.dispatchEvent(new Event("line"));
  }

  /** @param {number} code */
  async #closed(code) {
    if (code === UNSEATED) return this.#unseated();
    if (code === DELETED) return this.#gone();
    const wasOffline = !this.online;
    this.#setOnline(false);
    if (!wasOffline) return;
    // A browser does not say why a socket was refused, but a plain request does.
    const seat = this.#wanted === "any" ? "none" : (this.#wanted ?? this.#heard.table.seat ?? "none");
    const refusal = await get(`tables/${this.id}?seat=${seat}`).catch((error) => error);
    if (this.online || !(refusal instanceof Problem)) return;
    if (refusal.status === 404) this.#gone();
    else if ([401, 403].includes(refusal.status) && this.#wanted !== "any") this.#unseated();
  }

  #unseated() {
    toast(sentences([say("line-unseated"), this.table.state !== "waiting" && say("line-unseated-why")]));
    this.reseat();
  }

  #gone() {
    this.#connection.stop();
    this.dispatchEvent(new Event("gone"));
  }
}
