// What is pointed out on the Barragoon board: the rails, the last actions, threats and previews.

import { say } from "../../lib/say.js";
import { arrow, COLOUR, markedEvents, markMove, markSpace } from "../common/marks.js";
import { at, each, text } from "../common/picture.js";
import { nameOf, nameTag } from "../common/seats.js";
import { block } from "./faces.js";
import { tile } from "./look.js";

/** @import { Way } from "parlour/barragoon" */
/** @import { Table } from "../common/table.js" */
/** @import { Scene } from "../types.js" */
/** @import { Shapes, View } from "./types.js" */

/** More arrows than this hide the board. Captures come first, so they are never the ones left out. */
const MOST_ARROWS = 12;

/** @param {View} view @param {string} seat */
export const rival = (view, seat) => view.seats.find((other) => other !== seat) ?? seat;

/** Each seat's rail, with the tiles that it has taken, and the reserve. @param {Scene<Shapes>} scene */
export function rails(scene) {
  const { view, bottom } = scene;
  const names = each(view.seats, (seat) => {
    const acting = (view.placing[0] ?? view.turn) === seat;
    const ring = `<circle r="25" fill="#e8cf9d" ${acting ? `stroke="${COLOUR.marked}" stroke-width="7"` : 'fill-opacity=".5"'}/>`;
    const loser = rival(view, seat);
    const taken = each(view.captured[loser], (dots, index) =>
      at({ x: 285 + 44 * index, y: 0 }, tile(loser, dots), " scale(.5)"),
    );
    const rail =
      ring + at({ x: 0, y: 0 }, tile(seat, 0), " scale(.46)") + nameTag(nameOf(scene, seat), 38, 215, 30) + taken;
    return at({ x: -328, y: seat === bottom ? 514 : -490 }, rail);
  });
  const reserve =
    at({ x: 0, y: 0 }, block("x", bottom), " scale(.44)") +
    text(28, 0, 30, `×${view.reserve}`, 'text-anchor="start" font-weight="600" fill="#fdf4e0"');
  return names + at({ x: 268, y: -490 }, reserve);
}

/** The squares and routes of the marked steps. @param {Table<Shapes>} table */
export const traces = ({ scene, stage }) =>
  each(markedEvents(scene), (event) =>
    event.type === "move" ? markMove(stage, event.route) : markSpace(stage, event.square),
  );

/** @param {Table<Shapes>} table */
export const attacks = (table) => (table.ahead ? [] : (table.scene.overlay?.attacks ?? []));

/** @param {Table<Shapes>} table */
const threats = (table) =>
  each(attacks(table), ({ route }) => arrow(table.points(route), COLOUR.danger, { width: 10 }));

/** What the action being weighed would block and open. @param {Table<Shapes>} table */
const effects = (table) => (table.weighed && table.moves.length === 0 ? table.scene.preview : undefined);

/** Arrows for those moves, dashed if blocked. Captures go over the pieces; the rest go under, so that the face still reads.
 * @param {Table<Shapes>} table */
export function consequences(table) {
  const known = effects(table);
  const marks = { under: "", over: known ? "" : threats(table) };
  for (const ways of known ? [known.blocks, known.opens] : []) {
    const dashed = ways === known?.blocks;
    for (const { route, capture } of ways.slice(0, MOST_ARROWS)) {
      const style = { width: capture ? 12 : 7, dashed };
      marks[capture ? "over" : "under"] += arrow(table.points(route), dashed ? "#4a4540" : COLOUR.hint, style);
    }
  }
  return marks;
}

/** The same in words, or nothing if it is not known. @param {Table<Shapes>} table */
export function consequencesInWords(table) {
  const known = effects(table);
  if (!known) return "";
  if (known.blocks.length + known.opens.length === 0) return say("maze-no-effect");
  const tally = (/** @type {Way[]} */ ways) =>
    say("maze-ways", { count: ways.length, captures: ways.filter((way) => way.capture).length });
  return say("maze-effects", { blocks: tally(known.blocks), opens: tally(known.opens) });
}
