// Choosing in Kings' Duel: a knight and a space, a foe and a card, a pair and a space, or a joker and a victim.

import { capital } from "../../lib/words.js";
import { Controls, moveClue, moveInWords, readMove } from "../common/controls.js";
import { hasKeyboard, html } from "../common/dom.js";
import { at, drawing } from "../common/picture.js";
import { nameOf, token } from "../common/seats.js";
import { chip, plural, rankName } from "./cards.js";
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

/** @type {Record<string, [short: string, spoken: string]>} */
const SOURCES = {
  hh: ["Hand", "from the hand"],
  hp: ["Hand + pile", "from hand and pile"],
  pp: ["Pile", "from the pile"],
};

/** The rank that an action takes from the hand, if any. @param {string} action */
const cardOf = (action) => (action.startsWith("joker:") ? "X" : (/:(.)$/.exec(action) ?? /^(.)h/.exec(action))?.[1]);

/** A card with its article, or just "a card" while it lies face down. @param {string} rank */
function aCard(rank) {
  const name = /[2-9T]/.test(rank) ? rank.replace("T", "10") : rank === "?" ? "card" : rankName(rank);
  return `${"A8".includes(rank) ? "an" : "a"} ${name}`;
}

/** @param {string} action */
export function inWords(action) {
  const [word, card, victim] = action.split(":");
  if (word === "joker") return `joker on ${capital(victim)}`;
  if (word === "defend") return card === "blind" ? "defend blind" : `defend with ${aCard(card)}`;
  const move = readMove(action);
  if (move?.capture) return `${move.from} attacks ${move.to} with ${aCard(card)}`;
  const [pair, space] = action.split("@");
  if (!space) return moveInWords(action);
  return pair ? `two ${plural(pair[0])} for a knight on ${space}` : `checker on ${space}`;
}

/** @type {import("../types.js").BoardModule["clue"]} */
export function clue(action) {
  const [, rank] = /^(.)[hp]{2}@/.exec(action) ?? [];
  return rank ? { words: `a pair of ${plural(rank)}` } : moveClue(action, "knight");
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
    else
      this.table.explain("To duel, choose your knight and then a foe next to it. A pair takes two cards of one rank.");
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
        purpose: "turn in a pair",
        chosen: this.pair?.startsWith(`${pair[0]}h`),
        onClick: () => this.#togglePair(pair),
      });
    }
    for (const rank of start ? this.#endings(start) : []) {
      const action = start + rank;
      const odds = this.scene.overlay?.odds?.[action];
      uses.set(rank, {
        purpose: this.foe ? "attack" : "defend",
        action,
        odds,
        onClick: () => this.table.commit(action),
      });
    }
    if (this.interjections().length > 0)
      uses.set("X", { purpose: "steal a card", chosen: this.joker, onClick: () => this.#toggleJoker() });
    return uses;
  }

  /** @param {string} pair @returns {Offer} */
  #pairOffer(pair) {
    const [short, spoken] = SOURCES[pair.slice(1)];
    return {
      label: short,
      attributes: {
        "data-pair": pair,
        "aria-pressed": this.pair === pair,
        "aria-label": `Pair of ${plural(pair[0])} ${spoken}`,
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
        words: "Steal a card from",
        offers: [...this.interjections().map((action) => this.#victimOffer(action)), cancel],
      };
    const odds = this.scene.overlay?.odds ? " Odds are against their best card." : "";
    if (this.foe) {
      const least = this.view.board.numbers[this.foe];
      return {
        words: `Choose a card to attack ${this.foe}${least ? `: ${aCard(least)} or better` : ""}.${odds}`,
        offers: [cancel],
      };
    }
    if (legal.includes("defend:blind"))
      return { words: "You have no card to defend with.", offers: [this.offer("Defend blind", "defend:blind")] };
    if (this.#cardFor()) return { words: `Choose a card to defend ${this.view.duel?.to}.${odds}` };
    const offers = this.#pairs().map((pair) => this.#pairOffer(pair));
    if (legal.includes("pass")) offers.push(this.offer("Pass", "pass"));
    return { words: this.#advice(offers.length > 0), offers };
  }

  /** @param {boolean} crowded whether buttons share the line */
  #advice(crowded) {
    const duels = this.table.moves.some((move) => move.capture && move.from === (this.from ?? move.from));
    if (this.from && this.targets().size === 0) return "That knight has no move. Choose a space to see why.";
    if (this.from) return duels ? "Choose a space, or a foe to duel." : "Choose a space. Moving ends your turn.";
    if (this.targets().size > 0) return `Choose a space for the ${this.pair ? "new knight" : "checker"}.`;
    if (this.table.moves.length === 0)
      return crowded ? "No knight can move." : this.scene.legal.length > 0 ? "You may play a joker at any time." : "";
    if (crowded && duels)
      return this.view.phase === "tied" ? "A tie: duel again, or pair or move:" : "Duel first, or pair or move:";
    const knights = duels ? (this.view.phase === "tied" ? "A tie: duel again or move" : "Duel or move") : "Move";
    return crowded ? `${knights}, or first turn in a pair:` : `${knights}: choose a knight.`;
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
          [duel.from, "attacking"],
          [duel.to, "defending"],
        ]
      : [];
    return { summary: cornersInWords(this.scene).join(" "), notes };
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
