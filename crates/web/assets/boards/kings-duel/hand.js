// The strip under the board: the viewer's hand, between the draw pile and the discards.

import { h, plainButton, set } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { percent, phrases, sentences } from "../../lib/words.js";
import { whenWeighed } from "../common/focus.js";
import { play } from "../common/motion.js";
import { cardPicture, index, inWords, rankName, RANKS, soMany, tally } from "./cards.js";

/** @import { View } from "./types.js" */

/**
 * What a click on the cards of one rank would do.
 * @typedef {object} Use
 * @property {string} purpose In words.
 * @property {() => void} onClick
 * @property {string} [action] The action that it plays at once.
 * @property {boolean} [chosen]
 * @property {{win: number, tie: number}} [odds]
 */

export class Hand {
  /** By rank and copy, so that a card keeps its element. @type {Map<string, HTMLButtonElement>} */
  #cards = new Map();
  /** @type {Map<string, Use>} */
  #uses = new Map();
  #fan = h("div", { class: "hand-cards", role: "group", "aria-label": say("cards-your-hand") });
  #deck = h("span", {});
  counts = h("div", { class: "hand-counts", role: "img" });
  #counted = "";

  /** @param {{weigh: (action: string | null) => void, refuse: (rank: string) => void}} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    this.heaps = h("div", { class: "hand-heaps", role: "img" }, cardPicture(), this.#deck, say("cards-to-draw"));
    this.root = h("div", { class: "hand" }, this.heaps, this.#fan);
  }

  /** @param {View} view @param {Map<string, Use>} uses @param {boolean} urgent whether a card must be chosen now */
  show(view, uses, urgent) {
    this.#uses = uses;
    this.#deck.textContent = String(view.draw_pile);
    set(this.heaps, { "aria-label": say("cards-draw-pile", { count: view.draw_pile }) });
    this.#fan.toggleAttribute("data-urgent", urgent);
    this.#fan.hidden = view.hand === null;
    this.#deal(view.hand ?? "");
    for (const [key, card] of this.#cards) {
      const use = uses.get(key[0]);
      const odds = use?.odds && say("cards-odds", { win: percent(use.odds.win), tie: percent(use.odds.tie) });
      set(card, {
        "aria-label": phrases([rankName(key[0]), use?.purpose, odds]),
        "aria-disabled": use ? null : "true",
        "aria-pressed": use?.chosen ? "true" : null,
        "data-odds": use?.odds && percent(use.odds.win),
        "data-twin": this.#cards.has(`${key[0]}${Number(key.slice(1)) + 1}`) ? "" : null,
        title: odds,
      });
    }
  }

  /** Rings the cards that a hint would play. @param {(string | undefined)[]} ranks */
  point(ranks) {
    for (const [key, card] of this.#cards) card.toggleAttribute("data-hint", ranks.includes(key[0]));
  }

  /** A row of counts by rank: the cards not yet seen if help is on, or else the discards.
   * @param {string} discards @param {Record<string, number> | undefined} unseen */
  count(discards, unseen) {
    const counts = unseen ?? Object.fromEntries(tally(discards));
    const state = JSON.stringify([counts, Boolean(unseen)]);
    if (state === this.#counted) return;
    this.#counted = state;
    const cells = [...RANKS].map((rank) =>
      h("span", { "data-none": counts[rank] ? null : "" }, h("b", {}, index(rank)), String(counts[rank] ?? 0)),
    );
    this.counts.replaceChildren(h("span", {}, unseen ? say("cards-unseen") : say("cards-discards")), ...cells);
    const left =
      unseen &&
      say("cards-unseen-spoken", { cards: phrases([...RANKS].map((rank) => soMany(rank, counts[rank] ?? 0))) });
    const gone = say("labelled", { label: say("cards-discards"), words: inWords(discards) });
    set(this.counts, { "aria-label": sentences([left, gone]) });
  }

  /** @param {string} hand */
  #deal(hand) {
    const keys = [...hand].map((rank, place) => `${rank}${place - hand.indexOf(rank)}`);
    for (const [key, card] of this.#cards) {
      if (keys.includes(key)) continue;
      card.remove();
      this.#cards.delete(key);
    }
    keys.forEach((key, place) => {
      if (!this.#cards.has(key)) this.#fan.insertBefore(this.#card(key), this.#fan.children[place] ?? null);
    });
  }

  /** @param {string} key */
  #card(key) {
    const use = () => this.#uses.get(key[0]);
    const onClick = () => (use()?.onClick ?? (() => this.hooks.refuse(key[0])))();
    const card = plainButton({ class: "hand-card", "data-card": key[0] }, onClick, cardPicture(key[0]));
    whenWeighed(card, (resting) => use()?.action && this.hooks.weigh((resting && use()?.action) || null));
    play(card, [{ transform: "translate(-2rem, -1rem)", opacity: 0 }, {}], 220);
    this.#cards.set(key, card);
    return card;
  }

  /** Takes the keyboard to the first card that can be played. */
  focus() {
    /** @type {HTMLElement | null} */ (this.#fan.querySelector(":not([aria-disabled])[data-card]"))?.focus();
  }
}
