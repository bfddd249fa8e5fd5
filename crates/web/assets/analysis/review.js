/** The review of a study's main line, as far as it has come. */

import { announce } from "../lib/announcer.js";
import { reason } from "../lib/api.js";
import { say } from "../lib/say.js";
import { keepReview, keptReview } from "./kept-reviews.js";
import { stream } from "./stream.js";
import { endOf, pathTo } from "./tree.js";

/** @import { Reviewed } from "./kept-reviews.js" */
/** @import { Judgement, SeatSummary } from "parlour" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/** Dispatches `change` with each result, and `running` when it starts, stops or gives way to another. */
export class Review extends EventTarget {
  /**
   * The line under review; none once the review is out of date.
   * @type {Node[]}
   */
  nodes = [];
  /**
   * Of the main line's first actions, in order.
   * @type {Map<Node, Judgement>}
   */
  judgements = new Map();
  /** @type {SeatSummary[]} */
  seats = [];
  /** @type {number[]} */
  turningPoints = [];
  problem = "";
  /** Whether the main line is no longer the one that was reviewed. */
  isOutdated = false;
  /** @type {AbortController | null} */
  #running = null;
  #study;

  /** @param {Study} study */
  constructor(study) {
    super();
    this.#study = study;
    study.signal.addEventListener("abort", () => this.#running?.abort());
    study.addEventListener("edit", () => this.#follow());
    this.#recall();
  }

  get isRunning() {
    return this.#running !== null;
  }

  get isShown() {
    return this.nodes.length > 0 || this.isOutdated;
  }

  async start() {
    if (!this.isRunning && (this.nodes.length === 0 || this.problem) && !this.#recall()) await this.run();
  }

  /** Reviews the main line even if a review of it is kept, which an older Parlour may have made. */
  async run() {
    const { tree } = this.#study;
    const [end, running] = [endOf(tree.root), new AbortController()];
    const line = tree.line(end);
    this.#reset(pathTo(end), running);
    this.#tell("change", "running");
    announce(say("review-started"));
    try {
      await stream("study/review", line, running.signal, (event) => {
        this.#take(event);
        this.#tell("change");
      });
      const { judgements, seats, turningPoints } = this;
      keepReview(line, { actions: [...judgements.values()], seats, turning_points: turningPoints });
      announce(say("review-ready", { count: this.errors().length }));
    } catch (error) {
      if (running.signal.aborted) return;
      this.problem = reason(error);
    }
    this.#running = null;
    this.#tell("change", "running");
  }

  /**
   * The inaccuracies and worse, in the order played.
   * @param {string} [seat] whose; without it, everybody's
   */
  errors(seat) {
    return [...this.judgements].flatMap(([node, { better }]) => (better && (!seat || node.seat === seat) ? node : []));
  }

  /** Takes up the review that is kept for the main line, if there is one. */
  #recall() {
    const { tree } = this.#study;
    const end = endOf(tree.root);
    const kept = keptReview(tree.line(end));
    if (!kept) return false;
    this.#reset(pathTo(end), null);
    this.#take(kept);
    this.#tell("change", "running");
    return true;
  }

  /** After a change of main line, only the judgements of the actions that are still on it hold. */
  #follow() {
    const line = pathTo(endOf(this.#study.tree.root));
    if (!this.isShown || (line.at(-1) === this.nodes.at(-1) && !this.isOutdated) || this.#recall()) return;
    const holding = [...this.judgements].filter(([node, { index }]) => line[index] === node);
    this.#reset([], null);
    Object.assign(this, { judgements: new Map(holding), isOutdated: line.length > 0 });
    this.#tell("change", "running");
  }

  /**
   * @param {Node[]} nodes
   * @param {AbortController | null} running
   */
  #reset(nodes, running) {
    this.#running?.abort();
    this.#running = running;
    Object.assign(this, { nodes, judgements: new Map(), seats: [], turningPoints: [], problem: "", isOutdated: false });
  }

  /** @param {Reviewed} event */
  #take({ actions, seats, turning_points }) {
    for (const judgement of actions) this.judgements.set(this.nodes[judgement.index], judgement);
    this.seats = seats;
    this.turningPoints = turning_points;
  }

  /** @param {...string} types */
  #tell(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }
}
