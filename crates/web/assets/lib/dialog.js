/** Modal dialogs. The browser traps the focus, closes them on Escape and gives the focus back. */

import { button, h, icon } from "./dom.js";
import { freshId } from "./fields.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Child} content
 */
export function openDialog(title, content) {
  const heading = h("h2", { id: freshId() }, title);
  const close = h("button", { type: "button", class: "button quiet round", "aria-label": "Close" }, icon("close"));
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-labelledby": heading.id },
    h("div", { class: "sheet-head" }, heading, close),
    h("div", { class: "sheet-body stack" }, content),
  );
  close.addEventListener("click", () => dialog.close());
  // Only the backdrop is the dialog itself: its children cover the rest.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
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
    button("Not now", () => dialog.close()),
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
