/** Modal dialogs. The browser traps the focus, closes them on Escape and gives the focus back. */

import { reason } from "./api.js";
import { button, fill, h, icon } from "./dom.js";
import { freshId } from "./fields.js";
import { say } from "./say.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Child} content
 */
export function openDialog(title, content) {
  const heading = h("h2", { id: freshId() }, title);
  const close = h("button", { type: "button", class: "button quiet round", "aria-label": say("close") }, icon("close"));
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-labelledby": heading.id },
    h("div", { class: "sheet-head" }, heading, close),
    h("div", { class: "sheet-body stack" }, content),
  );
  close.addEventListener("click", () => dialog.close());
  // A press on the backdrop has the dialog as its target, but so has one on the dialog's scrollbar.
  dialog.addEventListener("mousedown", ({ target, detail, clientX: x, clientY: y }) => {
    // The second half of the double click that opened it.
    if (detail > 1) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog that closes once `run` has succeeded, and otherwise says why it did not.
 * @param {string} title
 * @param {Child[]} fields
 * @param {{verb: string, otherwise?: string}} labels of the button that goes ahead, and of one that does not
 * @param {() => unknown} run
 */
export function openForm(title, fields, { verb, otherwise }, run) {
  const problem = h("p", { class: "notice bad", role: "alert" });
  const submit = h("button", { class: "button primary" }, verb);
  const buttons = h("div", { class: "buttons" }, otherwise && button(otherwise, () => dialog.close()), submit);
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await run();
      dialog.close();
    } catch (error) {
      fill(problem, reason(error));
      submit.disabled = false;
    }
  }
  const dialog = openDialog(title, h("form", { class: "stack", onsubmit }, ...fields, problem, buttons));
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} consequence
 * @param {string} verb the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmFirst(title, consequence, verb) {
  const buttons = [
    button(say("not-now"), () => dialog.close()),
    button(verb, () => dialog.close("yes"), { kind: "danger" }),
  ];
  const dialog = openDialog(title, [h("p", {}, consequence), h("div", { class: "buttons" }, buttons)]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** @typedef {{label: string, icon: string, run: () => unknown}} MenuItem */

/**
 * Offers a list of things to do.
 * @param {string} title
 * @param {(MenuItem | false)[]} items
 */
export function openMenu(title, items) {
  const choose = (/** @type {MenuItem} */ item) => {
    dialog.close();
    item.run();
  };
  const buttons = items.map(
    (item) => item && button(item.label, () => choose(item), { kind: "quiet", icon: item.icon }),
  );
  const dialog = openDialog(title, h("div", { class: "menu" }, buttons));
}
