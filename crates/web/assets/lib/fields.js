/** Labelled form controls. */

import { h, icon } from "./dom.js";

/** @typedef {{value: string, label: string, icon?: string}} Choice */

let made = 0;

/** An id that nothing else on the page has. */
export const freshId = () => `field-${++made}`;

/**
 * Puts a label above a control, and help below it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= freshId();
  const note = help ? h("p", { class: "help", id: freshId() }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function select(choices, chosen, onChange) {
  const options = choices.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
  const control = h("select", { class: "input" }, options);
  control.addEventListener("change", () => onChange(control.value));
  return control;
}

/**
 * A few choices side by side.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 * @param {{unlabelled?: boolean}} [look] whether only screen readers get the label
 */
export function segments(label, choices, chosen, onChange, look = {}) {
  const name = freshId();
  const radios = choices.map(({ value, ...choice }) => {
    const radio = h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChange(value),
    });
    return h("label", {}, radio, choice.icon && icon(choice.icon), choice.label);
  });
  const legend = h("legend", { class: look.unlabelled && "unseen" }, label);
  return h("fieldset", { class: "field" }, legend, h("div", { class: "segments" }, radios));
}

/**
 * @param {string} label
 * @param {string} help
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, help, checked, onChange) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => onChange(box.checked));
  const words = h("span", {}, h("span", { class: "label" }, label), h("span", { class: "help" }, help));
  return h("label", { class: "switch" }, words, box);
}

/**
 * @param {string} name
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const nameInput = (name, attributes) =>
  h("input", {
    class: "input",
    value: name,
    maxlength: 24,
    autocomplete: "nickname",
    spellcheck: "false",
    ...attributes,
  });
