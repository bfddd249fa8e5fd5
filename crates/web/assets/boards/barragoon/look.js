// The Barragoon board in its frame, and the dotted tiles.

import { say } from "../../lib/say.js";
import { letter, PITCH } from "../common/geometry.js";
import { at, each, grain, lit, SHADOW, text } from "../common/picture.js";
import { LIVERY } from "../common/seats.js";
import { block, FACE_DEFS, faceName } from "./faces.js";

/** @import { Box, Point } from "../common/geometry.js" */
/** @import { View } from "./types.js" */

const [FILES, RANKS] = [7, 9];
/** @type {Box} */
const BOX = [-392, -526, 784, 1084];
/** @type {Record<string, number[][]>} */
const DOTS = {
  2: [
    [-13, 13],
    [13, -13],
  ],
  3: [
    [0, -18],
    [-16, 10],
    [16, 10],
  ],
  4: [
    [-14, -14],
    [14, -14],
    [-14, 14],
    [14, 14],
  ],
};

/** @param {string} bottom @returns {Map<string, Point>} */
function spaces(bottom) {
  const step = bottom === "brown" ? -PITCH : PITCH;
  return new Map(
    Array.from({ length: FILES * RANKS }, (_, index) => {
      const [file, rank] = [index % FILES, Math.floor(index / FILES)];
      return [`${letter(file)}${rank + 1}`, { x: (file - 3) * step, y: (4 - rank) * step }];
    }),
  );
}

const DARK_SQUARES = each(spaces("white").values(), ({ x, y }, index) =>
  index % 2 ? "" : `M${x - 50} ${y - 50}h100v100h-100Z`,
);

const BOARD = `
  <rect x="-392" y="-516" width="784" height="1074" rx="26" fill="#1f130a"/>
  <rect x="-392" y="-526" width="784" height="1074" rx="26" fill="url(#~frame)"/>
  <rect x="-389" y="-523" width="778" height="1068" rx="23" fill="none" stroke="#d9a866" stroke-opacity=".3" stroke-width="3"/>
  <rect x="-356" y="-456" width="712" height="912" rx="5" fill="#21130a" stroke="#c99c5c" stroke-width="2"/>
  <rect x="-350" y="-450" width="700" height="900" fill="url(#~maple)"/>
  <path d="${DARK_SQUARES}" fill="#9a6428" fill-opacity=".27"/>
  <g clip-path="url(#~field)">${grain([-350, -450, 700, 900], "#9a6a32")}</g>`;

/** @param {View} _view @param {string} bottom */
function backdrop(_view, bottom) {
  const labels = each(
    spaces(bottom),
    ([square, { x, y }]) =>
      (y === 400 ? text(x, 473, 27, square[0]) : "") + (x === -300 ? text(-373, y, 27, square[1]) : ""),
  );
  return `${BOARD}<g fill="#ecd3a4" font-weight="600">${labels}</g>`;
}

/** White's tiles are round and brown's eight-sided. @param {string} seat @param {number | string} dots */
export function tile(seat, dots) {
  const { dark, ink } = LIVERY[seat];
  const shape = seat === "white" ? 'circle r="42"' : 'path d="M-17-41H17L41-17V17L17 41H-17L-41 17V-17Z"';
  const pips = each(DOTS[dots] ?? [], ([x, y]) => `<circle cx="${x}" cy="${y}" r="8.5"/>`);
  return `
    <circle cx="3" cy="8" r="48" fill="url(#~shadow)"/>
    <${shape} transform="translate(0 4)" fill="${seat === "white" ? "#b3a180" : dark}" stroke="${dark}" stroke-width="2"/>
    ${at(
      { x: 0, y: -3 },
      `
      <${shape} fill="url(#~${seat})" stroke="${dark}" stroke-width="1.5"/>
      <${shape} transform="scale(.84)" fill="none" stroke="${ink}" stroke-opacity=".28" stroke-width="2"/>
      <g fill="${seat === "white" ? "#2b1d10" : ink}">${pips}</g>`,
    )}`;
}

/** A kind is `white:3`, or `barragoon:ne`. @type {import("../common/stage.js").Look<View>} */
export const look = {
  name: "barragoon",
  title: say("maze-board"),
  box: BOX,
  roundness: 10,
  defs:
    SHADOW +
    FACE_DEFS +
    lit("frame", "#5b3a22", "#3d2514") +
    lit("maple", "#f3e1b9", "#e8cf9d") +
    lit("white", "#fff", "#fbf6e8", "#e6dac0") +
    lit("brown", "#8c5430", "#63371c", "#4a2712") +
    '<clipPath id="~field"><rect x="-350" y="-450" width="700" height="900"/></clipPath>',
  spaces,
  backdrop,
  pieces: (view) =>
    new Map(
      Object.entries({ ...view.tiles, barragoon: view.barragoons }).flatMap(([owner, pieces]) =>
        Object.entries(pieces).map(([square, shows]) => [square, `${owner}:${shows}`]),
      ),
    ),
  piece(kind, bottom) {
    const [owner, shows] = kind.split(":");
    return owner === "barragoon" ? block(shows, bottom) : tile(owner, shows);
  },
  pieceName(kind) {
    const [owner, shows] = kind.split(":");
    return owner === "barragoon"
      ? say("maze-barragoon", { face: faceName(shows) })
      : say("maze-tile", { seat: owner, dots: shows });
  },
  remarks: () => [],
};
