// Choosing in Kings' Duel: a knight and a space, a foe and a card, a pair and a space, or a joker and a victim.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { Controls, moveClue } from "../common/controls.js";
import { hasKeyboard } from "../common/focus.js";
import { at, drawing } from "../common/picture.js";
import { nameOf, token } from "../common/seats.js";
import { chip, valueOf } from "./cards.js";
import { Hand } from "./hand.js";
import { kingOf } from "./look.js";
import { challenge, corners, cornersInWords, numbers, traces } from "./marks.js";
import { scripts } from "./scripts.js";
import { fitTray } from "./tray.js";

/** @import { Parts } from "parlour/kings-duel" */
/** @import { Offer } from "../common/bar.js" */
/** @import { Target } from "../common/marks.js" */
/** @import { Table } from "../common/table.js" */
/** @import { BoardModule } from "../types.js" */
/** @import { Use } from "./hand.js" */
/** @import { Shapes } from "./types.js" */

/** @typedef {Pick<Extract<Parts, {type: "pair"}>, "rank" | "source">} Pair */

/** The rank that an action takes from the hand, if any. @param {Parts} [parts] */
function cardOf(parts) {
  if (parts?.type === "joker") return "X";
  if (parts?.type === "pair") return parts.source === "pp" ? undefined : parts.rank;
  return parts?.type === "attack" || parts?.type === "defend" ? parts.card : undefined;
}

/** @param {Pair | null} one @param {Pair} other */
const isSamePair = (one, other) => one?.rank === other.rank && one.source === other.source;

/** @type {BoardModule["clue"]} */
export function clue(action, guide) {
  /** @type {Parts | undefined} */
  const parts = guide.actions[action];
  return parts?.type === "pair"
    ? { words: say("cross-clue", { card: valueOf(parts.rank) }) }
    : moveClue(parts, "knight");
}

/** @extends {Controls<Shapes>} */
export class DuelControls extends Controls {
  /** The knight that `from` is about to attack. @type {string | null} */
  foe = null;
  /** The pair chosen. @type {Pair | null} */
  pair = null;
  /** Whether a joker is chosen. */
  joker = false;

  /** @param {Table<Shapes>} table */
  constructor(table) {
    super(table);
    this.hand = new Hand({
      weigh: (action) => table.weigh(action),
      refuse: (rank) => this.#refuseCard(rank),
    });
    const tray = h("div", { class: "tray" }, this.hand.root, table.bar.root, this.hand.counts);
    table.stage.frame.after(tray);
    fitTray(table.stage.root);
  }

  /** Writes what playing a card would be, so that the rules can say why it does nothing now. @param {string} rank */
  #refuseCard(rank) {
    const { seat, seats, board } = this.view;
    if (rank === "X") this.table.refuse(`joker:${seat}:${seats.find((other) => other !== seat)}`);
    else if (this.foe) this.table.refuse(`${this.from}x${this.foe}:${rank}`);
    else if (this.#needsCard()) this.table.refuse(`defend:${rank}`);
    else if (this.table.moves.length === 0) this.table.refuse(`${rank}hh@${board.bonus}`);
    else this.table.explain(say("cross-how"));
  }

  /** The pairs that can be turned in. @returns {Pair[]} */
  #pairs() {
    return this.legal("pair").filter((pair, place, all) => all.findIndex((first) => isSamePair(first, pair)) === place);
  }

  /** The attacks on the chosen foe, or else the defences. */
  #cardPlays() {
    if (!this.foe) return this.legal("defend");
    return this.legal("attack").filter(({ from, to }) => from === this.from && to === this.foe);
  }

  /** Whether a duel waits for the viewer's card. */
  #needsCard() {
    return this.foe !== null || this.legal("defend").length + this.legal("blind").length > 0;
  }

  /** The actions that put a knight down: with the chosen pair, or in a free set-up. */
  #placements() {
    return this.pair ? this.legal("pair").filter((each) => isSamePair(this.pair, each)) : this.legal("lay");
  }

  /** @override @returns {Map<string, Target>} */
  targets() {
    const placements = this.#placements();
    if (placements.length > 0) return new Map(placements.map(({ space }) => [space, "place"]));
    return this.foe ? new Map() : super.targets();
  }

  /** @override @param {string} space */
  actionTo(space) {
    if (!this.from) return this.#placements().find((each) => each.space === space)?.action ?? null;
    return this.targets().get(space) === "move" ? super.actionTo(space) : null;
  }

  /** @override @param {string} space @param {boolean} dropped */
  choose(space, dropped) {
    if (this.targets().get(space) !== "capture") return super.choose(space, dropped);
    this.foe = space;
    this.#then(() => this.hand.focus());
  }

  /** @override */
  stuck() {
    const { from } = this;
    const canMove = this.table.moves.some((move) => move.from === from && !move.capture);
    return from && kingOf(from) && !canMove && this.targets().size === 0 ? `${from}-${from}` : null;
  }

  /** @override @param {string} space */
  attempt(space) {
    if (this.foe) return null;
    if (!this.from)
      return this.targets().size > 0
        ? `${this.pair ? this.pair.rank + this.pair.source : ""}@${space}`
        : super.attempt(space);
    const highest = this.view.hand?.replaceAll("X", "").at(-1) ?? "K";
    return super.attempt(space) + (this.pieces().has(space) ? `:${highest}` : "");
  }

  /** Moves the focus on once the board is drawn, for those who are using the keyboard. @param {() => void} focus */
  #then(focus) {
    if (hasKeyboard(this.table.stage.root)) queueMicrotask(focus);
  }

  /** @override */
  reset() {
    super.reset();
    [this.foe, this.pair, this.joker] = [null, null, false];
  }

  /** @override */
  isLive() {
    if (this.joker) return this.interjections().length > 0;
    if (this.pair) return this.#placements().length > 0;
    return this.foe ? this.#cardPlays().length > 0 : super.isLive();
  }

  /** @override */
  interjections() {
    return this.legal("joker").map(({ action }) => action);
  }

  /** Chooses a pair, or lets go of it. @param {Pair} pair */
  #togglePair(pair) {
    const wanted = !isSamePair(this.pair, pair);
    this.table.change(() => {
      this.reset();
      if (wanted) this.pair = pair;
    });
    if (wanted) this.#then(() => this.table.stage.focus([...this.targets().keys()][0]));
  }

  #toggleJoker() {
    const wanted = !this.joker;
    this.table.change(() => {
      this.reset();
      this.joker = wanted;
    });
    if (wanted) this.#then(() => this.table.bar.focus());
  }

  /** What a click on each rank in the hand does. */
  #uses() {
    /** @type {Map<string, Use>} */
    const uses = new Map();
    // Where a rank makes a pair in two ways, its card chooses the one that spends the pile's.
    for (const pair of this.#needsCard() ? [] : this.#pairs().toSorted((a, b) => a.source.localeCompare(b.source))) {
      if (pair.source === "pp") continue;
      uses.set(pair.rank, {
        purpose: say("cross-to-pair"),
        chosen: this.pair?.rank === pair.rank && this.pair.source !== "pp",
        onClick: () => this.#togglePair(pair),
      });
    }
    for (const { action, card } of this.#cardPlays()) {
      uses.set(card, {
        purpose: this.foe ? say("cross-to-attack") : say("cross-to-defend"),
        action,
        odds: this.scene.overlay?.odds[action],
        onClick: () => this.table.commit(action),
      });
    }
    if (this.interjections().length > 0)
      uses.set("X", { purpose: say("cross-to-steal"), chosen: this.joker, onClick: () => this.#toggleJoker() });
    return uses;
  }

  /** @param {Pair} pair @returns {Offer} */
  #pairOffer(pair) {
    const { rank, source } = pair;
    return {
      label: say("cross-pair-source", { source }),
      attributes: {
        "data-pair": rank + source,
        "aria-pressed": String(isSamePair(this.pair, pair)),
        "aria-label": say("cross-pair", { card: valueOf(rank), source }),
      },
      icon: () =>
        drawing(
          [-49, -36, 98, 72],
          at({ x: -20, y: 0 }, chip(rank), " rotate(-7)") + at({ x: 20, y: 0 }, chip(rank), " rotate(7)"),
        ),
      onClick: () => this.#togglePair(pair),
    };
  }

  /** @param {{action: string, victim: string}} theft @returns {Offer} */
  #victimOffer({ action, victim }) {
    return {
      ...this.offer(nameOf(this.scene, victim), action),
      icon: () => drawing([-30, -30, 60, 60], token(victim)),
    };
  }

  /** @override */
  prompt() {
    const cancel = this.cancelOffer();
    if (this.joker)
      return {
        words: say("cross-steal-from"),
        offers: [...this.legal("joker").map((theft) => this.#victimOffer(theft)), cancel],
      };
    const odds = this.scene.overlay?.odds && say("cross-odds");
    if (this.foe) {
      const least = this.view.board.numbers[this.foe];
      const choose = least
        ? say("cross-choose-attack-above", { space: this.foe, card: valueOf(least) })
        : say("cross-choose-attack", { space: this.foe });
      return { words: sentences([choose, odds]), offers: [cancel] };
    }
    const [blind] = this.legal("blind");
    if (blind) return { words: say("cross-no-defence"), offers: [this.offer(say("cross-blind"), blind.action)] };
    if (this.#needsCard())
      return { words: sentences([say("cross-choose-defence", { space: this.view.duel?.to ?? "" }), odds]) };
    const offers = this.#pairs().map((pair) => this.#pairOffer(pair));
    for (const { action } of this.legal("pass")) offers.push(this.offer(say("board-pass"), action));
    return { words: this.#advice(offers.length > 0), offers };
  }

  /** @param {boolean} crowded whether buttons share the line */
  #advice(crowded) {
    const duels = this.table.moves.some((move) => move.capture && move.from === (this.from ?? move.from));
    if (this.from && this.targets().size === 0) return say("cross-stuck");
    if (this.from) return duels ? say("cross-choose-space-or-foe") : say("cross-choose-space");
    if (this.targets().size > 0) return say("cross-choose-place", { paired: this.pair !== null });
    if (this.table.moves.length === 0)
      return crowded ? say("cross-no-move") : this.scene.legal.length > 0 ? say("cross-joker-any-time") : "";
    const duel = duels && this.view.phase === "tied" ? "again" : duels;
    return crowded ? say("cross-choose-or-pair", { duel }) : say("cross-choose-knight", { duel });
  }

  /** @override */
  marks() {
    const { table, view, from, foe } = this;
    const { under, over } = traces(table);
    const duel =
      from && foe
        ? challenge(table, from, foe, false)
        : view.duel && challenge(table, view.duel.from, view.duel.to, view.phase === "defend");
    return {
      under: corners(this.scene) + under,
      over: numbers(table) + (from || view.phase === "defend" ? "" : over) + (duel ?? ""),
    };
  }

  /** @override */
  spoken() {
    const { duel } = this.view;
    /** @type {[string, string][]} */
    const notes = duel
      ? [
          [duel.from, say("cross-attacking")],
          [duel.to, say("cross-defending")],
        ]
      : [];
    return { summary: sentences(cornersInWords(this.scene)), notes };
  }

  /** @override */
  render() {
    this.hand.show(this.view, this.#uses(), this.#needsCard() && !this.joker);
    const advice = this.scene.arrows?.filter(({ kind }) => kind !== "played") ?? [];
    this.hand.point(advice.map(({ action, guide = this.scene.guide }) => cardOf(guide?.actions[action])));
    this.hand.count(this.view.discards, this.scene.overlay?.unseen);
  }

  /** @override @param {string} action */
  foresee(action) {
    const [parts, { turn, duel }] = [this.scene.guide?.actions[action], this.view];
    if (parts?.type === "joker") return { type: "discard", seat: parts.thief };
    if (parts?.type === "defend") return { ...parts, seat: duel?.defender };
    // Nobody can foresee the card of a blind defence.
    return parts && parts.type !== "blind" ? { ...parts, seat: turn } : { type: "" };
  }

  /** @override */
  scripts() {
    return scripts(this.table);
  }
}
