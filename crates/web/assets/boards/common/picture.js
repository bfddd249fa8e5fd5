// Art is SVG markup with its colours in attributes, so that a picture stands alone when saved.
// An id is written `~name`; each picture swaps the `~` for a prefix of its own.

import { svg } from "../../lib/dom.js";

/** @import { Box, Point } from "./geometry.js" */

const FONT = "system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";
let pictures = 0;

export class Picture {
  #prefix = `art${pictures++}-`;
  /** @type {WeakMap<Element, string>} */
  #painted = new WeakMap();
  root = svg("svg", { "font-family": FONT, "text-anchor": "middle", "stroke-linejoin": "round" });

  /** @param {string} defs */
  constructor(defs) {
    if (defs) this.paint(this.root.appendChild(svg("defs")), defs);
  }

  /** Adds a layer on top, which screen readers skip. */
  layer() {
    return this.root.appendChild(svg("g", { "aria-hidden": "true" }));
  }

  /** Fills an element with markup; says whether that changed it.
   * @param {Element} element @param {string} markup */
  paint(element, markup) {
    if (this.#painted.get(element) === markup) return false;
    this.#painted.set(element, markup);
    // eslint-disable-next-line no-restricted-properties -- Markup is our own art; names are escaped by `text`.
    element.innerHTML = markup.replaceAll("~", this.#prefix);
    return true;
  }
}

/** A decorative picture. @param {Box} box @param {string} markup @param {string} [defs] */
export function drawing(box, markup, defs = "") {
  const picture = new Picture(defs);
  picture.root.setAttribute("viewBox", box.join(" "));
  picture.root.setAttribute("aria-hidden", "true");
  picture.paint(picture.layer(), markup);
  return picture.root;
}

/** @param {Point} point @param {string} markup @param {string} [more] further transforms */
export const at = ({ x, y }, markup, more = "") => `<g transform="translate(${x} ${y})${more}">${markup}</g>`;

/** @template T @param {Iterable<T>} items @param {(item: T, index: number) => string} draw */
export const each = (items, draw) => Array.from(items, draw).join("");

/** Words centred on a height. The only door by which a name may enter markup.
 * @param {number} x @param {number} y @param {number} size @param {string | number} words
 * @param {string} [attributes] */
export function text(x, y, size, words, attributes = "") {
  const escaped = String(words)
    .replace(/\p{Cc}/gu, " ")
    .replace(/[&<>~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${Math.round(y + size * 0.35)}" font-size="${size}" ${attributes}>${escaped}</text>`;
}

/** @param {[offset: number, colour: string, opacity?: number][]} list */
const stops = (list) =>
  each(
    list,
    ([offset, colour, opacity = 1]) => `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );

/** @param {string} id @param {string} place @param {Parameters<typeof stops>} list */
export const radial = (id, place, ...list) => `<radialGradient id="~${id}" ${place}>${stops(...list)}</radialGradient>`;

/** A gradient lit from the top left. @param {string} id @param {string[]} colours */
export const lit = (id, ...colours) =>
  `<linearGradient id="~${id}" x2=".45" y2="1">${stops(colours.map((colour, index) => [index / (colours.length - 1), colour]))}</linearGradient>`;

/** The gradient `~shadow`: far cheaper to paint than a blur. */
export const SHADOW = radial("shadow", "", [
  [0.62, "#1a0d02", 0.55],
  [1, "#1a0d02", 0],
]);

/** Wood grain across a box, the same each time.
 * @param {Box} box @param {string} colour */
export function grain([left, top, width, height], colour) {
  let seed = 11;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const paths = ["", "", ""];
  for (let x = left - 40; x < left + width + 40; x += 4 + random() * 17) {
    const sway = (/** @type {number} */ phase) => Math.round(x + 34 * Math.sin(x / 210 + phase) + random() * 9);
    const y = (/** @type {number} */ share) => Math.round(top + height * share);
    paths[Math.floor(random() * 3)] +=
      `M${sway(0)} ${top}C${sway(1)} ${y(0.2)} ${sway(2)} ${y(0.3)} ${sway(2.4)} ${y(0.5)}S${sway(3.6)} ${y(0.8)} ${sway(4)} ${y(1)}`;
  }
  const strokes = each(
    paths,
    (path, index) =>
      `<path d="${path}" stroke-width="${[1.5, 3, 10][index]}" stroke-opacity="${[0.2, 0.11, 0.055][index]}"/>`,
  );
  return `<g fill="none" stroke="${colour}">${strokes}</g>`;
}
