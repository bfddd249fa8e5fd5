// The sixteen faces of a barragoon, drawn like road signs: the colour says the family, the arrow the way.

import { say } from "../../lib/say.js";
import { each, lit } from "../common/picture.js";

const HEADINGS = "nesw";
const ON_SCREEN = ["up", "right", "down", "left"];

/** In the picker's order when white is at the bottom. */
export const FACES = ["x", "all", "ns", "ew", "n", "e", "s", "w", "ne", "es", "sw", "wn", "nw", "en", "se", "ws"];

const head = (/** @type {number} */ turns) =>
  `<path d="M0-37 15-17H-15Z" stroke-width="2" transform="rotate(${90 * turns})"/>`;
const line = (/** @type {string} */ path, width = 11) => `<path d="${path}" fill="none" stroke-width="${width}"/>`;
const RIGHT_TURN = `<g transform="translate(-4 -4)">${line("M-6 38V12Q-6-6 12-6H20")}<path d="M39-6 18 10V-22Z" stroke-width="2"/></g>`;

/** Each family as it looks when a tile arrives heading up the screen. */
const FAMILIES = {
  noEntry: { block: "stop", glyph: line("M-22-22 22 22M22-22-22 22", 13) },
  oneWay: { block: "straight", glyph: line("M0 33V-12", 13) + '<path d="M0-35 21-8H-21Z" stroke-width="2"/>' },
  twoWays: { block: "straight", glyph: line("M0-19V19") + head(0) + head(2) },
  rightTurn: { block: "turn", glyph: RIGHT_TURN },
  leftTurn: { block: "turn", glyph: `<g transform="scale(-1 1)">${RIGHT_TURN}</g>` },
  allTurns: {
    block: "free",
    glyph: each(
      [0, 1, 2, 3],
      (turns) =>
        `<g transform="rotate(${90 * turns})">${line("M0-24Q2-2 24 0", 5.5)}<path d="M0-38 12-22H-12Z" stroke-width="2"/></g>`,
    ),
  },
};

/** Each block's light, shade, side and ink. @type {Record<string, string[]>} */
const BLOCKS = {
  stop: ["#c8483b", "#a02c25", "#651713", "#fff6ea"],
  straight: ["#3a7cc0", "#245a96", "#143559", "#fff"],
  turn: ["#f9cd55", "#e8a824", "#94620c", "#2a1c05"],
  free: ["#2f9470", "#1c7052", "#0d412e", "#fff"],
};

export const FACE_DEFS = each(Object.entries(BLOCKS), ([name, [light, shade]]) => lit(name, light, shade));

/** @param {string} face @returns {keyof typeof FAMILIES} */
function family(face) {
  if (face === "x") return "noEntry";
  if (face === "all") return "allTurns";
  if (face.length === 1) return "oneWay";
  const bend = (HEADINGS.indexOf(face[1]) - HEADINGS.indexOf(face[0]) + 4) % 4;
  return bend === 2 ? "twoWays" : bend === 1 ? "rightTurn" : "leftTurn";
}

/** A heading in quarter turns from the top of the screen. @param {string} heading @param {string} bottom */
const quarters = (heading, bottom) => (Math.max(0, HEADINGS.indexOf(heading)) + (bottom === "brown" ? 2 : 0)) % 4;

/** The faces, so ordered that the picker looks the same from either side. @param {string} bottom */
export const facesFrom = (bottom) =>
  FACES.map((face, index) => (index < 4 ? face : face.replace(/./g, (heading) => HEADINGS[quarters(heading, bottom)])));

/** @param {string} face @param {string} bottom */
export function block(face, bottom) {
  const { block, glyph } = FAMILIES[family(face)];
  const [, , side, ink] = BLOCKS[block];
  return `
    <rect x="-41" y="-35" width="87" height="85" rx="13" fill="#1a0d02" fill-opacity=".25"/>
    <rect x="-43" y="-38" width="86" height="84" rx="11" fill="${side}"/>
    <rect x="-43" y="-45" width="86" height="84" rx="11" fill="url(#~${block})"/>
    <path d="M-40 26V-33Q-40-42-31-42H30" fill="none" stroke="#fff" stroke-opacity=".3" stroke-width="2.5" stroke-linecap="round"/>
    <g fill="${ink}" stroke="${ink}" transform="translate(0 -3) scale(.94) rotate(${90 * quarters(face[0], bottom)})">${glyph}</g>`;
}

/** A face in words: by ranks and files, or as it looks on screen if `bottom` is given.
 * @param {string} face @param {string} [bottom] */
export function faceName(face, bottom) {
  const kind = family(face);
  const [arriving, leaving] = [...face].map((heading) => (bottom ? ON_SCREEN[quarters(heading, bottom)] : heading));
  if (kind === "noEntry" || kind === "allTurns") return say("maze-face", { face });
  if (kind === "oneWay") return say("maze-face-one-way", { face, arriving });
  return kind === "twoWays"
    ? say("maze-face-two-ways", { face, arriving, leaving })
    : say("maze-face-turn", { face, arriving, leaving });
}
