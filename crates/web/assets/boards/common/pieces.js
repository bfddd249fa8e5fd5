// The layer of pieces. A piece that stays put keeps its element, and so any animation under way.

import { set, svg } from "../../lib/dom.js";
import { play, pose } from "./motion.js";

/** @import { Point } from "./geometry.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Point} point */
const placed = ({ x, y }) => `translate(${x} ${y})`;

export class Pieces {
  /** @type {Map<string, SVGGElement>} */
  #standing = new Map();

  /** @param {Stage} stage @param {SVGGElement} layer */
  constructor(stage, layer) {
    this.stage = stage;
    this.layer = layer;
  }

  /** Makes the layer show these pieces; `gently` lets them drop in and fade out.
   * @param {Map<string, string>} kinds @param {(kind: string) => string} draw @param {boolean} gently */
  sync(kinds, draw, gently) {
    for (const [space, piece] of this.#standing) {
      if (kinds.get(space) === piece.dataset.piece) continue;
      if (gently) this.#fade(space, 0);
      else piece.remove();
      this.#standing.delete(space);
    }
    for (const [space, kind] of kinds) {
      const piece = this.#standing.get(space) ?? this.#add(space, kind, gently);
      this.stage.picture.paint(piece, draw(kind));
      if (!piece.dataset.held) this.#stand(piece, space);
    }
  }

  /** Stands a piece on another space, and gives its element to animate. Whatever stood there fades after `delay`.
   * @param {string} from @param {string} to @param {number} [delay] */
  carry(from, to, delay = 0) {
    const piece = this.#standing.get(from);
    if (!piece) return null;
    this.#standing.delete(from);
    this.#fade(to, delay);
    this.#stand(piece, to);
    return this.layer.appendChild(piece);
  }

  /** Holds a piece under the pointer. @param {string} space @param {Point} point @param {number} scale */
  hold(space, point, scale) {
    const piece = this.#standing.get(space);
    if (!piece) return;
    if (piece.nextSibling) this.layer.append(piece);
    set(piece, { "data-held": true, transform: `${placed(point)} scale(${scale})` });
  }

  /** Puts a held piece back. */
  release() {
    for (const [space, piece] of this.#standing) if (piece.dataset.held) this.#stand(piece, space);
  }

  /** @param {SVGGElement} piece @param {string} space */
  #stand(piece, space) {
    this.#standing.set(space, piece);
    set(piece, { "data-at": space, "data-held": null, transform: placed(this.stage.point(space)) });
  }

  /** @param {string} space @param {string} kind @param {boolean} gently */
  #add(space, kind, gently) {
    const piece = this.layer.appendChild(svg("g", { "data-piece": kind }));
    const point = this.stage.point(space);
    if (gently) play(piece, [{ transform: pose(point, 1.5), opacity: 0.4 }, { transform: pose(point) }], 200);
    return piece;
  }

  /** @param {string} space @param {number} delay */
  #fade(space, delay) {
    const piece = this.#standing.get(space);
    if (!piece) return;
    const point = this.stage.point(space);
    set(piece, { "data-piece": null, "data-at": null, opacity: 0 });
    const frames = [
      { transform: pose(point), opacity: 1 },
      { transform: pose(point, 1.5), opacity: 0 },
    ];
    play(piece, frames, 260, { delay }).then(() => piece.remove());
  }
}
