/** A few actions played out on the board, one after another, without becoming part of the study. */

import { toastFailure } from "../lib/announcer.js";
import { fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";

/** @import { Study } from "./study.js" */

const PAUSE_MS = 700;

/** @param {Study} study */
export function mountDemonstration(study) {
  const element = h("div", {
    class: "demonstration",
    role: "group",
    "aria-label": say("review-line-shown"),
    hidden: true,
  });
  /** @type {string[]} */
  let line = [];
  let timer = 0;

  /**
   * @param {number} length how many of the line's actions to show
   * @param {boolean} goesOn
   */
  async function show(length, goesOn) {
    clearTimeout(timer);
    if (!(await study.showSideline(line.slice(0, length))) || !goesOn || length === line.length) return;
    timer = setTimeout(() => show(length + 1, true).catch(toastFailure), PAUSE_MS);
  }

  /** @param {string[]} actions from the position on the board */
  function run(actions) {
    study.closeSideline();
    line = actions;
    const step = (/** @type {string} */ action, /** @type {number} */ place) =>
      h(
        "button",
        { type: "button", class: "action", onclick: () => show(place + 1, false).catch(toastFailure) },
        action,
      );
    fill(element, actions.map(step));
    return show(1, true);
  }

  study.addEventListener("sideline", () => {
    const length = study.sideline?.actions.length ?? 0;
    element.hidden = length === 0;
    if (length === 0) clearTimeout(timer);
    [...element.children].forEach((step, place) => (step.ariaCurrent = place === length - 1 ? "step" : null));
  });
  study.signal.addEventListener("abort", () => clearTimeout(timer));
  return { element, run };
}
