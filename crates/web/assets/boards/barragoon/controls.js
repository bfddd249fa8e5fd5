// Moving a tile, and placing a barragoon: a square, then a face.

import { eachOf, say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { Controls, moveClue, moveInWords } from "../common/controls.js";
import { COLOUR, trail } from "../common/marks.js";
import { pause } from "../common/motion.js";
import { nameOf } from "../common/seats.js";
import { faceName } from "./faces.js";
import { attacks, consequences, consequencesInWords, rails, rival, traces } from "./marks.js";
import { Picker } from "./picker.js";

/** @import { Target } from "../common/marks.js" */
/** @import { Table } from "../common/table.js" */
/** @import { View } from "./look.js" */

/** @param {string} action */
const readPlacement = (action) => /^@(\w+):(\w+)$/.exec(action)?.slice(1);

/** @param {string} action */
export function inWords(action) {
  const [square, face] = readPlacement(action) ?? [];
  return square && face ? say("maze-action-place", { face, square }) : moveInWords(action);
}

/** @type {import("../types.js").BoardModule["clue"]} */
export function clue(action) {
  const [square] = readPlacement(action) ?? [];
  return square ? { words: say("maze-clue", { square }), space: square } : moveClue(action, "tile");
}

/** @extends {Controls<View>} */
export class BarragoonControls extends Controls {
  /** The square chosen for a barragoon. @type {string | null} */
  square = null;
  /** Whether a face has been tried with a finger, and waits for a second tap. */
  confirming = false;

  /** @param {Table<View>} table */
  constructor(table) {
    super(table);
    this.picker = new Picker(table.stage, {
      weigh: (face) => this.square && table.weigh(`@${this.square}:${face}`),
      pick: (face, touched) => this.#pick(`@${this.square}:${face}`, touched),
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
    return new Set(this.scene.legal.filter((action) => action[0] === "@").map((action) => action.slice(1, 3)));
  }

  /** The face being weighed. */
  #face() {
    return readPlacement(this.table.weighed ?? "")?.[1] ?? null;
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
    const faces = scene.legal.flatMap((action) => (action.startsWith(`@${square}:`) ? action.slice(4) : []));
    this.picker.show({ square, bottom: scene.bottom, words, face, faces, confirming });
  }

  /** @override @param {string} action */
  foresee(action) {
    const [square, face] = readPlacement(action) ?? [];
    return square ? { type: "place", square, face } : { type: "move", seat: this.view.turn, route: this.route(action) };
  }

  /** @override */
  scripts() {
    const { table, view } = this;
    return {
      /** @param {{seat: string, route: string[]}} event */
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
      /** @param {{square: string, face: string}} event */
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
