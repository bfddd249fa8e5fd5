/** A review on the page: the graph, how each seat played, and the turning points. */

import { button, byId, fill, h, refill, token } from "../lib/dom.js";
import { capital, percent } from "../lib/words.js";
import { GRADES } from "./grades.js";
import { graph, isTugOfWar, key } from "./graph.js";
import { mountVerdict } from "./verdict.js";

/** @import { SeatSummary } from "../study/types.js" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

/** @param {number} share */
const points = (share) =>
  new Intl.NumberFormat("en", { signDisplay: "exceptZero" }).format(Math.round(share * 100)).replace("-", "−");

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
      points(-each.given_away),
      ...(withLuck ? [points(each.luck ?? 0)] : []),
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
    ...["Play", ...(withLuck ? ["Luck"] : [])].map((name) => h("th", { scope: "col" }, name)),
  ];
  const luck = withLuck
    ? " Luck: those that the cards gave or took. Each choice is judged on what its player knew."
    : "";
  return [
    h("table", { class: "tally" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, seats.map(row))),
    h("p", { class: "help" }, `Play: the points of winning chance given away, in all.${luck}`),
  ];
}

/**
 * @param {Study} study
 * @param {Review} review
 */
function turningPoints(study, { turningPoints, nodes, judgements }) {
  const item = (/** @type {number} */ index) => {
    const node = nodes[index];
    const { grade, before, after } = judgements.get(node) ?? { grade: "mistake", before: 0, after: 0 };
    const look = { type: "button", class: "line", "data-grade": grade, onclick: () => study.explain(node) };
    const said = h("span", { class: "unseen" }, `${capital(grade)} by ${node.seat} in round `);
    const words = h(
      "span",
      {},
      said,
      `${node.round}. ${study.written(node.action ?? "")} `,
      h("b", { "aria-hidden": "true" }, GRADES[grade].glyph),
    );
    return h(
      "button",
      look,
      token(node.seat),
      words,
      h("span", { class: "help" }, ` ${percent(before)} to ${percent(after)}`),
    );
  };
  const none = h("p", { class: "help" }, "Nobody made a mistake big enough to turn this game.");
  return [h("h2", {}, "Turning points"), ...(turningPoints.length > 0 ? turningPoints.map(item) : [none])];
}

/**
 * @param {Study} study
 * @param {Review} review
 */
export function mountReport(study, review) {
  const progress = /** @type {HTMLProgressElement} */ (byId("reviewing"));
  const summary = h("div");
  const drawGraph = () => review.nodes.length > 0 && fill(byId("graph"), graph(study, review));

  function update() {
    const { nodes, judgements, isRunning, problem } = review;
    byId("review").hidden = nodes.length === 0;
    Object.assign(progress, { hidden: !isRunning, max: nodes.length || 1, value: judgements.size });
    fill(byId("reviewed"), isRunning && `${judgements.size} of ${nodes.length}`);
    drawGraph();
    const failure = () => [
      h("p", { class: "notice bad", role: "alert" }, problem),
      button("Try again", () => review.start(), { kind: "compact" }),
    ];
    refill(summary, [judgements.size, isRunning, problem], () =>
      problem ? failure() : [...tally(study, review), ...(isRunning ? [] : turningPoints(study, review))],
    );
  }

  study.onClick("start-review", () => {
    void review.start();
    byId("review").scrollIntoView({ block: "nearest" });
  });
  review.addEventListener("change", update);
  study.addEventListener("move", drawGraph);
  const offerReview = () => byId("start-review").toggleAttribute("disabled", study.tree.root.children.length === 0);
  for (const type of ["move", "edit"]) study.addEventListener(type, offerReview);
  offerReview();
  fill(byId("summary"), summary);
  mountVerdict(study, review);
  update();
}
