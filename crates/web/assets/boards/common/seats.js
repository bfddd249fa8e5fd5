// How a seat is told from the others: by colour, by emblem and by name.

import { seatName } from "../../lib/words.js";
import { text } from "./picture.js";

/** @import { Scene } from "../types.js" */

const RING = "M0-14a14 14 0 1 0 .1 0ZM0-7a7 7 0 1 1-.1 0Z";
const TRIANGLE = "M0-16 15 10H-15Z";
const SQUARE = "M-11-11h22v22h-22Z";
const DIAMOND = "M0-17 13 0 0 17-13 0Z";
const STAR = "M0-17 4.6-6.3 16-5.3 7.4 2.4 10 14 0 7.8-10 14-7.4 2.4-16-5.3-4.6-6.3Z";
const CROSS = "M-5-15H5v10h10V5H5v10H-5V5h-10V-5h10Z";

/** @typedef {{light: string, main: string, dark: string, ink: string, emblem: string}} Livery */

/** @type {Record<string, Livery>} */
export const LIVERY = {
  red: { light: "#ff8a78", main: "#d92b2b", dark: "#6e0a12", ink: "#fff", emblem: RING },
  yellow: { light: "#fff7b0", main: "#f7cb15", dark: "#8f6500", ink: "#5c4100", emblem: STAR },
  green: { light: "#8cf0a8", main: "#1c9c4f", dark: "#064424", ink: "#fff", emblem: TRIANGLE },
  blue: { light: "#8fcaff", main: "#226be0", dark: "#0a2670", ink: "#fff", emblem: DIAMOND },
  purple: { light: "#dcaaff", main: "#8d3fd1", dark: "#39106b", ink: "#fff", emblem: CROSS },
  orange: { light: "#ffcf94", main: "#f57c14", dark: "#853200", ink: "#fff", emblem: SQUARE },
  white: { light: "#ffffff", main: "#f3ecdb", dark: "#7d7057", ink: "#4a3d28", emblem: TRIANGLE },
  black: { light: "#74777f", main: "#303238", dark: "#08080a", ink: "#f3ecdb", emblem: CROSS },
  brown: { light: "#9a623a", main: "#63371c", dark: "#28130a", ink: "#fdf1d8", emblem: RING },
};

/** @param {string} seat */
export const emblem = (seat) => `<path d="${LIVERY[seat].emblem}" fill="${LIVERY[seat].ink}"/>`;

/** A seat's colour and emblem on a small disc. @param {string} seat */
export const token = (seat) =>
  `<circle r="25" fill="${LIVERY[seat].main}" stroke="#fff" stroke-opacity=".75" stroke-width="3"/>${emblem(seat)}`;

/** @param {Scene} scene @param {string} seat */
export const nameOf = (scene, seat) => scene.names?.[seat] || seatName(seat);

/** A seat's name from `x` rightwards, shrunk and then cut to fit `width`.
 * @param {string} name @param {number} x @param {number} width @param {number} size */
export function nameTag(name, x, width, size) {
  // Glyphs cannot be measured before they are drawn, so their widths are guessed, in ems.
  const ems = (/** @type {string[]} */ signs) =>
    signs.reduce(
      (sum, sign) => sum + (/[^ -\u052f]|[MWmw@]/u.test(sign) ? 1.05 : /[ijl.,:' ]/.test(sign) ? 0.34 : 0.66),
      0,
    );
  const signs = [...name];
  const fitted = Math.round(Math.max(size * 0.78, Math.min(size, width / ems(signs))));
  while (signs.length > 2 && ems(signs) * fitted > width + fitted / 2) signs.splice(-2, 2, "…");
  return text(x, 0, fitted, signs.join(""), 'text-anchor="start" font-weight="600" fill="#fdf4e0"');
}
