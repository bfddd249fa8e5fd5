// What is pointed out on the star: who sits where, the last moves, and distances.

import { COLOUR, badge, markedEvents, trail } from "../common/marks.js";
import { at, each, text } from "../common/picture.js";
import { LIVERY, nameOf, nameTag, token } from "../common/seats.js";
import { bearing, CORNER, CORNER_OF } from "./look.js";

/** @import { Point } from "../common/geometry.js" */
/** @import { Table } from "../common/table.js" */
/** @import { Scene } from "../types.js" */
/** @import { Shapes, View } from "./types.js" */

/** The left end of each corner's name plate, clockwise from the bottom. */
const PLATES = [
  [170, 715],
  [-672, 492],
  [-672, -478],
  [-570, -700],
  [272, -478],
  [272, 492],
];

/** @param {Scene<Shapes>} scene */
export function plates(scene) {
  const { view } = scene;
  return each(view.seats, (seat) => {
    const [x, y] = PLATES[bearing(seat, scene.bottom) / 60];
    const note = view.finished.includes(seat) ? "✓" : scene.overlay?.distance?.[seat];
    const edge =
      view.turn === seat ? `stroke="${COLOUR.marked}" stroke-width="7"` : 'stroke="#6b5640" stroke-width="3"';
    return at(
      { x, y },
      `<rect y="-40" width="400" height="80" rx="40" fill="#33241a" ${edge}/>` +
        at({ x: 42, y: 0 }, token(seat)) +
        nameTag(nameOf(scene, seat), 80, note === undefined ? 295 : 180, 44) +
        (note === undefined
          ? ""
          : text(378, 0, 42, note, `text-anchor="end" font-weight="700" fill="${COLOUR.marked}"`)),
    );
  });
}

/** The routes of the marked steps, each in its seat's colour. @param {Table<Shapes>} table */
export function trails(table) {
  const moves = markedEvents(table.scene).filter((event) => event.type === "move");
  return each(moves, ({ seat, route }) => {
    const points = table.points(route);
    // Yellow itself is lost on the wood.
    const main = LIVERY[seat][seat === "yellow" ? "dark" : "main"];
    const stops = each(points.slice(1, -1), (point) => at(point, `<circle r="13" fill="${main}"/>`));
    const halo = `<circle r="53" fill="#fff" stroke="${main}" stroke-width="6"/>`;
    return trail(points, main) + stops + at(points[points.length - 1], halo);
  });
}

/** An outline round the corner that a seat is making for. @param {Scene<Shapes>} scene @param {string} seat */
export const goal = (scene, seat) =>
  `<path d="${CORNER}" transform="rotate(${bearing(scene.view.targets[seat], scene.bottom)})" fill="none" stroke="${LIVERY[seat].main}" stroke-width="9" stroke-dasharray="22 16" stroke-linecap="round"/>`;

/** The holes of a finished seat's target that other seats' marbles fill. @param {View} view */
export const foreignMarbles = ({ finished, seats, pieces, targets }) =>
  finished.flatMap((owner) =>
    seats
      .flatMap((seat) => (seat === owner ? [] : pieces[seat]))
      .filter((hole) => CORNER_OF.get(hole) === targets[owner]),
  );

/** Rings those marbles, since they are why the seat has finished. @param {Table<Shapes>} table */
export const guests = (table) =>
  each(table.points(foreignMarbles(table.scene.view)), (point) =>
    at(
      point,
      `<g data-foreign="" fill="none"><circle r="58" stroke="#fff" stroke-width="20"/><circle r="58" stroke="${COLOUR.hint}" stroke-width="12" stroke-dasharray="20 10.4"/></g>`,
    ),
  );

/** What a move would do to the mover's distance.
 * @param {Point} point @param {{before: number, after: number}} distance */
export function gain({ x, y }, { before, after }) {
  const sign = after < before ? "−" : after > before ? "+" : "±";
  return badge({ x, y: y - 72 }, sign + Math.abs(after - before), after < before ? COLOUR.better : "#5c5148");
}
