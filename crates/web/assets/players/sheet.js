/** The cards that the pages about players are made of. */

import { reason } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { freshId } from "../lib/fields.js";

/** @import { Child } from "../lib/dom.js" */

/** @param {string} title @param {...Child} content */
export function sheet(title, ...content) {
  const id = freshId();
  return h("section", { class: "card stack", "aria-labelledby": id }, h("h2", { id }, title), ...content);
}

/**
 * A form that says why `run` has failed.
 * @param {Child[]} fields
 * @param {string} verb
 * @param {() => Promise<unknown>} run
 */
export function form(fields, verb, run) {
  const [problem, submit] = [
    h("p", { class: "notice bad", role: "alert" }),
    h("button", { class: "button primary" }, verb),
  ];
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    fill(problem);
    await run().catch((error) => fill(problem, reason(error)));
    submit.disabled = false;
  }
  return h("form", { class: "stack", onsubmit }, ...fields, problem, h("div", { class: "row" }, submit));
}

/** @param {"current-password" | "new-password"} autocomplete */
export const passwordInput = (autocomplete) =>
  h("input", { class: "input", type: "password", required: true, autocomplete, maxlength: 200 });

/** A line of a list: something, and what can be done about it. @param {Child} words @param {Child} action */
export const line = (words, action) => h("li", { class: "line" }, h("span", {}, words), action);
