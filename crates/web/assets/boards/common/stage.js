// The picture of a board, in layers, with a focusable element over each space.

import { h, set, svg } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { phrases } from "../../lib/words.js";
import { at, drawing, each, Picture } from "./picture.js";
import { Pieces } from "./pieces.js";

/** @import { Attributes } from "../../lib/dom.js" */
/** @import { Box, Point } from "./geometry.js" */

/**
 * How a game looks. A *kind* is a string that says what a piece is, such as `white:3`.
 * @template [View=any]
 * @typedef {object} Look
 * @property {string} name The game's name in the catalog.
 * @property {string} title What a screen reader calls the board.
 * @property {Box} box
 * @property {string} defs Gradients that the art uses.
 * @property {number} roundness The corner radius of a space's outline; 50 is a circle.
 * @property {(bottom: string) => Map<string, Point>} spaces
 * @property {(view: View, bottom: string) => string} backdrop
 * @property {(view: View) => Map<string, string>} pieces The kind on each taken space.
 * @property {(kind: string, bottom: string) => string} piece Art centred on the origin.
 * @property {(kind: string) => string} pieceName
 * @property {(view: View, space: string) => string[]} remarks What else is true of a space.
 */

/** From a space's middle to its edge. */
const HALF = 48;
let stages = 0;

export class Stage {
  /** @type {Map<string, Point>} */
  points = new Map();
  /** @type {Map<string, SVGRectElement>} */
  spaces = new Map();
  bottom = "";
  /** The space that Tab comes back to. */
  cursor = "";

  /** @param {HTMLElement} host @param {Look} look */
  constructor(host, look) {
    this.look = look;
    this.picture = new Picture(look.defs);
    this.backdrop = this.picture.layer();
    this.under = this.picture.layer();
    this.pieces = new Pieces(this, this.picture.layer());
    this.over = this.picture.layer();
    this.effects = this.picture.layer();
    this.grid = this.picture.root.appendChild(svg("g", { class: "board-spaces" }));
    const help = h("p", { id: `board-help-${stages++}`, hidden: "" }, say("board-help"));
    this.svg = set(this.picture.root, {
      class: "board-picture",
      viewBox: look.box.join(" "),
      role: "application",
      "aria-label": look.title,
      "aria-describedby": help.id,
    });
    this.frame = h("div", { class: "board-frame" }, this.svg);
    this.root = h("div", { class: "board", "data-board": look.name }, this.frame, help);
    this.root.style.setProperty("--board-aspect", String(look.box[2] / look.box[3]));
    host.append(this.root);
  }

  /** Draws what never moves, with `bottom` nearest the player. @param {any} view @param {string} bottom */
  lay(view, bottom) {
    this.picture.paint(this.backdrop, this.look.backdrop(view, bottom));
    if (bottom === this.bottom) return;
    this.bottom = bottom;
    this.points = this.look.spaces(bottom);
    const inReadingOrder = [...this.points].sort(([, a], [, b]) => Math.round(a.y - b.y) || a.x - b.x);
    for (const [space, { x, y }] of inReadingOrder) {
      const element = this.spaces.get(space) ?? svg("rect", { "data-space": space, role: "button", tabindex: -1 });
      this.spaces.delete(space);
      this.spaces.set(
        space,
        set(element, { x: x - HALF, y: y - HALF, width: 2 * HALF, height: 2 * HALF, rx: this.look.roundness }),
      );
      this.grid.append(element);
    }
    this.moveCursor(this.cursor || inReadingOrder[inReadingOrder.length - 1][0]);
  }

  /** @param {string} space @returns {Point} */
  point(space) {
    return this.points.get(space) ?? { x: 0, y: 0 };
  }

  /** Whether a point lies within a space's outline. @param {string} space @param {Point} point */
  holds(space, { x, y }) {
    const [middle, radius] = [this.point(space), Math.min(HALF, this.look.roundness)];
    const beyond = (/** @type {number} */ offset) => Math.max(0, Math.abs(offset) - (HALF - radius));
    // Squares touch, but there is wood between marbles.
    return Math.hypot(beyond(x - middle.x), beyond(y - middle.y)) <= (radius === HALF ? 0.84 * HALF : radius);
  }

  /** @param {Map<string, string>} kinds @param {boolean} [gently] */
  stand(kinds, gently = false) {
    this.pieces.sync(kinds, (kind) => this.look.piece(kind, this.bottom), gently);
  }

  /** Tells screen readers what is on each space.
   * @param {any} view @param {Map<string, string>} kinds
   * @param {(space: string) => {notes: string[], attributes: Attributes}} [more] */
  label(view, kinds, more) {
    for (const [space, element] of this.spaces) {
      const kind = kinds.get(space);
      const { notes = [], attributes = {} } = more?.(space) ?? {};
      const words = [
        space,
        kind ? this.look.pieceName(kind) : say("board-empty"),
        ...this.look.remarks(view, space),
        ...notes,
      ];
      set(element, { "aria-label": phrases(words), ...attributes });
    }
  }

  /** @param {string} space */
  moveCursor(space) {
    this.spaces.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.spaces.get(space)?.setAttribute("tabindex", "0");
    this.cursor = space;
  }

  /** @param {string} [space] */
  focus(space = this.cursor) {
    this.moveCursor(space);
    this.spaces.get(space)?.focus({ preventScroll: true });
  }

  /** Where on the board a place on the screen is. @param {{clientX: number, clientY: number}} place */
  locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  toSvg() {
    const copy = /** @type {SVGSVGElement} */ (this.svg.cloneNode(true));
    copy.querySelector(".board-spaces")?.remove();
    const [, , width, height] = this.look.box;
    set(copy, { class: null, role: "img", "aria-describedby": null, width: width / 2, height: height / 2 });
    return new XMLSerializer().serializeToString(copy);
  }
}

/** A still picture of a view.
 * @template View @param {Look<View>} look @param {View} view @param {string} bottom */
export function still(look, view, bottom) {
  const kinds = look.pieces(view);
  const pieces = each(look.spaces(bottom), ([space, point]) => {
    const kind = kinds.get(space);
    return kind ? at(point, look.piece(kind, bottom)) : "";
  });
  return drawing(look.box, look.backdrop(view, bottom) + pieces, look.defs);
}

/** A small picture of one piece. @param {Look} look @param {string} kind @param {string} bottom */
export const icon = (look, kind, bottom) => drawing([-52, -52, 104, 104], look.piece(kind, bottom), look.defs);
