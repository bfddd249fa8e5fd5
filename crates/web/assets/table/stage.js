/** The board at a table: plays each snapshot's steps in order, and sends the player's actions. */

import { addressingAt, ruleBehind } from "../lib/address.js";
import { announce, hush, toastFailure } from "../lib/announcer.js";
import { get, Problem } from "../lib/api.js";
import { say } from "../lib/say.js";
import { settings } from "../lib/settings.js";
import { sound } from "../lib/sounds.js";
import { narrate, playerName } from "../lib/words.js";
import { Coach } from "./coach.js";
import { sinceLastTurn, stepsBetween } from "./facts.js";

/** @import { Step } from "parlour" */
/** @import { BoardModule, Scene } from "../boards/types.js" */
/** @import { Session, Snapshot } from "./session.js" */

/** Further behind than this, the board jumps ahead instead of playing catch-up. */
const MOST_ANIMATED = 8;
/** After an action people hand a shared screen on, whether or not the server has answered. */
const HANDOVER_MS = 600;

/** Dispatches `change` whenever what it shows has changed, and `play` when it starts to play steps. */
export class Stage extends EventTarget {
  /**
   * The action on its way to the server, or waiting to be confirmed.
   * @type {{action: string, confirming: boolean} | null}
   */
  pending = null;
  /**
   * The earlier position being looked at.
   * @type {{length: number, view: unknown} | null}
   */
  past = null;
  /**
   * The seat whose action has not been answered yet, even if its hand has been covered since.
   * @type {string | null}
   */
  sender = null;
  /** @type {Snapshot[]} */
  #queue = [];
  #playing = false;
  #turned = 0;
  #lookups = 0;
  #covers = 0;
  #session;
  #host;
  #module;

  /**
   * @param {Session} session
   * @param {HTMLElement} host
   * @param {BoardModule} module
   */
  constructor(session, host, module) {
    super();
    this.#session = session;
    this.#host = host;
    this.#module = module;
    this.inWords = module.inWords;
    /** The snapshot on the board, which trails the session's while steps are animated. */
    this.shown = session.latest;
    this.coach = new Coach(session, module.inWords, () => this.draw());
    this.board = this.#createBoard();
    session.addEventListener("change", () => {
      this.#queue.push(session.latest);
      void this.#play();
    });
    session.addEventListener("cover", () => this.#cover());
    addEventListener("settings", () => this.coach.follow(this.shown.table));
    this.coach.follow(this.shown.table);
  }

  /** Whether steps are being played, so that what is shown is about to change. */
  get isBusy() {
    return this.#playing || this.shown !== this.#session.latest;
  }

  /** How the rules' words are said of the people at this table. */
  get #address() {
    return addressingAt(this.shown.table);
  }

  /** @param {Step} step */
  narrate(step) {
    return narrate(step, this.#address);
  }

  /** Draws the board, unless it is busy showing an action, and tells the rest of the page. */
  draw() {
    if (this.#playing) return;
    if (!this.pending) this.board.show(this.#scene());
    this.#host.dataset.seq = String(this.shown.table.seq);
    this.dispatchEvent(new Event("change"));
  }

  /** Brings the next seat's side to the bottom. */
  turn() {
    this.#turned++;
    this.draw();
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#host.querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
  }

  /**
   * Shows the position after `length` actions; with all of them, the game as it stands.
   * @param {number} length
   */
  async lookBack(length) {
    const [lookup, { table, steps }] = [++this.#lookups, this.shown];
    try {
      const past =
        length < table.length ? { length, view: (await get(this.#session.route(`views/${length}`))).view } : null;
      if (lookup !== this.#lookups) return;
      this.past = past;
      if (this.pending?.confirming) this.pending = null;
      if (length > 0) announce(this.narrate(steps[length - 1]));
      this.draw();
    } catch (error) {
      toastFailure(error);
    }
  }

  /**
   * Plays `action`, or first asks whether to if the player likes to be asked.
   * @param {string} action
   */
  choose(action) {
    if (this.pending && !this.pending.confirming) return;
    this.pending = { action, confirming: true };
    if (settings.confirm) this.dispatchEvent(new Event("change"));
    else this.confirm();
  }

  confirm() {
    if (this.pending) this.submit(this.pending.action).catch(toastFailure);
  }

  cancel() {
    this.pending = null;
    this.draw();
  }

  /**
   * Sends `action` as an answer to the position shown. A refusal is thrown, and the board takes the action back.
   * @param {string} action
   */
  async submit(action) {
    const pending = (this.pending = { action, confirming: false });
    const { seq, seat } = this.shown.table;
    this.sender = seat;
    this.dispatchEvent(new Event("change"));
    const covers = this.#covers;
    const handover = setTimeout(() => this.pending === pending && this.#session.cover(), HANDOVER_MS);
    try {
      await this.#session.ask({ type: "action", seq, action, ...(seat && { seat }) });
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 422 || !error.refusal) throw error;
      // A rule's reason may name a card.
      const why = covers === this.#covers ? ruleBehind(error.refusal, this.#address) : say("acting-refused");
      throw new Problem(why, error.status);
    } finally {
      clearTimeout(handover);
      this.sender = null;
      if (this.pending === pending) this.cancel();
      else if (covers !== this.#covers) this.draw();
    }
  }

  /** @param {string} action one that is not legal */
  async #explain(action) {
    const { board, shown } = this;
    if (!shown.table.seat || shown.table.state !== "live") return;
    if (this.past) return board.explain(action, say("acting-in-the-past"));
    const asked = get(this.#session.route("objection", action));
    const why = await asked.then(
      ({ reason, message }) => message && ruleBehind({ clause: reason ?? "", message }, this.#address),
      () => say("acting-not-allowed"),
    );
    if (why && board === this.board) board.explain(action, why);
  }

  /** Goes over to the spectator's view at once, whatever the board was doing. */
  #cover() {
    this.#covers++;
    this.#lookups++;
    [this.#queue, this.#playing, this.past, this.shown] = [[], false, null, this.#session.latest];
    this.#changeHands();
    this.coach.follow(this.shown.table);
    this.draw();
  }

  #createBoard() {
    return this.#module.createBoard(this.#host, {
      onAction: (action) => this.choose(action),
      onRefused: (action) => void this.#explain(action),
      onPreview: (action) => void this.coach.weigh(action),
      announce,
      sound,
    });
  }

  /** @returns {Scene} */
  #scene() {
    const { table, steps } = this.shown;
    const names = Object.fromEntries(table.seats.map((seat) => [seat.seat, playerName(seat)]));
    // People round one screen sit still, as round a board; with cards, the screen is handed on.
    const own =
      (this.#session.game.cards && (table.seat ?? table.mine.find((seat) => seat === table.to_act))) || table.mine[0];
    const place = Math.max(
      0,
      table.seats.findIndex(({ seat }) => seat === own),
    );
    const bottom = table.seats[(place + this.#turned) % table.seats.length].seat;
    if (this.past)
      return { view: this.past.view, legal: [], bottom, names, marked: steps.slice(0, this.past.length).slice(-1) };
    const marked = sinceLastTurn(steps, table.seat ?? table.to_act ?? steps.at(-1)?.seat ?? null);
    return { view: table.view, legal: table.legal, guide: table.guide, bottom, names, marked, ...this.coach.help() };
  }

  async #play() {
    if (this.#playing) return;
    for (let next; (next = this.#queue.shift());) {
      const covers = this.#covers;
      this.#playing = true;
      // A board that fails to animate must still arrive at the position.
      await this.#advance(next).catch(reportError);
      if (covers !== this.#covers) return;
      this.#playing = false;
      this.shown = next;
      this.coach.follow(next.table);
      this.draw();
    }
  }

  /** @param {Snapshot} next */
  async #advance(next) {
    const [before, after] = [this.shown.table, next.table];
    if (before.seq === after.seq && before.seat === after.seat) return;
    const wasAway = this.past !== null;
    this.past = null;
    this.#lookups++;
    if (before.seat !== after.seat && this.#session.game.cards) return this.#changeHands();
    const steps = stepsBetween(this.shown, next);
    // Somebody else's action, such as a joker, may have overtaken the one that the board is showing.
    const overtaken = this.pending !== null && (this.pending.confirming || steps?.[0]?.seat !== before.seat);
    this.pending = null;
    if (wasAway || overtaken) this.board.show(this.#scene());
    const { board } = this;
    if (!after.hurried) this.dispatchEvent(new Event("play"));
    for (const step of after.hurried ? [] : (steps?.slice(-MOST_ANIMATED) ?? [])) {
      if (board !== this.board) return;
      announce(this.narrate(step));
      if (!document.hidden && this.#session.table.length - before.length <= MOST_ANIMATED) await board.animate(step);
    }
  }

  /** A new board and a silent announcer, so that nothing of the last hand stays in the page. */
  #changeHands() {
    this.pending = null;
    this.board.destroy();
    this.#host.replaceChildren();
    this.board = this.#createBoard();
    hush();
    for (const dialog of document.querySelectorAll("dialog[data-secret]")) dialog.remove();
  }
}
