// The sixteen faces to choose from, beside the board or under it, and never over it.

import { h, plainButton, set } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { hasKeyboard, whenWeighed } from "../common/focus.js";
import { icon } from "../common/stage.js";
import { faceName, facesFrom } from "./faces.js";
import { look } from "./look.js";

/** The narrowest margin, in pixels, in which the picker fits beside the board. */
const MARGIN = 190;

export class Picker {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #faces = h("div", { class: "picker-faces" });
  #words = h("p", { role: "status" });
  #bottom = "";
  #square = "";
  #touched = false;

  /** @param {import("../common/stage.js").Stage} stage
   * @param {{weigh: (face: string) => void, pick: (face: string, touched: boolean) => void, confirm: () => void, cancel: () => void}} hooks */
  constructor(stage, hooks) {
    this.stage = stage;
    this.hooks = hooks;
    this.confirm = plainButton(
      { class: "board-button", "data-confirm": "", "data-primary": "" },
      hooks.confirm,
      say("maze-place"),
    );
    const cancel = plainButton({ class: "board-button", "data-cancel": "" }, hooks.cancel, say("cancel"));
    const foot = h("div", { class: "picker-foot" }, this.#words, this.confirm, cancel);
    this.root = h("div", { class: "picker", role: "group", hidden: "" }, this.#faces, foot);
    stage.frame.append(this.root);
    this.#faces.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    this.#faces.addEventListener("keydown", (event) => this.#step(event));
  }

  /** @param {{square: string, bottom: string, words: string, face: string | null, faces: string[], confirming: boolean}} state */
  show({ square, bottom, words, face, faces, confirming }) {
    if (bottom !== this.#bottom) this.#lay(bottom);
    const opening = this.root.hidden;
    set(this.root, { hidden: null, "aria-label": say("maze-picker", { square }) });
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.confirm.hidden = !confirming;
    for (const each of this.#buttons) {
      each.toggleAttribute("data-weighed", each.dataset.face === face);
      each.disabled = !faces.includes(each.dataset.face ?? "");
    }
    if (opening || square !== this.#square) this.#place(square);
    // Not at once: the focus weighs a face, which draws the board again.
    if (opening && hasKeyboard(this.stage.root))
      queueMicrotask(() => this.#buttons.find((each) => !each.disabled)?.focus());
  }

  hide() {
    if (this.root.contains(document.activeElement) && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    this.root.hidden = true;
  }

  /** Beside the board, level with the square, if the screen has room there. @param {string} square */
  #place(square) {
    this.#square = square;
    const frame = this.stage.frame.getBoundingClientRect();
    const margin = document.documentElement.clientWidth - frame.right;
    this.root.toggleAttribute("data-beside", margin >= MARGIN);
    this.root.style.setProperty("--margin", `${margin}px`);
    const height = this.root.offsetHeight;
    const place = this.stage.spaces.get(square)?.getBoundingClientRect() ?? frame;
    const top = Math.max(Math.min(place.top - height / 3, frame.bottom - height), frame.top);
    this.root.style.setProperty("--top", `${top - frame.top}px`);
    this.root.style.setProperty("--frame-height", `${frame.height}px`);
    this.root.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} bottom */
  #lay(bottom) {
    this.#bottom = bottom;
    this.#buttons = facesFrom(bottom).map((face) => {
      const attributes = { "data-face": face, "aria-label": faceName(face) };
      const each = plainButton(
        attributes,
        () => this.hooks.pick(face, this.#touched),
        icon(look, `barragoon:${face}`, bottom),
      );
      whenWeighed(each, (resting) => resting && this.hooks.weigh(face));
      return each;
    });
    this.#faces.replaceChildren(...this.#buttons);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    this.#touched = false;
    const columns = this.root.hasAttribute("data-beside") ? 4 : 8;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    const count = this.#buttons.length;
    this.#buttons[(this.#buttons.findIndex((each) => each === event.target) + step + count) % count].focus();
    event.preventDefault();
    event.stopPropagation();
  }
}
