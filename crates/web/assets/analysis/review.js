/** The review of a study's main line, as far as it has come. */

import { announce } from "../lib/announcer.js";
import { reason } from "../lib/api.js";
import { counted } from "../lib/words.js";
import { stream } from "./stream.js";
import { endOf, pathTo } from "./tree.js";

/** @import { Judgement, SeatSummary } from "../study/types.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/** Dispatches `change` with each result, and `running` when it starts and stops. */
export class Review extends EventTarget {
  /**
   * The line under review.
   * @type {Node[]}
   */
  nodes = [];
  /** @type {Map<Node, Judgement>} */
  judgements = new Map();
  /** @type {SeatSummary[]} */
  seats = [];
  /** @type {number[]} */
  turningPoints = [];
  problem = "";
  /** @type {AbortController | null} */
  #running = null;
  #study;

  /** @param {Study} study */
  constructor(study) {
    super();
    this.#study = study;
    study.signal.addEventListener("abort", () => this.#running?.abort());
    study.addEventListener("edit", () => {
      const isCut = this.nodes.some((node) => !node.parent?.children.includes(node));
      if (isCut) this.#reset([], null);
    });
  }

  get isRunning() {
    return this.#running !== null;
  }

  async start() {
    const { tree } = this.#study;
    const [end, running] = [endOf(tree.root), new AbortController()];
    this.#reset(pathTo(end), running);
    announce("Reviewing the game.");
    try {
      await stream("study/review", tree.line(end), running.signal, (event) => this.#take(event));
      announce(`The review is ready, with ${counted(this.turningPoints.length, "turning point")}.`);
    } catch (error) {
      if (running.signal.aborted) return;
      this.problem = reason(error);
    }
    this.#running = null;
    this.#tell("change", "running");
  }

  /** The inaccuracies and worse, in the order played. */
  errors() {
    return this.nodes.filter((node) => this.judgements.get(node)?.better);
  }

  /**
   * @param {Node[]} nodes
   * @param {AbortController | null} running
   */
  #reset(nodes, running) {
    this.#running?.abort();
    this.#running = running;
    Object.assign(this, { nodes, judgements: new Map(), seats: [], turningPoints: [], problem: "" });
    this.#tell("change", "running");
  }

  /** @param {{actions: Judgement[], seats: SeatSummary[], turning_points: number[]}} event */
  #take({ actions, seats, turning_points }) {
    for (const judgement of actions) this.judgements.set(this.nodes[judgement.index], judgement);
    this.seats = seats;
    this.turningPoints = turning_points;
    this.#tell("change");
  }

  /** @param {...string} types */
  #tell(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }
}
