// Choosing an action from the legal ones. Each game extends this with what is its own.

import { say } from "../../lib/say.js";

/** @import { Arrow, Clue, Scripts, Shapes } from "../types.js" */
/** @import { Offer, Prompt } from "./bar.js" */
/** @import { Target } from "./marks.js" */
/** @import { Table } from "./table.js" */

/** @typedef {{action: string, from: string, to: string, capture: boolean}} Move */

/** @template {Shapes} S */
export class Controls {
  /** The space of the chosen piece. @type {string | null} */
  from = null;

  /** @param {Table<S>} table */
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

  /** The legal actions of one type, each with its parts.
   * @template {S["parts"]["type"]} Type @param {Type} type */
  legal(type) {
    const all = this.scene.legal.map((action) => ({ ...this.scene.guide?.actions[action], action }));
    return /** @type {(Extract<S["parts"], {type: Type}> & {action: string})[]} */ (
      all.filter((each) => each.type === type)
    );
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
    return isTaken && this.legal("pass").length === 0 ? `${space}-${space}` : null;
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
  route(action, guide = this.scene.guide) {
    const { from, to, space } = guide?.actions[action] ?? {};
    return guide?.routes?.[action] ?? [from, to, space].filter((each) => each !== undefined);
  }

  /** Markup for an arrow's action, beside the arrow itself.
   * @type {(arrow: Arrow) => string} */
  ghost() {
    return "";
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
   * @param {string} action @returns {{type: string, [field: string]: unknown}} */
  foresee(action) {
    return { type: this.scene.guide?.actions[action]?.type ?? "" };
  }

  /** What each type of event does to the view and the picture.
   * @returns {Scripts<S["event"]>} */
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

/** The piece that a move or a capture is made with.
 * @param {Shapes["parts"] | undefined} parts @param {string} piece @returns {Clue | null} */
export const moveClue = (parts, piece) =>
  parts?.from ? { words: say("board-clue", { piece, space: parts.from }), space: parts.from } : null;
