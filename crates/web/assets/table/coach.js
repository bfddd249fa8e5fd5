/** Hints, overlays and previews, where the table allows them. An answer that comes too late is dropped. */

import { announce, toast, toastFailure } from "../lib/announcer.js";
import { get, post } from "../lib/api.js";
import { say } from "../lib/say.js";
import { settings } from "../lib/settings.js";

/** @import { TableView } from "parlour" */
/** @import { Scene } from "../boards/types.js" */
/** @import { Session } from "./session.js" */

export class Coach {
  /** @type {string | null} */
  hint = null;
  thinking = false;
  /** @type {unknown} */
  #overlay;
  /** @type {unknown} */
  #preview;
  /** @type {string | null} */
  #weighed = null;
  /** @type {{seq?: number, seat?: string | null, overlaid?: boolean}} */
  #subject = {};
  #session;
  #inWords;
  #onChange;

  /**
   * @param {Session} session
   * @param {(action: string) => string} inWords
   * @param {() => void} onChange
   */
  constructor(session, inWords, onChange) {
    this.#inWords = inWords;
    this.#session = session;
    this.#onChange = onChange;
  }

  /** @returns {Partial<Scene>} */
  help() {
    return {
      overlay: this.#overlay,
      preview: this.#preview,
      arrows: this.hint ? [{ action: this.hint, kind: "hint" }] : [],
    };
  }

  /** @param {TableView} table the table that the board shows */
  follow({ seq, seat, can }) {
    const overlaid = settings.overlay && seat !== null && can.includes("hint");
    const before = this.#subject;
    const moved = before.seq !== seq || before.seat !== seat;
    if (!moved && before.overlaid === overlaid) return;
    const subject = (this.#subject = { seq, seat, overlaid });
    if (moved) this.hint = null;
    this.#preview = undefined;
    this.#weighed = null;
    // The last overlay stays for the moment that the next takes, so that the board does not blink.
    if (!overlaid || before.seat !== seat) this.#overlay = undefined;
    if (overlaid) void this.#fetchOverlay(subject);
    else if (!moved) this.#onChange();
  }

  async askForHint() {
    if (this.thinking) return;
    this.thinking = true;
    this.#onChange();
    const { seat } = this.#subject;
    try {
      const { seq, action } = await post(this.#session.route("hint"), {});
      if (seq !== this.#subject.seq || seat !== this.#subject.seat) return;
      this.hint = action;
      if (action) announce(say("acting-hint", { action: this.#inWords(action) }));
      else toast(say("acting-wait"));
    } catch (error) {
      toastFailure(error);
    } finally {
      this.thinking = false;
      this.#onChange();
    }
  }

  /** @param {string | null} action the one that the player is weighing */
  async weigh(action) {
    if (!this.#subject.overlaid || action === this.#weighed) return;
    this.#weighed = action;
    const answer = await (action ? get(this.#session.route("preview", action)).catch(() => null) : null);
    if (action !== this.#weighed) return;
    this.#preview = answer?.seq === this.#subject.seq ? answer?.preview : undefined;
    this.#onChange();
  }

  /** @param {{seq: number}} subject */
  async #fetchOverlay(subject) {
    const answer = await get(this.#session.route("overlay")).catch(() => null);
    if (subject !== this.#subject) return;
    this.#overlay = answer?.seq === subject.seq ? answer.overlay : undefined;
    this.#onChange();
  }
}
