/** The tree in writing: the main line a row to a round, with comments and variations between the rows. */

import { actionButton } from "../lib/action-list.js";
import { byId, fill, h, revealIn } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { GLYPHS } from "./grades.js";
import { glyph, prose, withoutReview } from "./tree.js";

/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/**
 * It is one stop for the Tab key; the arrow keys, which work all over the page, move within it.
 * @param {Study} study
 * @param {Review} review
 */
export function mountNotation(study, review) {
  const host = byId("actions");
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();

  // What a review on the page says takes the place of what an earlier one wrote into the record.
  const isJudged = (/** @type {Node} */ node) => review.judgements.has(node);
  const marks = (/** @type {Node} */ node) => (isJudged(node) ? withoutReview(node) : node).marks.map(glyph).join("");
  const notes = (/** @type {Node} */ node) => (isJudged(node) ? withoutReview(node) : node).comments;

  /** @param {Node} node */
  function action(node) {
    const button = actionButton(node.seat, study.written(node.action) + marks(node), () => study.go(node));
    // Somebody's own mark and the review's must not read as one.
    if (marks(node)) button.append("\u00a0");
    button.append(h("b"));
    buttons.set(node, button);
    return button;
  }

  const comment = (/** @type {string[]} */ comments) =>
    prose(comments) ? [h("span", { class: "comment" }, prose(comments))] : [];
  const rivals = (/** @type {Node} */ node) => (node.parent?.children[0] === node ? node.parent.children.slice(1) : []);
  const number = (/** @type {Node} */ node) => h("span", { class: "round-number" }, node.round);

  /**
   * @param {Node} first
   * @returns {HTMLElement}
   */
  function variation(first) {
    const parts = [];
    for (let node = first; node; node = node.children[0]) {
      parts.push(...comment(node.preface));
      if (node === first || node.round !== node.parent?.round) parts.push(number(node));
      parts.push(action(node), ...comment(node.comments), ...rivals(node).map(variation));
    }
    return h("div", { class: "variation", role: "group", "aria-label": say("analysis-variation") }, parts);
  }

  function draw() {
    const { root } = study.tree;
    const rows = comment(root.comments).map((note) => h("li", { class: "aside" }, note));
    const hadFocus = host.contains(document.activeElement);
    buttons.clear();
    for (let node = root.children[0], row = null; node; node = node.children[0]) {
      if (!row || node.round !== node.parent?.round) rows.push(h("li", {}, number(node), (row = h("div"))));
      row.append(action(node));
      const asides = [...comment([...node.preface, ...notes(node)]), ...rivals(node).map(variation)];
      if (asides.length === 0) continue;
      rows.push(h("li", { class: "aside" }, asides));
      row = null;
    }
    const empty = h("p", { class: "help" }, say("analysis-how"));
    const { scrollTop } = host;
    fill(host, rows.length > 0 && h("ol", { class: "rounds plain" }, rows), buttons.size === 0 && empty);
    host.scrollTop = scrollTop;
    grade();
    mark(hadFocus);
  }

  function grade() {
    for (const [node, button] of buttons) {
      const judgement = review.judgements.get(node);
      if (!judgement?.better || button.dataset.grade === judgement.grade || !button.lastElementChild) continue;
      button.dataset.grade = judgement.grade;
      const sign = GLYPHS[judgement.grade];
      fill(
        button.lastElementChild,
        marks(node) !== sign && h("span", { "aria-hidden": "true" }, sign),
        h("span", { class: "unseen" }, ` ${say("grade-spoken", { grade: judgement.grade })}`),
      );
    }
  }

  function mark(hasFocus = host.contains(document.activeElement)) {
    const current = buttons.get(study.about ?? study.node);
    const stop = current ?? buttons.get(study.tree.root.children[0]);
    for (const button of buttons.values()) {
      button.ariaCurrent = button === current ? "step" : null;
      button.tabIndex = button === stop ? 0 : -1;
    }
    if (!stop) return;
    if (hasFocus) stop.focus({ preventScroll: true });
    revealIn(host, stop);
  }

  study.addEventListener("edit", draw);
  study.addEventListener("move", () => mark());
  review.addEventListener("change", grade);
  review.addEventListener("running", draw);
  draw();
}
