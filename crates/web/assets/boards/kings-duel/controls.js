// Choosing in Kings' Duel: a knight and a space, a foe and a card, a pair and a space, or a joker and a victim.

import { say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { Controls, moveClue, moveInWords, readMove } from "../common/controls.js";
import { hasKeyboard, html } from "../common/dom.js";
import { at, drawing } from "../common/picture.js";
import { nameOf, token } from "../common/seats.js";
import { chip, valueOf } from "./cards.js";
import { Hand } from "./hand.js";
import { kingOf } from "./look.js";
import { challenge, corners, cornersInWords, numbers, traces } from "./marks.js";
import { scripts } from "./scripts.js";
import { fitTray } from "./tray.js";

/** @import { Offer } from "../common/bar.js" */
/** @import { Target } from "../common/marks.js" */
/** @import { Table } from "../common/table.js" */
/** @import { Use } from "./hand.js" */
/** @import { View } from "./look.js" */

/** The rank that an action takes from the hand, if any. @param {string} action */
const cardOf = (action) => (action.startsWith("joker:") ? "X" : (/:(.)$/.exec(action) ?? /^(.)h/.exec(action))?.[1]);

/** @param {string} action */
export function inWords(action) {
  const [word, card, victim] = action.split(":");
  if (word === "joker") return say("cross-action-joker", { victim });
  if (word === "defend")
    return card === "blind" ? say("cross-action-blind") : say("cross-action-defend", { card: valueOf(card) });
  const move = readMove(action);
  if (move?.capture) return say("cross-action-attack", { from: move.from, to: move.to, card: valueOf(card) });
  const [pair, space] = action.split("@");
  if (!space) return moveInWords(action);
  return pair ? say("cross-action-pair", { card: valueOf(pair[0]), space }) : say("cross-action-lay", { space });
}

/** @type {import("../types.js").BoardModule["clue"]} */
export function clue(action) {
  const [, rank] = /^(.)[hp]{2}@/.exec(action) ?? [];
  return rank ? { words: say("cross-clue", { card: valueOf(rank) }) } : moveClue(action, "knight");
}

/** @extends {Controls<View>} */
export class DuelControls extends Controls {
  /** The knight that `from` is about to attack. @type {string | null} */
  foe = null;
  /** The pair chosen, such as `9hp`. @type {string | null} */
  pair = null;
  /** Whether a joker is chosen. */
  joker = false;

  /** @param {Table<View>} table */
  constructor(table) {
    super(table);
    this.hand = new Hand({
      weigh: (action) => table.weigh(action),
      refuse: (rank) => this.#refuseCard(rank),
    });
    const tray = html("div", { class: "tray" }, this.hand.root, table.bar.root, this.hand.counts);
    table.stage.frame.after(tray);
    fitTray(table.stage.root);
  }

  /** Says why a card does nothing now. @param {string} rank */
  #refuseCard(rank) {
    const [{ seat, seats }, start] = [this.view, this.#cardFor()];
    if (rank === "X") this.table.refuse(`joker:${seat}:${seats.find((other) => other !== seat)}`);
    else if (start) this.table.refuse(start + rank);
    else if (this.table.moves.length === 0) this.table.refuse(`${rank}hh@${this.view.board.bonus}`);
    else this.table.explain(say("cross-how"));
  }

  /** The rest of each legal action that starts thus. @param {string} start */
  #endings(start) {
    return this.scene.legal.filter((action) => action.startsWith(start)).map((action) => action.slice(start.length));
  }

  /** The pairs that can be turned in. */
  #pairs() {
    return [...new Set(this.scene.legal.flatMap((action) => /^.[hp]{2}(?=@)/.exec(action) ?? []))];
  }

  /** How the actions start for which a card must be chosen now, if any. */
  #cardFor() {
    if (this.foe) return `${this.from}x${this.foe}:`;
    return this.#endings("defend:").length > 0 ? "defend:" : null;
  }

  /** @override @returns {Map<string, Target>} */
  targets() {
    const free = this.#endings(`${this.pair ?? ""}@`);
    if (free.length > 0) return new Map(free.map((space) => [space, "place"]));
    return this.foe ? new Map() : super.targets();
  }

  /** @override @param {string} space */
  actionTo(space) {
    if (!this.from) return `${this.pair ?? ""}@${space}`;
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
    if (!this.from) return this.targets().size > 0 ? this.actionTo(space) : super.attempt(space);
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
    if (this.pair) return this.#pairs().includes(this.pair);
    return this.foe ? this.#endings(this.#cardFor() ?? "").length > 0 : super.isLive();
  }

  /** @override */
  interjections() {
    return this.scene.legal.filter((action) => action.startsWith("joker:"));
  }

  /** Chooses a pair, or lets go of it. @param {string} pair */
  #togglePair(pair) {
    const wanted = this.pair !== pair;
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
    const start = this.#cardFor();
    for (const pair of start
      ? []
      : this.#pairs()
          .filter((pair) => pair[1] === "h")
          .sort()) {
      uses.set(pair[0], {
        purpose: say("cross-to-pair"),
        chosen: this.pair?.startsWith(`${pair[0]}h`),
        onClick: () => this.#togglePair(pair),
      });
    }
    for (const rank of start ? this.#endings(start) : []) {
      const action = start + rank;
      const odds = this.scene.overlay?.odds?.[action];
      uses.set(rank, {
        purpose: this.foe ? say("cross-to-attack") : say("cross-to-defend"),
        action,
        odds,
        onClick: () => this.table.commit(action),
      });
    }
    if (this.interjections().length > 0)
      uses.set("X", { purpose: say("cross-to-steal"), chosen: this.joker, onClick: () => this.#toggleJoker() });
    return uses;
  }

  /** @param {string} pair @returns {Offer} */
  #pairOffer(pair) {
    const source = pair.slice(1);
    return {
      label: say("cross-pair-source", { source }),
      attributes: {
        "data-pair": pair,
        "aria-pressed": this.pair === pair,
        "aria-label": say("cross-pair", { card: valueOf(pair[0]), source }),
      },
      icon: () =>
        drawing(
          [-49, -36, 98, 72],
          at({ x: -20, y: 0 }, chip(pair[0]), " rotate(-7)") + at({ x: 20, y: 0 }, chip(pair[0]), " rotate(7)"),
        ),
      onClick: () => this.#togglePair(pair),
    };
  }

  /** @param {string} action @returns {Offer} */
  #victimOffer(action) {
    const victim = action.split(":")[2];
    return {
      ...this.offer(nameOf(this.scene, victim), action),
      icon: () => drawing([-30, -30, 60, 60], token(victim)),
    };
  }

  /** @override */
  prompt() {
    const { legal } = this.scene;
    const cancel = this.cancelOffer();
    if (this.joker)
      return {
        words: say("cross-steal-from"),
        offers: [...this.interjections().map((action) => this.#victimOffer(action)), cancel],
      };
    const odds = this.scene.overlay?.odds && say("cross-odds");
    if (this.foe) {
      const least = this.view.board.numbers[this.foe];
      const choose = least
        ? say("cross-choose-attack-above", { space: this.foe, card: valueOf(least) })
        : say("cross-choose-attack", { space: this.foe });
      return { words: sentences([choose, odds]), offers: [cancel] };
    }
    if (legal.includes("defend:blind"))
      return { words: say("cross-no-defence"), offers: [this.offer(say("cross-blind"), "defend:blind")] };
    if (this.#cardFor())
      return { words: sentences([say("cross-choose-defence", { space: this.view.duel?.to ?? "" }), odds]) };
    const offers = this.#pairs().map((pair) => this.#pairOffer(pair));
    if (legal.includes("pass")) offers.push(this.offer(say("board-pass"), "pass"));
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
    this.hand.show(this.view, this.#uses(), this.#cardFor() !== null && !this.joker);
    this.hand.point(
      this.scene.arrows?.filter(({ kind }) => kind !== "played").map(({ action }) => cardOf(action)) ?? [],
    );
    this.hand.count(this.view.discards, this.scene.overlay?.unseen);
  }

  /** @override @param {string} action */
  foresee(action) {
    const seat = this.view.turn;
    const [word, card] = action.split(":");
    if (word === "joker") return { type: "discard", seat: card };
    if (word === "defend") return { type: "defend", seat: this.view.duel?.defender, card };
    const move = readMove(action);
    if (move) return { type: move.capture ? "attack" : "move", seat, from: move.from, to: move.to, card };
    const [pair, space] = action.split("@");
    return space
      ? { type: pair ? "pair" : "lay", seat, space, rank: pair[0], source: pair.slice(1) }
      : super.foresee(action);
  }

  /** @override */
  scripts() {
    return scripts(this.table);
  }
}
