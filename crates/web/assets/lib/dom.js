/** Building pages out of elements. Strings only ever become text, so nobody's name or message can become markup. */

import { say } from "./say.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Sets the attributes that differ. `onclick` and the like add listeners; an attribute that is false or missing is removed.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Makes an element. Children that are false or missing are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 */
export const svg = (tag, attributes = {}) =>
  set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/**
 * Replaces what is in `parent`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills `parent` anew only if `data` has changed, so that focus and a press under way survive other updates.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child} draw
 */
export function refill(parent, data, draw) {
  const key = JSON.stringify(data) ?? "";
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  fill(parent, draw());
}

/**
 * An element of the page's template.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * One of the icons in templates/icons.html.
 * @param {string} name
 */
export function icon(name) {
  const picture = svg("svg", { class: "icon", "aria-hidden": "true" });
  picture.append(svg("use", { href: `#icon-${name}` }));
  return picture;
}

/**
 * A button with no look of its own.
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {...Child} children
 */
export const plainButton = (attributes, onclick, ...children) =>
  h("button", { type: "button", ...attributes, onclick }, ...children);

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{kind?: string, icon?: string}} [look] `kind` is any of primary, danger, quiet, lift, compact and large
 */
export function button(label, onclick, look = {}) {
  return plainButton({ class: `button ${look.kind ?? ""}` }, onclick, look.icon && icon(look.icon), label);
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {{kind?: string, icon?: string}} [look]
 */
export function linkButton(label, href, look = {}) {
  return h("a", { class: `button ${look.kind ?? ""}`, href }, look.icon && icon(look.icon), label);
}

/**
 * A disc in a seat's colour.
 * @param {string} seat
 */
export function token(seat) {
  const initial = say("seat-initial", { seat });
  const disc = h("span", { class: "token", "data-seat": seat, "data-initial": initial, "aria-hidden": "true" });
  disc.style.setProperty("--seat", `var(--seat-${seat})`);
  return disc;
}

/**
 * Scrolls `host` to show `element`. Not scrollIntoView, which would drag a phone's page away from the board.
 * @param {Element} host
 * @param {Element} element
 */
export function revealIn(host, element) {
  const [item, frame] = [element.getBoundingClientRect(), host.getBoundingClientRect()];
  host.scrollTop += Math.max(0, item.bottom + 12 - frame.bottom) + Math.min(0, item.top - 12 - frame.top);
}

/**
 * Hands the visitor a file.
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
