// Small helpers for building elements.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** Sets attributes that differ; `null` and `undefined` remove one.
 * @template {Element} E @param {E} element @param {Attributes} attributes @returns {E} */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes */
export function svg(tag, attributes = {}) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/** @param {Attributes} attributes @param {() => void} onClick @param {(Node | string)[]} children */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Calls `onWeigh(true)` while the mouse or the keyboard rests on an element.
 * @param {HTMLElement} element @param {(resting: boolean) => void} onWeigh */
export function whenWeighed(element, onWeigh) {
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && onWeigh(true));
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && onWeigh(false));
  element.addEventListener("focus", () => element.matches(":focus-visible") && onWeigh(true));
}

/** Whether the keyboard, rather than a pointer, is at work inside an element.
 * @param {Element} element */
export const hasKeyboard = (element) => element.querySelector(":focus-visible") !== null;

/** Links the boards' stylesheet and one game's, once; resolves when both have settled.
 * @param {string} game */
export function linkStyles(game) {
  const loads = ["../boards.css", `../${game}/board.css`].map((path) => {
    const href = new URL(path, import.meta.url).pathname;
    if (document.querySelector(`link[rel="stylesheet"][href="${href}"]`)) return null;
    const link = document.head.appendChild(html("link", { rel: "stylesheet", href }));
    return new Promise((settle) => (link.onload = link.onerror = settle));
  });
  return Promise.all(loads);
}
