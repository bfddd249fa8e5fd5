// Choosing an action from the legal ones. Each game extends this with what is its own.

import { say } from "../../lib/say.js";

/** @import { Clue, GameEvent } from "../types.js" */
/** @import { Offer, Prompt } from "./bar.js" */
/** @import { Target } from "./marks.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{action: string, from: string, to: string, capture: boolean}} Move */

/** Reads an action that leads from one space to another. @param {string} action @returns {Move | null} */
export function readMove(action) {
  const [, from, sign, to] = /^([a-z]\d+)([-x])([a-z]\d+)/.exec(action) ?? [];
  return from ? { action, from, to, capture: sign === "x" } : null;
}

/** @template View */
export class Controls {
  /** The space of the chosen piece. @type {string | null} */
  from = null;

  /** @param {Table<View>} table */
  constructor(table) {
    this.table = table;
  }

  get scene() {
    return this.table.scene;
  }

  /** The board's own copy of the view, which `play` keeps up with the events. */
  get view() {
    return this.table.scene.view;
  }

  /** The spaces whose pieces have an action. */
  sources() {
    return new Set(this.table.moves.map((move) => move.from));
  }

  /** Whether a piece can be picked up: any of the mover's, so that trying one that cannot move can be explained.
   * @param {string} space */
  canLift(space) {
    const kinds = this.table.stage.look.pieces(this.view);
    const owner = (/** @type {string} */ space) => kinds.get(space)?.split(":")[0];
    return this.table.moves.length > 0 && owner(space) === owner(this.table.moves[0].from);
  }

  /** An action whose refusal says why the piece just chosen has nowhere to go, if one reason holds for every space.
   * @returns {string | null} */
  stuck() {
    return null;
  }

  /** How the choice so far would be written if it ended on a space that is no target.
   * @param {string} space @returns {string | null} */
  attempt(space) {
    const isTaken = this.pieces().has(space);
    if (this.from) return `${this.from}${isTaken ? "x" : "-"}${space}`;
    return isTaken && !this.scene.legal.includes("pass") ? `${space}-${space}` : null;
  }

  /** Where the choice so far can lead. @returns {Map<string, Target>} */
  targets() {
    const moves = this.table.moves.filter((move) => move.from === this.from);
    return new Map(moves.map((move) => [move.to, move.capture ? "capture" : "move"]));
  }

  /** The space to show as chosen. */
  chosen() {
    return this.from;
  }

  /** The action that choosing a target would play. @param {string} space */
  actionTo(space) {
    return this.table.moves.find((move) => move.from === this.from && move.to === space)?.action ?? null;
  }

  /** @param {string} space */
  select(space) {
    this.reset();
    this.from = space;
  }

  /** Acts on a target. @param {string} space @param {boolean} dropped whether the piece was dragged there */
  choose(space, dropped) {
    const action = this.actionTo(space);
    if (action) this.table.commit(action, dropped);
  }

  /** Acts on a second tap of the chosen space. */
  chooseAgain() {
    this.reset();
  }

  /** Forgets the choice so far. */
  reset() {
    this.from = null;
  }

  /** Whether the choice so far can still lead to a legal action. */
  isLive() {
    return this.from !== null && this.canLift(this.from);
  }

  /** The legal actions that stay open while others' steps are being played. @returns {string[]} */
  interjections() {
    return [];
  }

  /** The kind of piece to draw on each space. */
  pieces() {
    return this.table.stage.look.pieces(this.view);
  }

  /** The spaces that an action passes, for drawing it. @param {string} action @returns {string[]} */
  route(action) {
    const move = readMove(action);
    if (move) return this.scene.guide?.routes?.[action] ?? [move.from, move.to];
    return /@([a-z]\d+)/.exec(action)?.slice(1) ?? [];
  }

  /** Markup for under and over the pieces. */
  marks() {
    return { under: "", over: "" };
  }

  /** What the marks say, for screen readers: in all, and about single spaces.
   * @returns {{summary: string, notes: [space: string, note: string][]}} */
  spoken() {
    return { summary: "", notes: [] };
  }

  /** @returns {Prompt} */
  prompt() {
    return { words: "" };
  }

  /** Brings any elements of the game's own up to date. */
  render() {}

  /** The first event of a legal action, as far as it can be foreseen.
   * @param {string} action @returns {GameEvent} */
  foresee(action) {
    return { type: action };
  }

  /** What each type of event does to the view and the picture.
   * @returns {Record<string, ((event: any) => Promise<unknown> | void) | undefined>} */
  scripts() {
    return {};
  }

  /** A button that plays an action. @param {string} label @param {string} action @returns {Offer} */
  offer(label, action) {
    return {
      label,
      attributes: { "data-action": action, "data-primary": "" },
      onClick: () => this.table.commit(action),
    };
  }

  /** @returns {Offer} */
  cancelOffer() {
    return { label: say("cancel"), attributes: { "data-cancel": "" }, onClick: () => this.table.input.cancel() };
  }
}

/** A move or a capture in a few words, or a pass. @param {string} action */
export function moveInWords(action) {
  const move = readMove(action);
  if (!move) return action === "pass" ? say("board-action-pass") : action;
  const { from, to } = move;
  return move.capture ? say("board-action-capture", { from, to }) : say("board-action-move", { from, to });
}

/** The piece that a move or a capture is made with. @param {string} action @param {string} piece @returns {Clue | null} */
export function moveClue(action, piece) {
  const move = readMove(action);
  return move && { words: say("board-clue", { piece, space: move.from }), space: move.from };
}
