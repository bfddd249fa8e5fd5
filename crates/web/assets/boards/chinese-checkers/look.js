// The wooden star and its glass marbles.

import { say } from "../../lib/say.js";
import { letter, PITCH, polyline, rounded, turned } from "../common/geometry.js";
import { at, each, grain, lit, radial, SHADOW, text } from "../common/picture.js";
import { emblem, LIVERY } from "../common/seats.js";

/** @import { Box, Point } from "../common/geometry.js" */
/** @import { View } from "./types.js" */

/** Clockwise from the bottom. */
const CORNERS = ["red", "yellow", "green", "blue", "purple", "orange"];
const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const ROW = (PITCH * Math.sqrt(3)) / 2;
const MARGIN = 74;
/** @type {Box} */
const BOX = [-680, -772, 1360, 1564];

/** Each hole, with red's corner at the bottom. @type {Map<string, Point>} */
const HOLES = new Map(
  ROW_LENGTHS.flatMap((length, row) =>
    Array.from({ length }, (_, index) => {
      const point = { x: (index - (length - 1) / 2) * PITCH, y: (8 - row) * ROW };
      return /** @type {const} */ ([`${letter(row)}${index + 1}`, point]);
    }),
  ),
);

/** How far clockwise from the bottom a corner is drawn. @param {string} corner @param {string} bottom */
export const bearing = (corner, bottom) => (60 * (CORNERS.indexOf(corner) - CORNERS.indexOf(bottom)) + 360) % 360;

/** The corner in which each hole lies, if any. */
export const CORNER_OF = new Map(
  [...HOLES].map(([hole, point]) => [
    hole,
    CORNERS.find((corner) => turned(point, -bearing(corner, "red")).y > 4.5 * ROW),
  ]),
);

/** @param {number} margin how far outside the outermost holes */
function star(margin) {
  const corners = Array.from({ length: 12 }, (_, index) =>
    turned({ x: 0, y: index % 2 ? 4 * PITCH + (margin * PITCH) / ROW : 8 * ROW + 2 * margin }, 30 * index),
  );
  return rounded(corners, margin);
}

/** The outline of the bottom corner's ten holes. */
export const CORNER = rounded(
  [
    { x: -237, y: 5 * ROW - 50 },
    { x: 237, y: 5 * ROW - 50 },
    { x: 0, y: 8 * ROW + 100 },
  ],
  50,
);

/** The lines between neighbouring holes: two great triangles, each ruled three ways. */
const LINES = each(CORNERS, (_, turn) =>
  each(Array(12).keys(), (row) => {
    const [half, y] = [((row + 1) * PITCH) / 2, (7 - row) * ROW];
    return polyline([turned({ x: -half, y }, 60 * turn), turned({ x: half, y }, 60 * turn)]);
  }),
);

const WOOD = `
  <path d="${star(MARGIN)}" transform="translate(0 22)" fill="#000" fill-opacity=".16" stroke="#000" stroke-opacity=".07" stroke-width="12"/>
  <path d="${star(MARGIN)}" transform="translate(0 14)" fill="#74451f"/>
  <path d="${star(MARGIN)}" fill="url(#~wood)"/>
  <g clip-path="url(#~star)">${grain(BOX, "#7a4516")}</g>
  <path d="${star(MARGIN - 4)}" fill="none" stroke="url(#~bevel)" stroke-width="9"/>
  <path d="${LINES}" fill="none" stroke="#6b3d14" stroke-opacity=".26" stroke-width="3"/>`;

const HOLE = `<circle cy="2" r="31" fill="#fff3d6" fill-opacity=".6"/><circle r="30" fill="url(#~hole)"/>`;

/** @param {string} bottom */
const spaces = (bottom) => new Map([...HOLES].map(([hole, point]) => [hole, turned(point, bearing("red", bottom))]));

/** @param {View} view @param {string} bottom */
function backdrop(view, bottom) {
  const stains = each(CORNERS, (corner) => {
    const home = view.seats.includes(corner);
    const owner = home ? corner : view.seats.find((seat) => view.targets[seat] === corner);
    const shape = `d="${CORNER}" transform="rotate(${bearing(corner, bottom)})"`;
    if (!owner) return `<path ${shape} fill="#4a280c" fill-opacity="${view.corners === "closed" ? 0.5 : 0.1}"/>`;
    const { main, dark } = LIVERY[owner];
    return `<path ${shape} fill="${main}" fill-opacity="${home ? 0.55 : 0.3}" stroke="${dark}" stroke-opacity=".45" stroke-width="3"/>`;
  });
  const holes = each(spaces(bottom), ([hole, point]) => at(point, HOLE + text(0, 1, 25, hole)));
  return `${WOOD}${stains}<g fill="#e3c08a">${holes}</g>`;
}

/** @param {string} seat */
const marble = (seat) => `
  <circle cx="5" cy="9" r="47" fill="url(#~shadow)"/>
  <circle r="42" fill="url(#~glass-${seat})"/>
  <path d="M-33 17C-12 36 22 30 37-6 33 24 14 38-2 38-15 38-27 30-33 17Z" fill="${LIVERY[seat].light}" fill-opacity=".55"/>
  <g transform="translate(1 3)" fill-opacity=".85">${emblem(seat)}</g>
  <ellipse cy="-25" rx="24" ry="14" transform="rotate(-32)" fill="url(#~gleam)"/>
  <ellipse cy="-29" rx="8" ry="4.5" transform="rotate(-36)" fill="#fff"/>`;

/** @type {import("../common/stage.js").Look<View>} */
export const look = {
  name: "chinese-checkers",
  title: say("star-board"),
  box: BOX,
  roundness: 50,
  defs:
    SHADOW +
    lit("wood", "#efcf9a", "#e2b679", "#d5a263") +
    lit("bevel", "#fbe6bd", "#c48f50", "#96602c") +
    lit("hole", "#59330f", "#875425", "#a9733b") +
    radial("gleam", 'cy=".25" r=".7"', [
      [0, "#fff", 0.8],
      [1, "#fff", 0],
    ]) +
    each(CORNERS, (seat) => {
      const { light, main, dark } = LIVERY[seat];
      return radial(`glass-${seat}`, 'cx=".54" cy=".58" fx=".66" fy=".76" r=".6"', [
        [0, light],
        [0.48, main],
        [1, dark],
      ]);
    }) +
    `<clipPath id="~star"><path d="${star(MARGIN)}"/></clipPath>`,
  spaces,
  backdrop,
  pieces: (view) => new Map(view.seats.flatMap((seat) => view.pieces[seat].map((hole) => [hole, seat]))),
  piece: marble,
  pieceName: (seat) => say("star-marble", { seat }),
  remarks(view, hole) {
    const seat = view.seats.find((seat) => view.targets[seat] === CORNER_OF.get(hole));
    return seat ? [say("star-in-target", { seat })] : [];
  },
};
