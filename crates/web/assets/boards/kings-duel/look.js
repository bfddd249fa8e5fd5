// The cross on its cloth, the checkers and the horsemen.

import { say } from "../../lib/say.js";
import { letter, PITCH, rounded, turned } from "../common/geometry.js";
import { at, each, lit, radial, SHADOW, text } from "../common/picture.js";
import { emblem, LIVERY } from "../common/seats.js";
import { index, valueOf } from "./cards.js";

/** @import { Point } from "../common/geometry.js" */
/** @import { View } from "./types.js" */

/** Clockwise from the bottom, with their king's spaces. */
const KINGS_SPACES = { red: "f1", blue: "a6", white: "f11", black: "k6" };
const SEATS = Object.keys(KINGS_SPACES);

/** The seat that starts on a space, if it is a king's space. @param {string} space */
export const kingOf = (space) => SEATS[Object.values(KINGS_SPACES).indexOf(space)];

/** @param {string} seat @param {string} bottom */
export const bearing = (seat, bottom) => (90 * (SEATS.indexOf(seat) - SEATS.indexOf(bottom)) + 360) % 360;

/** @param {string} bottom @returns {Map<string, Point>} */
function spaces(bottom) {
  const all = new Map();
  for (let file = -5; file <= 5; file++) {
    for (let rank = -5; rank <= 5; rank++) {
      const [near, far] = [Math.abs(file), Math.abs(rank)].sort();
      if (near > (far === 5 ? 0 : 1)) continue;
      all.set(`${letter(file + 5)}${rank + 6}`, turned({ x: file * PITCH, y: -rank * PITCH }, bearing("red", bottom)));
    }
  }
  return all;
}

const ARM = [
  [162, 162],
  [162, 462],
  [62, 462],
  [62, 562],
  [-62, 562],
  [-62, 462],
  [-162, 462],
];
const CROSS = rounded(
  [0, 90, 180, 270].flatMap((turn) => ARM.map(([x, y]) => turned({ x, y }, turn))),
  14,
);
const SPANDRELS = "M-46-46h26l-26 26ZM46-46v26l-26-26ZM46 46h-26l26-26ZM-46 46v-26l26 26Z";
const CROWN = "M-27 19-33-16-15-2 0-26 15-2 33-16 27 19ZM-27 24H27v7H-27Z";

const CLOTH = `
  <rect x="-580" y="-580" width="1160" height="1160" rx="34" fill="url(#~cloth)"/>
  <rect x="-571" y="-571" width="1142" height="1142" rx="26" fill="none" stroke="#d9b25f" stroke-opacity=".35" stroke-width="3"/>
  <path d="${CROSS}" transform="translate(0 8)" fill="#000" fill-opacity=".4"/>
  <path d="${CROSS}" fill="#4a2d17" stroke="#d9b25f" stroke-width="4"/>`;

/** @param {string} fill @param {string} [more] */
const slab = (fill, more = "") => `<rect x="-48" y="-48" width="96" height="96" rx="7" fill="${fill}" ${more}/>`;

/** @param {View} view @param {string} space @param {Point} point */
function ground({ board }, space, { x, y }) {
  const king = kingOf(space);
  const green = board.greens.includes(space);
  let art = slab(green ? "url(#~green)" : (x + y) % 200 ? "#f1e3c0" : "#e2cd9f");
  if (king) {
    art += `${green ? "" : slab("url(#~gold)")}<path d="${SPANDRELS}" fill="${LIVERY[king].main}"/>`;
    art += `<path d="${CROWN}" transform="scale(.85)" fill="#a9761c" fill-opacity=".7"/>`;
  }
  if (space === board.bonus) {
    art += `<rect x="-25" y="-33" width="50" height="66" rx="7" transform="rotate(-8)" fill="#fffdf0" stroke="#14532d" stroke-width="3"/>${text(0, 0, 31, "+1", 'font-weight="800" fill="#14532d"')}`;
  } else if (board.numbers[space] && !king) {
    art += text(
      0,
      0,
      50,
      index(board.numbers[space]),
      `font-weight="700" fill="${green ? "#fff" : "#8a5a22"}" fill-opacity=".8"`,
    );
  }
  return art;
}

/** Letters and numbers along the arms, where the eye finds them beside the spaces. @param {string} bottom */
function coordinates(bottom) {
  const labels = each(spaces(bottom), ([space, { x, y }]) => {
    const sideways = bearing("red", bottom) % 180 !== 0;
    const [column, row] = sideways ? [space.slice(1), space[0]] : [space[0], space.slice(1)];
    const [far, side] = [Math.max(Math.abs(x), Math.abs(y)), Math.sign(x + y)];
    const nudge = far === 200 ? side * 20 : 0;
    if (far === 500) return x === 0 ? text(-98, y + side * 40, 30, space) : text(x + side * 36, 88, 30, space);
    // The outer lanes of an arm are named at its end, and the rest along its side.
    const end =
      y === 400 && x !== 0
        ? text(x * 1.15, 486, 30, column)
        : x === -400 && y !== 0
          ? text(-486, y * 1.25, 30, row)
          : "";
    if (y === 100 && far > 100) return end + text(x + nudge, 186, 30, column);
    if (x === -100 && far > 100) return end + text(-186, y + nudge, 30, row);
    return end;
  });
  return `<g fill="#e6d3a3">${labels}</g>`;
}

/** @param {string} seat */
function checker(seat) {
  const { dark, ink } = LIVERY[seat];
  return `
    <circle cx="2" cy="8" r="45" fill="url(#~shadow)"/>
    <circle cy="4" r="37" fill="${dark}"/>
    <g transform="translate(0 -2)">
      <circle r="37" fill="url(#~${seat})" stroke="${dark}" stroke-width="2"/>
      <circle r="32" fill="none" stroke="${dark}" stroke-opacity=".45" stroke-width="6" stroke-dasharray="3 5.38"/>
      <circle r="25" fill="${LIVERY[seat].main}" stroke="${ink}" stroke-opacity=".35" stroke-width="2"/>${emblem(seat)}
    </g>`;
}

const MANE = "M2-42C30-42 42-12 34 28H20Z";
const HORSE =
  "M-22 28C-22 12-8 6-5-6-10-1-16-2-21 3-25 9-32 9-36 5-41 1-40-3-37-7-31-14-27-26-16-34L-16-49-6-39 0-50 5-37C26-32 31-4 26 28Z";
const PLINTH = "M-25 27H29q6 0 6 6v9H-31v-9q0-6 6-6Z";

/** @param {string} seat */
function horseman(seat) {
  const { dark, ink } = LIVERY[seat];
  return `
    <ellipse cy="38" rx="46" ry="14" fill="url(#~shadow)"/>
    <path d="${MANE}${HORSE}${PLINTH}" fill="#fbe49a" stroke="#fff3c9" stroke-width="10"/>
    <g stroke="${seat === "white" ? ink : dark}" stroke-width="3" fill="url(#~${seat})">
      <path d="${MANE}" fill="${dark}"/><path d="${HORSE}"/><path d="${PLINTH}"/>
    </g>
    <circle cx="-16" cy="-22" r="3.5" fill="${ink}"/><path d="M-34-2l2-2M-22-15l7 12" stroke="${ink}" stroke-width="2.5" stroke-linecap="round"/>
    ${at({ x: 7, y: 10 }, emblem(seat), " scale(.72)")}`;
}

/** A kind is `red:checker` or `red:horseman`. @type {import("../common/stage.js").Look<View>} */
export const look = {
  name: "kings-duel",
  title: say("cross-board"),
  box: [-580, -580, 1160, 1160],
  roundness: 9,
  defs:
    SHADOW +
    radial("cloth", 'r=".75"', [
      [0, "#34507a"],
      [1, "#18263f"],
    ]) +
    lit("green", "#5cb872", "#358f51") +
    lit("gold", "#fbe49a", "#e2b04a") +
    each(SEATS, (seat) => lit(seat, LIVERY[seat].light, LIVERY[seat].main, LIVERY[seat].main)),
  spaces,
  backdrop: (view, bottom) =>
    CLOTH + each(spaces(bottom), ([space, point]) => at(point, ground(view, space, point))) + coordinates(bottom),
  pieces: (view) =>
    new Map(
      Object.entries(view.players).flatMap(([seat, player]) =>
        player.knights.map((space) => [space, `${seat}:${space === player.horseman ? "horseman" : "checker"}`]),
      ),
    ),
  piece(kind) {
    const [seat, shape] = kind.split(":");
    return shape === "horseman" ? horseman(seat) : checker(seat);
  },
  pieceName(kind) {
    const [seat, shape] = kind.split(":");
    return say("cross-piece", { seat, shape });
  },
  remarks: ({ board }, space) =>
    [
      kingOf(space) ? say("cross-kings-space") : "",
      board.greens.includes(space) ? say("cross-green") : "",
      board.bonus === space ? say("cross-bonus") : "",
      board.numbers[space] ? say("cross-numbered", { card: valueOf(board.numbers[space]) }) : "",
    ].filter(Boolean),
};
