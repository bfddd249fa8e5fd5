// The sixteen faces to choose from, laid over the end of the board that is far from the square.

import { button, hasKeyboard, html, set, whenWeighed } from "../shared/dom.js";
import { icon } from "../shared/stage.js";
import { faceName, facesFrom } from "./faces.js";
import { look } from "./look.js";

const COLUMNS = 8;
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

export class Picker {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #faces = html("div", { class: "picker-faces" });
  #words = html("p", {});
  #bottom = "";
  #touched = false;

  /** @param {{weigh: (face: string) => void, pick: (face: string, touched: boolean) => void, confirm: () => void, cancel: () => void}} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    this.confirm = button({ class: "board-button", "data-confirm": "", "data-primary": "" }, hooks.confirm, "Place");
    const cancel = button({ class: "board-button", "data-cancel": "" }, hooks.cancel, "Cancel");
    const foot = html("div", { class: "picker-foot" }, this.#words, this.confirm, cancel);
    this.root = html("div", { class: "picker", role: "group", hidden: "" }, this.#faces, foot);
    this.#faces.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    this.#faces.addEventListener("keydown", (event) => this.#step(event));
  }

  /** @param {{square: string, bottom: string, side: "top" | "bottom", words: string, face: string | null, faces: string[], confirming: boolean}} state */
  show({ square, bottom, side, words, face, faces, confirming }) {
    if (bottom !== this.#bottom) this.#lay(bottom);
    const opening = this.root.hidden;
    set(this.root, { hidden: null, "data-side": side, "aria-label": `Face for ${square}` });
    this.#words.textContent = words;
    this.confirm.hidden = !confirming;
    for (const each of this.#buttons) {
      each.toggleAttribute("data-weighed", each.dataset.face === face);
      each.disabled = !faces.includes(each.dataset.face ?? "");
    }
    // Not at once: the focus weighs a face, which draws the board again.
    if (opening && hasKeyboard(this.root.parentElement ?? this.root)) queueMicrotask(() => this.#buttons.find((each) => !each.disabled)?.focus());
  }

  hide() {
    if (this.root.contains(document.activeElement) && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.root.hidden = true;
  }

  /** @param {string} bottom */
  #lay(bottom) {
    this.#bottom = bottom;
    this.#buttons = facesFrom(bottom).map((face) => {
      const attributes = { "data-face": face, "aria-label": faceName(face) };
      const each = button(attributes, () => this.hooks.pick(face, this.#touched), icon(look, `barragoon:${face}`, bottom));
      whenWeighed(each, (resting) => resting && this.hooks.weigh(face));
      return each;
    });
    this.#faces.replaceChildren(...this.#buttons);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    this.#touched = false;
    const step = ARROWS[event.key];
    if (!step) return;
    const count = this.#buttons.length;
    this.#buttons[(this.#buttons.findIndex((each) => each === event.target) + step + count) % count].focus();
    event.preventDefault();
    event.stopPropagation();
  }
}
