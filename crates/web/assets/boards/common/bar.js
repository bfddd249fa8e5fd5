// The line under a board: how to go on, and buttons for what has no space of its own.

import { h, plainButton } from "../../lib/dom.js";

/** @import { Attributes } from "../../lib/dom.js" */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {Attributes} attributes
 * @property {() => void} onClick
 * @property {() => Node} [icon]
 */

/** @typedef {{words: string, offers?: Offer[]}} Prompt */

export class Bar {
  #words = h("p", { class: "board-words" });
  #offers = h("div", { class: "board-offers" });
  #shown = "";
  /** @type {Offer[]} */
  #current = [];
  root = h("div", { class: "board-bar" }, this.#words, this.#offers);

  /** @param {Prompt} prompt @param {string} [refusal] what to say in place of its words */
  show({ words, offers = [] }, refusal) {
    if (this.#words.textContent !== (refusal ?? words)) this.#words.textContent = refusal ?? words;
    this.#words.toggleAttribute("data-refused", Boolean(refusal));
    this.#current = offers;
    // Buttons are kept while they say the same, so that neither focus nor a click is lost.
    const shown = JSON.stringify(offers);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const buttons = offers.map(({ label, attributes, icon }, index) =>
      plainButton({ class: "board-button", ...attributes }, () => this.#current[index].onClick(), icon?.(), label),
    );
    this.#offers.replaceChildren(...buttons);
  }

  focus() {
    this.#offers.querySelector("button")?.focus();
  }
}
