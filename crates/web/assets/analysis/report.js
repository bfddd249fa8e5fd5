/** A review on the page: what to learn from the game, the graph, and how each seat played. */

import { button, byId, fill, h, refill, token } from "../lib/dom.js";
import { capital, percent } from "../lib/words.js";
import { GRADES } from "./grades.js";
import { graph, isTugOfWar, key } from "./graph.js";
import { mountTryAgain } from "./try-again.js";
import { mountVerdict } from "./verdict.js";

/** @import { Judgement, SeatSummary } from "../study/types.js" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

/** A seat's luck in a word. Half of all deals are even, and one in ten is bad or great. @param {number} luck */
const fortune = (luck) =>
  ["Bad", "Poor", "Even", "Good", "Great"][[-0.9, -0.5, 0.5, 0.9].filter((at) => luck > at).length];

/**
 * @param {Study} study
 * @param {Review} review
 */
function tally(study, { seats, isRunning }) {
  const head = (/** @type {keyof GRADES} */ grade, /** @type {string} */ name) =>
    h(
      "th",
      { scope: "col", title: name, "data-grade": grade },
      h("b", { "aria-hidden": "true" }, GRADES[grade].glyph),
      h("span", { class: "unseen" }, name),
    );
  const withLuck = study.game.cards && !isRunning;
  const row = (/** @type {SeatSummary} */ each, /** @type {number} */ place) => {
    const figures = [
      each.inaccuracies,
      each.mistakes,
      each.blunders,
      (100 * each.average_loss).toFixed(1),
      ...(withLuck ? [fortune(each.luck ?? 0)] : []),
    ];
    const name = h(
      "div",
      {},
      token(each.seat),
      h("bdi", {}, study.name(each.seat)),
      !isTugOfWar(study) && key(each.seat, place),
    );
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", {}, figure)),
    );
  };
  const heads = [
    h("th", { scope: "col" }, "Player"),
    head("inaccuracy", "Inaccuracies"),
    head("mistake", "Mistakes"),
    head("blunder", "Blunders"),
    ...["Loss", ...(withLuck ? ["Luck"] : [])].map((name) => h("th", { scope: "col" }, name)),
  ];
  const drawn = seats.map(({ seat, draws }) => `${study.name(seat)} ${draws?.high} in ${draws?.cards}`);
  const luck = withLuck
    ? ` Luck: the jacks, queens, kings and jokers among the cards drawn (${drawn.join(", ")}). Each choice is judged on what its player knew.`
    : "";
  return [
    h("table", { class: "tally" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, seats.map(row))),
    h("p", { class: "help" }, `Loss: the winning chances, in 100, that an average choice gave away.${luck}`),
  ];
}

/**
 * An error, as a button that brings it onto the board.
 * @param {Study} study
 * @param {Review} review
 * @param {number} index
 */
function error(study, { nodes, judgements, turningPoints }, index) {
  const node = nodes[index];
  const { grade, before, after, better } = /** @type {Judgement} */ (judgements.get(node));
  const look = { type: "button", class: "lesson", "data-grade": grade, onclick: () => study.explain(node) };
  const turn = turningPoints.includes(index) && ` Turning point: ${percent(before)} to ${percent(after)}`;
  return h(
    "button",
    look,
    h("span", { class: "unseen" }, `${capital(grade)} in round `),
    h("strong", {}, `${node.round}. ${study.written(node.action)} `),
    h("b", { "aria-hidden": "true" }, GRADES[grade].glyph),
    turn && h("small", {}, turn),
    h("span", {}, ` ${better?.reason}`),
  );
}

/**
 * What each seat can learn most from, beginning with the one whose side of the board is nearest.
 * @param {Study} study
 * @param {Review} review
 * @param {(seat: string) => unknown} tryAgain
 */
function lessons(study, review, tryAgain) {
  const { seats, turningPoints, nodes } = review;
  const part = (/** @type {SeatSummary} */ { seat, lessons }) => {
    const errors = review.errors(seat).length;
    const told = new Set([...lessons, ...turningPoints.filter((index) => nodes[index].seat === seat)]);
    return h(
      "div",
      { class: "lessons", role: "group", "aria-label": study.name(seat) },
      h(
        "div",
        { class: "lessons-head" },
        h("h3", {}, token(seat), h("bdi", {}, study.name(seat))),
        errors > 0 && button(`Try again (${errors})`, () => tryAgain(seat), { kind: "compact" }),
      ),
      errors > 0
        ? [...told].map((index) => error(study, review, index))
        : h("p", { class: "help" }, "No errors found."),
    );
  };
  const nearestFirst = seats.toSorted((a, b) => Number(b.seat === study.bottom) - Number(a.seat === study.bottom));
  return [h("h2", {}, "Most worth learning"), ...nearestFirst.map(part)];
}

/**
 * @param {Study} study
 * @param {Review} review
 */
export function mountReport(study, review) {
  const progress = /** @type {HTMLProgressElement} */ (byId("reviewing"));
  const [summary, advice] = [h("div"), h("div")];
  const drawGraph = () => fill(byId("graph"), review.nodes.length > 0 && graph(study, review));
  const tryAgain = mountTryAgain(study, review);

  function update() {
    const { nodes, judgements, isShown, isRunning, isOutdated, problem } = review;
    byId("review").hidden = !isShown;
    Object.assign(progress, { hidden: !isRunning, max: nodes.length || 1, value: judgements.size });
    fill(byId("reviewed"), isRunning && `${judgements.size} of ${nodes.length}`);
    drawGraph();
    const isWhole = !problem && !isOutdated;
    const notice = () => [
      problem
        ? h("p", { class: "notice bad", role: "alert" }, problem)
        : h("p", { class: "notice", role: "status" }, "This review is out of date: the main line has changed."),
      button("Review again", () => review.start(), { kind: "compact" }),
    ];
    const state = [nodes.map(({ action }) => action), judgements.size, isRunning, isOutdated, problem];
    refill(summary, state, () => (isWhole ? tally(study, review) : notice()));
    byId("lessons").hidden = !isWhole || isRunning || study.exercise !== null;
    refill(advice, state, () => isWhole && !isRunning && lessons(study, review, tryAgain));
  }

  study.onClick("start-review", () => {
    void review.start();
    byId("review").scrollIntoView({ block: "nearest" });
  });
  review.addEventListener("change", update);
  study.addEventListener("exercise", update);
  study.addEventListener("move", drawGraph);
  const offerReview = () => byId("start-review").toggleAttribute("disabled", study.tree.root.children.length === 0);
  for (const type of ["move", "edit"]) study.addEventListener(type, offerReview);
  offerReview();
  fill(byId("summary"), summary);
  fill(byId("lessons"), advice);
  mountVerdict(study, review);
  update();
}
