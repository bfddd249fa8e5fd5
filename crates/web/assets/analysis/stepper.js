/** Moving through the tree with buttons and arrow keys, and saying how the position stands. */

import { byId, fill, h, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { statements } from "../lib/words.js";
import { endOf } from "./tree.js";

/** @import { Study } from "./study.js" */

/**
 * How a record says that its game ended early.
 * @param {string} termination
 * @param {string} result
 */
function ending(termination, result = "*") {
  const words = result.split(" ").map((word) => say("analysis-result-word", { word }));
  return say("analysis-ended", { why: termination.replace("rules ", ""), result: words.join(" ") });
}

/** @param {Study} study */
export function mountStepper(study) {
  const { tree, game } = study;
  const sibling = (/** @type {number} */ offset) => {
    const others = study.aim.parent?.children ?? [];
    return others[others.indexOf(study.aim) + offset];
  };
  const buttons = {
    first: () => (study.aim.parent ? tree.root : null),
    back: () => study.aim.parent,
    forward: () => study.about ?? study.aim.children[0],
    last: () => (study.aim.children[0] ? endOf(study.aim) : null),
  };
  const { first: Home, back: ArrowLeft, forward: ArrowRight, last: End } = buttons;
  const keys = new Map(
    Object.entries({ Home, ArrowLeft, ArrowRight, End, ArrowUp: () => sibling(-1), ArrowDown: () => sibling(1) }),
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
    if (isElsewhere || event.altKey || event.ctrlKey || event.metaKey || !byId("editing").hidden) return;
    const node = keys.get(event.key)?.();
    if (!node) return;
    event.preventDefault();
    void study.go(node);
  }

  function update() {
    const { to_act, status, warning } = (study.sideline?.reached ?? study.reached).scene;
    const early = !study.sideline && study.node === endOf(tree.root) && tree.tag("Termination");
    const words = early ? ending(early, tree.tag("Result")) : statements([status, warning]);
    fill(byId("status"), to_act && !early && token(to_act), h("span", {}, words));
    // Not `disabled`, which would drop the focus of somebody who steps to the end.
    for (const [id, target] of Object.entries(buttons)) byId(id).ariaDisabled = String(!target());
  }

  for (const [id, target] of Object.entries(buttons)) study.onClick(id, () => study.go(target()));
  addEventListener("keydown", onKey, { signal: study.signal });
  for (const type of ["move", "edit", "sideline"]) study.addEventListener(type, update);
  fill(byId("title"), game.title);
  document.title = `${say("analysis")} · ${game.title} · Parlour`;
  update();
}
