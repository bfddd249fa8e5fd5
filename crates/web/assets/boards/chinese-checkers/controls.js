// Moving a marble: straight to where it ends, or hop by hop.

import { say } from "../../lib/say.js";
import { sentences } from "../../lib/words.js";
import { Controls } from "../common/controls.js";
import { distance } from "../common/geometry.js";
import { COLOUR, trail } from "../common/marks.js";
import { at } from "../common/picture.js";
import { nameOf } from "../common/seats.js";
import { foreignMarbles, gain, goal, guests, plates, trails } from "./marks.js";

/** @import { Scripts } from "../types.js" */
/** @import { Target } from "../common/marks.js" */
/** @import { Shapes } from "./types.js" */

const TICK = `<circle cx="30" cy="-30" r="25" fill="${COLOUR.chosen}" stroke="#fff" stroke-width="5"/><path d="M18-30l8 9 16-18" fill="none" stroke="#fff" stroke-width="7" stroke-linecap="round"/>`;

/** @extends {Controls<Shapes>} */
export class StarControls extends Controls {
  /** The holes on which the chosen marble has landed so far. @type {string[]} */
  hops = [];

  /** @override */
  chosen() {
    return this.hops.at(-1) ?? this.from;
  }

  /** The chain so far, from where the marble stood. */
  #chain() {
    return this.from ? [this.from, ...this.hops] : [];
  }

  /** The holes one jump from `hole` that the chain has not visited. @param {string} hole @returns {string[]} */
  #jumps(hole) {
    const chain = this.#chain();
    const jumps = this.scene.guide?.hops[chain[0]]?.[hole] ?? [];
    return jumps.filter((next) => !chain.includes(next));
  }

  /** A shortest way on from the chain's end to each hole that it can still reach. */
  #onward() {
    const end = this.chosen() ?? "";
    const routes = new Map([[end, [end]]]);
    for (const [hole, route] of routes) {
      for (const next of this.#jumps(hole)) if (!routes.has(next)) routes.set(next, [...route, next]);
    }
    return routes;
  }

  /** @override */
  sources() {
    return this.hops.length > 0 ? new Set(this.hops.slice(-1)) : super.sources();
  }

  /** @override @param {string} hole */
  canLift(hole) {
    return this.hops.length > 0 ? hole === this.chosen() : super.canLift(hole);
  }

  /** @override */
  targets() {
    const onward = this.#onward();
    /** @type {Map<string, Target>} */
    const targets = new Map();
    for (const hole of super.targets().keys()) {
      const jumps = (onward.get(hole)?.length ?? 1) - 1;
      // A marble waits on a hole only if some other hole lies beyond it.
      const leadsOn = jumps === 1 && this.#jumps(hole).some((next) => onward.get(next)?.length !== 2);
      if (jumps > 0 || this.hops.length === 0) targets.set(hole, leadsOn ? "hop" : "move");
    }
    return targets;
  }

  /** @override @param {string} hole @param {boolean} dropped */
  choose(hole, dropped) {
    const end = this.chosen();
    if (dropped || !end || this.targets().get(hole) !== "hop") return super.choose(hole, dropped);
    this.hops.push(hole);
    this.table.travel([end, hole], "hop");
  }

  /** @override @param {string} hole */
  attempt(hole) {
    return this.from ? [...this.#chain(), hole].join("-") : super.attempt(hole);
  }

  /** @override */
  chooseAgain() {
    const end = this.hops.at(-1);
    if (end) super.choose(end, true);
    else this.reset();
  }

  /** @override */
  reset() {
    super.reset();
    this.hops = [];
  }

  /** @override */
  isLive() {
    const chain = this.#chain();
    const isOpen = (/** @type {string} */ hole, /** @type {number} */ index) =>
      this.scene.guide?.hops[chain[0]]?.[chain[index]]?.includes(hole);
    return super.canLift(chain[0]) && this.hops.every(isOpen);
  }

  /** @override */
  pieces() {
    const kinds = super.pieces();
    const [end, seat] = [this.hops.at(-1), kinds.get(this.from ?? "")];
    if (this.from && end && seat) kinds.set(end, seat).delete(this.from);
    return kinds;
  }

  /** The way that the chosen marble would take from where it now is. @param {string} action */
  #rest(action) {
    const route = this.route(action);
    return (this.hops.length > 0 && this.#onward().get(route[route.length - 1])) || route;
  }

  /** @override */
  marks() {
    const { table, scene, view } = this;
    const end = this.chosen();
    if (!end || !view.turn) return { under: plates(scene) + trails(table), over: guests(table) };
    const way = [...this.#chain(), ...(table.weighed ? this.#rest(table.weighed).slice(1) : [])];
    const points = table.points(way);
    const change = table.weighed && scene.preview?.distance;
    return {
      under:
        plates(scene) +
        `<g opacity=".45">${trails(table)}</g>` +
        goal(scene, view.turn) +
        (way.length > 1 ? trail(points, COLOUR.chosen) : ""),
      over:
        (this.hops.length > 0 ? at(table.stage.point(end), TICK) : "") +
        (change ? gain(points[points.length - 1], change) : ""),
    };
  }

  /** @override */
  spoken() {
    const distances = Object.entries(this.scene.overlay?.distance ?? {});
    const summary = distances.map(([seat, steps]) => say("star-distance", { name: nameOf(this.scene, seat), steps }));
    return {
      summary: sentences(summary),
      notes: foreignMarbles(this.view).map(
        (hole) => /** @type {[string, string]} */ ([hole, say("star-counts-for-owner")]),
      ),
    };
  }

  /** @override */
  prompt() {
    const [pass] = this.legal("pass");
    if (pass) return { words: say("star-no-move"), offers: [this.offer(say("board-pass"), pass.action)] };
    if (this.hops.length > 0) {
      const stop = {
        label: say("star-stop"),
        attributes: { "data-stop": "", "data-primary": "" },
        onClick: () => this.chooseAgain(),
      };
      return { words: say("star-jump-on"), offers: [stop, this.cancelOffer()] };
    }
    if (!this.from) return { words: this.scene.legal.length > 0 ? say("star-choose") : "" };
    if (this.targets().size === 0) return { words: say("star-stuck") };
    const chains = [...this.targets().values()].includes("hop");
    return { words: say("star-choose-end", { from: this.from, chains }) };
  }

  /** @override @param {string} action */
  foresee(action) {
    if (this.scene.guide?.actions[action].type === "pass") return super.foresee(action);
    return { type: "move", seat: this.view.turn, from: this.from, route: this.#rest(action) };
  }

  /** @override @returns {Scripts<Shapes["event"]>} */
  scripts() {
    const { table, view } = this;
    return {
      /** @param {{seat: string, route: string[], from?: string}} event `from`, where a chain was begun by hand */
      move({ seat, route, from = route[0] }) {
        view.pieces[seat] = view.pieces[seat].map((hole) => (hole === from ? route[route.length - 1] : hole));
        const [a, b = a] = table.points(route);
        return table.travel(route, distance(a, b) > 150 ? "hop" : "move");
      },
      finish: ({ seat }) => void view.finished.push(seat),
    };
  }
}
