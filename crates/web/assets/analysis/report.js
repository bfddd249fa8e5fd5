/** A review on the page: what to learn from the game, the graph, and how each seat played. */

import { button, byId, fill, h, refill, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { decimal, percent, phrases, sentences } from "../lib/words.js";
import { GLYPHS } from "./grades.js";
import { graph, isTugOfWar, key } from "./graph.js";
import { mountTryAgain } from "./try-again.js";
import { mountVerdict } from "./verdict.js";

/** @import { Judgement, SeatSummary } from "parlour" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

/** A seat's luck in a word. Half of all deals are even, and one in ten is bad or great. @param {number} luck */
const fortune = (luck) => say("review-fortune", { fifth: 1 + [-0.9, -0.5, 0.5, 0.9].filter((at) => luck > at).length });

/**
 * @param {Study} study
 * @param {Review} review
 */
function tally(study, { seats, isRunning }) {
  const head = (/** @type {keyof GLYPHS} */ grade, /** @type {string} */ name) =>
    h(
      "th",
      { scope: "col", title: name, "data-grade": grade },
      h("b", { "aria-hidden": "true" }, GLYPHS[grade]),
      h("span", { class: "unseen" }, name),
    );
  const withLuck = study.game.cards && !isRunning;
  const row = (/** @type {SeatSummary} */ each, /** @type {number} */ place) => {
    const figures = [
      each.inaccuracies,
      each.mistakes,
      each.blunders,
      decimal(100 * each.average_loss, 1),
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
    h("th", { scope: "col" }, say("review-player")),
    head("inaccuracy", say("review-inaccuracies")),
    head("mistake", say("review-mistakes")),
    head("blunder", say("review-blunders")),
    ...[say("review-loss"), ...(withLuck ? [say("review-luck")] : [])].map((name) => h("th", { scope: "col" }, name)),
  ];
  const drawn = seats.map(({ seat, draws }) =>
    say("review-drawn", { name: study.name(seat), high: draws?.high ?? 0, cards: draws?.cards ?? 0 }),
  );
  const luck = withLuck && say("review-luck-help", { drawn: phrases(drawn) });
  return [
    h("table", { class: "tally" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, seats.map(row))),
    h("p", { class: "help" }, sentences([say("review-loss-help"), luck])),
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
  const turn =
    turningPoints.includes(index) &&
    ` ${say("review-turning-point", { before: percent(before), after: percent(after) })}`;
  return h(
    "button",
    look,
    h("span", { class: "unseen" }, `${say("review-error-in-round", { grade })} `),
    h("strong", {}, `${node.round}. ${study.written(node.action)} `),
    h("b", { "aria-hidden": "true" }, GLYPHS[grade]),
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
        errors > 0 && button(say("review-try-again", { count: errors }), () => tryAgain(seat), { kind: "compact" }),
      ),
      errors > 0
        ? [...told].map((index) => error(study, review, index))
        : h("p", { class: "help" }, say("review-no-errors")),
    );
  };
  const nearestFirst = seats.toSorted((a, b) => Number(b.seat === study.bottom) - Number(a.seat === study.bottom));
  return [h("h2", {}, say("review-lessons")), ...nearestFirst.map(part)];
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
    fill(byId("reviewed"), isRunning && say("so-many-of", { count: judgements.size, all: nodes.length }));
    drawGraph();
    const isWhole = !problem && !isOutdated;
    const notice = () => [
      problem
        ? h("p", { class: "notice bad", role: "alert" }, problem)
        : h("p", { class: "notice", role: "status" }, say("review-outdated")),
      button(say("review-again"), () => review.start(), { kind: "compact" }),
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
