// Moving a tile, and placing a barragoon: a square, then a face.

import { eachOf, say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { Controls, moveClue } from "../common/controls.js";
import { COLOUR, trail } from "../common/marks.js";
import { pause } from "../common/motion.js";
import { at } from "../common/picture.js";
import { nameOf } from "../common/seats.js";
import { block, faceName } from "./faces.js";
import { attacks, consequences, consequencesInWords, rails, rival, traces } from "./marks.js";
import { Picker } from "./picker.js";

/** @import { Target } from "../common/marks.js" */
/** @import { Table } from "../common/table.js" */
/** @import { Arrow, BoardModule, Scripts } from "../types.js" */
/** @import { Shapes } from "./types.js" */

/** The square and the face of an action, if it is one of the guide's placements.
 * @param {string | null} action @param {Shapes["guide"]} [guide] */
function placementOf(action, guide) {
  for (const [square, faces] of Object.entries(action ? (guide?.placements ?? {}) : {})) {
    const face = Object.keys(faces).find((face) => faces[face] === action);
    if (face) return { square, face };
  }
}

/** @type {BoardModule["clue"]} */
export function clue(action, guide) {
  const square = placementOf(action, guide)?.square;
  return square ? { words: say("maze-clue", { square }), space: square } : moveClue(guide.actions[action], "tile");
}

/** @extends {Controls<Shapes>} */
export class BarragoonControls extends Controls {
  /** The square chosen for a barragoon. @type {string | null} */
  square = null;
  /** Whether a face has been tried with a finger, and waits for a second tap. */
  confirming = false;

  /** @param {Table<Shapes>} table */
  constructor(table) {
    super(table);
    this.picker = new Picker(table.stage, {
      weigh: (face) => this.square && table.weigh(this.#faces()[face] ?? null),
      pick: (face, touched) => this.#pick(this.#faces()[face], touched),
      confirm: () => this.#pick(table.weighed ?? "", false),
      cancel: () => table.input.cancel(),
    });
  }

  /** A finger cannot hover, so with help on its first tap only shows what a face would do.
   * @param {string} action @param {boolean} touched */
  #pick(action, touched) {
    if (!this.scene.legal.includes(action)) return;
    this.confirming = touched && Boolean(this.scene.overlay) && action !== this.table.weighed;
    if (this.confirming) this.table.weigh(action);
    else this.table.commit(action);
  }

  #freeSquares() {
    return new Set(Object.keys(this.scene.legal.length > 0 ? (this.scene.guide?.placements ?? {}) : {}));
  }

  /** The action that places each face on the chosen square. */
  #faces() {
    return this.scene.guide?.placements[this.square ?? ""] ?? {};
  }

  /** The face being weighed. */
  #face() {
    return placementOf(this.table.weighed, this.scene.guide)?.face ?? null;
  }

  /** @override */
  chosen() {
    return this.square ?? this.from;
  }

  /** @override @returns {Map<string, Target>} */
  targets() {
    const free = [...this.#freeSquares()];
    return free.length > 0 ? new Map(free.map((square) => [square, "free"])) : super.targets();
  }

  /** @override @param {string} square @param {boolean} dropped */
  choose(square, dropped) {
    if (this.from) return super.choose(square, dropped);
    [this.square, this.confirming] = [square, false];
  }

  /** @override @param {string} square */
  attempt(square) {
    return this.#freeSquares().size > 0 ? `@${square}:x` : super.attempt(square);
  }

  /** @override */
  reset() {
    super.reset();
    [this.square, this.confirming] = [null, false];
  }

  /** @override */
  isLive() {
    return this.square ? this.#freeSquares().has(this.square) : super.isLive();
  }

  /** @override */
  pieces() {
    const face = this.#face();
    return this.square && face ? super.pieces().set(this.square, `barragoon:${face}`) : super.pieces();
  }

  /** @override @param {string} action */
  route(action, guide = this.scene.guide) {
    const placement = placementOf(action, guide);
    return placement ? [placement.square] : super.route(action, guide);
  }

  /** @override @param {Arrow} arrow */
  ghost({ action, guide = this.scene.guide }) {
    const [placement, { stage }] = [placementOf(action, guide), this.table];
    const piece = placement && `<g opacity=".75">${block(placement.face, stage.bottom)}</g>`;
    return piece ? at(stage.point(placement.square), piece, " scale(.72)") : "";
  }

  /** @override */
  marks() {
    const { table } = this;
    const way = this.from && table.weighed ? trail(table.points(this.route(table.weighed)), COLOUR.chosen) : "";
    const { under, over } = consequences(table);
    return { under: rails(this.scene) + traces(table) + way + under, over };
  }

  /** @override */
  spoken() {
    const { view, scene } = this;
    const losses = view.seats.map((seat) => {
      const [name, lost] = [nameOf(scene, seat), view.captured[seat]];
      return lost.length > 0 ? say("maze-lost", { name, tiles: eachOf(lost) }) : say("maze-lost-none", { name });
    });
    return {
      summary: sentences([...losses, say("maze-reserve", { count: view.reserve })]),
      notes: attacks(this.table).map(
        ({ route }) => /** @type {[string, string]} */ ([route.at(-1), say("maze-attacked", { square: route[0] })]),
      ),
    };
  }

  /** @override */
  prompt() {
    if (this.square) return { words: say("maze-choose-face", { square: this.square }) };
    if (this.from && this.targets().size === 0) return { words: say("maze-stuck") };
    if (this.from) return { words: say("maze-choose-end", { from: this.from }) };
    if (this.table.moves.length > 0) return { words: say("maze-choose") };
    return { words: this.scene.legal.length > 0 ? say("maze-choose-square") : "" };
  }

  /** @override */
  render() {
    const { square, confirming, scene } = this;
    if (!square) return this.picker.hide();
    const face = this.#face();
    const words = face
      ? sentences([say("full-stop", { words: faceName(face, scene.bottom) }), consequencesInWords(this.table)])
      : say("maze-which-face", { square });
    const faces = Object.keys(this.#faces());
    this.picker.show({ square, bottom: scene.bottom, words, face, faces, confirming });
  }

  /** @override @param {string} action */
  foresee(action) {
    const placement = placementOf(action, this.scene.guide);
    return placement
      ? { type: "place", ...placement }
      : { type: "move", seat: this.view.turn, route: this.route(action) };
  }

  /** @override @returns {Scripts<Shapes["event"]>} */
  scripts() {
    const { table, view } = this;
    return {
      move({ seat, route }) {
        const [from, to, victim] = [route[0], route[route.length - 1], rival(view, seat)];
        const taken = view.tiles[victim][to] ?? view.barragoons[to];
        if (view.tiles[victim][to]) view.captured[victim].push(view.tiles[victim][to]);
        view.tiles[seat][to] = view.tiles[seat][from];
        delete view.tiles[seat][from];
        delete view.tiles[victim][to];
        delete view.barragoons[to];
        return table.travel(route, taken ? "capture" : "move");
      },
      place({ square, face }) {
        view.barragoons[square] = face;
        view.placing.shift();
        table.render(true);
        table.sound("place");
        return pause(220);
      },
    };
  }
}
