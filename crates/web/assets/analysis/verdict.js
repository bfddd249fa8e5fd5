/** What the review says of the action in view, with the better one drawn on the board. */

import { announce, toastFailure } from "../lib/announcer.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { percent } from "../lib/words.js";
import { mountDemonstration } from "./demonstration.js";
import { GLYPHS, graded, recommended } from "./grades.js";
import { pathTo } from "./tree.js";

/** @import { Judgement } from "parlour" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/**
 * @param {Study} study
 * @param {Node} node
 * @param {string} better
 */
async function pointOut(study, node, better) {
  const { node: shown, about } = study;
  const guide = await study.guideBefore(node);
  if (shown !== study.node || about !== study.about || study.exercise) return;
  const played = about ? [{ action: node.action, kind: /** @type {const} */ ("played"), guide }] : [];
  study.advise("review", [...played, { action: better, kind: "better", guide }]);
}

/**
 * @param {Study} study
 * @param {Judgement} judgement
 */
function words(study, { seat, action, grade, before, after, better }) {
  const hasFallen = better && percent(before) !== percent(after);
  const name = study.name(seat);
  const chances = hasFallen
    ? say("review-chances-fell", { name, before: percent(before), after: percent(after) })
    : say("review-chances-are", { name, after: percent(after) });
  return [
    h(
      "p",
      { class: "verdict-title" },
      h("b", { "aria-hidden": "true" }, GLYPHS[grade]),
      ` ${graded(study, action, grade)} `,
    ),
    better && h("p", {}, `${better.reason} `, h("strong", {}, `${recommended(study, better)} `)),
    h("p", { class: "help" }, chances),
  ];
}

/**
 * @param {Study} study
 * @param {Review} review
 */
export function mountVerdict(study, review) {
  const [host, said] = [byId("verdict"), h("div")];
  const subject = () => study.about ?? study.node;

  const next = button(say("review-next"), goToNext, { kind: "compact" });
  const why = button(say("review-why"), () => showWhy().catch(toastFailure), { kind: "compact" });
  const demonstration = mountDemonstration(study);
  const tryIt = button(say("review-play-better"), () => playBetter().catch(toastFailure), { kind: "compact" });
  /** @type {Judgement | undefined | null} */
  let drawn = null;

  function goToNext() {
    const reached = pathTo(subject()).length;
    const errors = review.errors();
    const error = errors.find((node) => (review.judgements.get(node)?.index ?? 0) >= reached) ?? errors[0];
    void study.explain(error);
  }

  async function showWhy() {
    const [node, shown] = [subject(), drawn?.better?.shown ?? []];
    await study.explain(node);
    if (study.about === node) await demonstration.run(shown);
  }

  async function playBetter() {
    const [node, action] = [subject(), drawn?.better?.line[0]];
    next.focus({ preventScroll: true });
    if (!study.about) await study.go(node.parent, node);
    if (action && study.node === node.parent) await study.play(action);
  }

  /** @param {boolean} hasMoved */
  function update(hasMoved) {
    host.hidden = study.exercise !== null;
    if (host.hidden) return void (drawn = null);
    const judgement = review.judgements.get(subject());
    next.hidden = review.errors().length === 0;
    if (judgement === drawn && !hasMoved) return;
    drawn = judgement;
    host.dataset.grade = judgement?.grade ?? "";
    tryIt.hidden = !judgement?.better;
    why.hidden = !judgement?.better?.shown.length;
    fill(said, judgement ? words(study, judgement) : h("p", { class: "help" }, say("review-how")));
    if (judgement && hasMoved) announce(said.textContent ?? "");
    if (judgement?.better) pointOut(study, subject(), judgement.better.line[0]).catch(toastFailure);
    else study.advise("review", []);
  }

  fill(host, said, demonstration.element, h("div", { class: "row" }, next, why, tryIt));
  study.addEventListener("move", () => update(true));
  study.addEventListener("exercise", () => update(false));
  review.addEventListener("change", () => update(false));
  update(false);
}
