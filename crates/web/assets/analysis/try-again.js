/** A seat's errors as exercises: the position of each comes back, and any action that is as good solves it. */

import { announce, toastFailure } from "../lib/announcer.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { sentences } from "../lib/words.js";
import { graded, recommended } from "./grades.js";
import { stream } from "./stream.js";

/** @import { Judgement } from "parlour" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/** One error, and how far the player has come with it. */
class Attempt {
  /** @type {"open" | "judging" | "solved" | "shown"} */
  stage = "open";
  /** What is said of the last action tried. */
  said = "";
  isHinted = false;
  hasMissed = false;

  /**
   * @param {Node} node
   * @param {Judgement} judgement
   */
  constructor(node, judgement) {
    this.node = node;
    this.judgement = judgement;
    this.better = /** @type {NonNullable<Judgement["better"]>} */ (judgement.better);
  }

  get isUnaided() {
    return this.stage === "solved" && !this.isHinted && !this.hasMissed;
  }
}

class TryAgain {
  /** @type {Attempt[]} */
  #attempts = [];
  #place = 0;
  #judging = new AbortController();
  /** @type {string | null} */
  #viewer = null;
  #host = byId("exercise");
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#host.hidden = true;
    study.addEventListener("move", () => study.exercise && this.#draw());
    study.addEventListener("setup", () => this.stop());
    study.signal.addEventListener("abort", () => this.#judging.abort());
  }

  /** @param {Attempt[]} attempts */
  async start(attempts) {
    const study = this.#study;
    if (study.exercise) return;
    [this.#attempts, this.#viewer] = [attempts, study.viewer];
    study.bottom = attempts[0].node.seat;
    if (study.game.cards) study.lookAs(study.bottom);
    await this.#pose(0);
  }

  stop() {
    const study = this.#study;
    if (!study.exercise) return;
    this.#judging.abort();
    study.exercise = null;
    this.#host.hidden = true;
    study.lookAs(this.#viewer);
    study.dispatchEvent(new Event("exercise"));
    void study.go(study.node);
  }

  /** @param {number} place */
  async #pose(place) {
    const [study, attempt] = [this.#study, this.#attempts[place]];
    this.#judging.abort();
    this.#place = place;
    if (attempt) {
      if (attempt.stage === "judging") attempt.stage = "open";
      const node = /** @type {Node} */ (attempt.node.parent);
      study.exercise = { node, answer: (action) => this.#answer(attempt, action) };
      study.dispatchEvent(new Event("exercise"));
    }
    this.#draw();
    this.#host.focus({ preventScroll: true });
    if (attempt) await study.explain(attempt.node);
  }

  /**
   * @param {Attempt} attempt
   * @param {string} typed
   */
  async #answer(attempt, typed) {
    const study = this.#study;
    if (attempt.stage !== "open") return;
    const { signal } = (this.#judging = new AbortController());
    attempt.stage = "judging";
    try {
      if (!(await study.showSideline([typed]))) return;
      const action = study.sideline?.actions[0] ?? typed;
      this.#draw();
      const { grade, seat } = await this.#judge(attempt, action, signal);
      if (seat !== attempt.node.seat) {
        attempt.said = say("retry-other-seat", { other: study.name(seat), name: study.name(attempt.node.seat) });
        return;
      }
      const isSolved = grade === "best" || grade === "good";
      const verdict = graded(study, action, grade);
      const other = action === attempt.judgement.action ? say("retry-as-played") : verdict;
      attempt.said = sentences(isSolved ? [say("retry-solved"), verdict] : [other, say("retry-another")]);
      attempt.hasMissed ||= !isSolved;
      if (isSolved) attempt.stage = "solved";
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#settle(attempt);
    }
  }

  /** @param {Attempt} attempt */
  #settle(attempt) {
    if (attempt.stage === "judging") {
      attempt.stage = "open";
      this.#study.closeSideline();
    }
    this.#draw();
  }

  /**
   * @param {Attempt} attempt
   * @param {string} action
   * @param {AbortSignal} signal
   * @returns {Promise<Judgement>}
   */
  async #judge({ node, judgement, better }, action, signal) {
    if (action === better.line[0]) return { ...judgement, grade: "best" };
    const line = { ...this.#study.tree.line(/** @type {Node} */ (node.parent)), next: action };
    if (action !== judgement.action) await stream("study/judge", line, signal, (event) => ({ judgement } = event));
    return judgement;
  }

  /** @param {Attempt} attempt */
  #buttons(attempt) {
    const { stage, better, isHinted, node } = attempt;
    const change = (/** @type {Partial<Attempt>} */ changes) => () => {
      Object.assign(attempt, changes);
      this.#draw();
    };
    const isDone = stage === "solved" || stage === "shown";
    const isLast = this.#place + 1 === this.#attempts.length;
    const answer = change({ stage: "shown", said: recommended(this.#study, better) });
    const onward = () => this.#pose(this.#place + 1);
    if (this.#study.node !== node.parent) return [[say("retry-back"), () => this.#pose(this.#place)]];
    if (isDone) return [[isLast ? say("retry-finish") : say("retry-next"), onward]];
    if (stage === "judging") return [];
    return [
      isHinted ? [say("retry-answer"), answer] : [say("hint"), change({ isHinted: true })],
      [say("skip"), onward],
    ];
  }

  #draw() {
    const [host, attempt] = [this.#host, this.#attempts[this.#place]];
    const hadFocus = host.contains(document.activeElement);
    const said = h("div", {}, attempt ? this.#words(attempt) : this.#score());
    const offers = /** @type {[string, () => unknown][]} */ (attempt ? this.#buttons(attempt) : []);
    const buttons = offers.map(([label, run]) => button(label, run, { kind: "compact" }));
    // The next exercise's Skip is another control, which the second half of a double tap must not press.
    buttons
      .find((each) => each.textContent === say("skip"))
      ?.setAttribute("aria-label", say("retry-skip", { number: this.#place + 1 }));
    const leave = button(attempt ? say("retry-stop") : say("retry-leave"), () => this.stop(), {
      kind: "compact quiet",
    });
    host.hidden = false;
    host.dataset.grade = attempt?.stage === "open" ? attempt.judgement.grade : "";
    fill(host, said, h("div", { class: "row" }, buttons, leave));
    if (hadFocus) host.focus({ preventScroll: true });
    announce(said.textContent ?? "");
    this.#pointOut(attempt).catch(toastFailure);
  }

  /** Shows the action that was played and, once it has been asked for, the better one. @param {Attempt} [attempt] */
  async #pointOut(attempt) {
    const study = this.#study;
    if (!attempt || study.node !== attempt.node.parent) return study.advise("review", []);
    const guide = await study.guideBefore(attempt.node);
    if (study.exercise?.node !== study.node || attempt !== this.#attempts[this.#place]) return;
    /** @type {import("../boards/types.js").Arrow[]} */
    const arrows = [{ action: attempt.node.action, kind: "played", guide }];
    if (attempt.stage === "shown") arrows.push({ action: attempt.better.line[0], kind: "better", guide });
    study.advise("review", arrows);
  }

  /** @param {Attempt} attempt */
  #words({ node, judgement, better, stage, said, isHinted }) {
    const played = sentences([
      say("retry-round", { round: node.round }),
      graded(this.#study, node.action, judgement.grade),
    ]);
    const task = stage === "judging" ? say("retry-judging") : said || say("retry-task");
    return [
      h(
        "p",
        { class: "verdict-title" },
        `${say("retry-place", { count: this.#place + 1, all: this.#attempts.length })} `,
      ),
      h("p", {}, `${played} `, (isHinted || stage === "solved") && `${better.reason} `),
      h("p", {}, h("strong", {}, task)),
    ];
  }

  #score() {
    const count = (/** @type {(attempt: Attempt) => boolean} */ test) => this.#attempts.filter(test).length;
    const [solved, unaided] = [count(({ stage }) => stage === "solved"), count(({ isUnaided }) => isUnaided)];
    return [
      h("p", { class: "verdict-title" }, `${say("retry-score", { count: solved, all: this.#attempts.length })} `),
      solved > 0 && h("p", {}, say("retry-unaided", { count: unaided })),
    ];
  }
}

/**
 * @param {Study} study
 * @param {Review} review
 * @returns {(seat: string) => unknown} starts on a seat's errors
 */
export function mountTryAgain(study, review) {
  const exercises = new TryAgain(study);
  review.addEventListener("running", () => exercises.stop());
  const attempt = (/** @type {Node} */ node) =>
    new Attempt(node, /** @type {Judgement} */ (review.judgements.get(node)));
  return (seat) => exercises.start(review.errors(seat).map(attempt)).catch(toastFailure);
}
