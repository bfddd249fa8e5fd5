// What lies on the cloth: each seat's corner, the numbers under knights, the last actions and the duel.

import { say } from "../../lib/say.js";
import { towards } from "../common/geometry.js";
import { arrow, COLOUR, markedEvents, markMove, markSpace, wash } from "../common/marks.js";
import { at, each, text } from "../common/picture.js";
import { nameOf, nameTag, token } from "../common/seats.js";
import { BACK, chip, index, inWords, tally } from "./cards.js";
import { bearing, look, kingOf } from "./look.js";

/** @import { Table } from "../common/table.js" */
/** @import { Scene } from "../types.js" */
/** @import { Shapes } from "./types.js" */

/** The top left of the corner at each seat's right hand, clockwise from the bottom. */
const CORNERS = [
  [206, 214],
  [-556, 214],
  [-556, -548],
  [206, -548],
];
const [WIDTH, HEIGHT] = [346, 334];
const FALLEN = `${wash(look.roundness, COLOUR.danger)}<path d="M-20-20 20 20M20-20-20 20" stroke="#8f130d" stroke-width="10" stroke-linecap="round"/>`;
const CAPTION = 'text-anchor="start" fill="#cbd6ea"';

/** @param {Scene<Shapes>} scene @param {string} seat */
function cornerOf(scene, seat) {
  const [x, y] = CORNERS[bearing(seat, scene.bottom) / 90];
  return { x, y };
}

/** A seat's hand from behind; the cards that the viewer knows lie face up. @param {number} size @param {string} known */
function fan(size, known) {
  const hidden = Math.min(size - known.length, 12);
  const step = Math.min(24, (215 - 40 * Math.min(known.length, 4)) / Math.max(1, hidden));
  const backs = each(Array(Math.max(0, hidden)).keys(), (card) =>
    at({ x: 42 + step * card, y: 0 }, card === hidden - 1 ? BACK : EDGE, " scale(.47)"),
  );
  const start = hidden > 0 ? 68 + step * hidden : 42;
  const faces = each(known, (rank, card) =>
    at({ x: start + Math.min(42, (250 - start) / Math.max(1, known.length - 1)) * card, y: 0 }, chip(rank)),
  );
  if (size === 0) return text(20, 0, 29, say("cross-no-cards"), CAPTION);
  return backs + faces + text(WIDTH - 18, 0, 42, size, 'text-anchor="end" font-weight="700" fill="#fdf4e0"');
}

/** A back of which only the edge shows. */
const EDGE = '<rect x="-49" y="-69" width="98" height="138" rx="9" fill="#8c1c2c" stroke="#fffdf7" stroke-width="9"/>';

/** @param {string} cards */
function pile(cards) {
  const ranks = tally(cards);
  const columns = Math.max(6, Math.ceil(ranks.length / 2));
  const place = (/** @type {number} */ slot) => ({
    x: 42 + (slot % columns) * (262 / (columns - 1)),
    y: 48 + 66 * Math.floor(slot / columns),
  });
  return (
    text(20, -4, 29, cards ? say("cross-pile") : say("cross-pile-empty"), CAPTION) +
    each(ranks, ([rank, count], slot) => at(place(slot), chip(rank, count)))
  );
}

/** @param {Scene<Shapes>} scene */
export function corners(scene) {
  const { view } = scene;
  return each(view.seats, (seat) => {
    const player = view.players[seat];
    const edge =
      view.turn === seat
        ? `stroke="${COLOUR.marked}" stroke-width="5"`
        : 'stroke="#fff" stroke-opacity=".14" stroke-width="2"';
    const known = seat === view.seat ? "" : (scene.overlay?.known?.[seat] ?? "").slice(0, player.hand_size);
    const cards = player.out
      ? text(WIDTH / 2, 190, 48, say("cross-out"), 'fill="#cbd6ea" font-weight="600"')
      : at({ x: 0, y: 116 }, fan(player.hand_size, known)) + at({ x: 0, y: 184 }, pile(player.pile));
    const name = at({ x: 0, y: 42 }, at({ x: 42, y: 0 }, token(seat)) + nameTag(nameOf(scene, seat), 78, 255, 40));
    return at(
      cornerOf(scene, seat),
      `<rect width="${WIDTH}" height="${HEIGHT}" rx="20" fill="#0b1424" fill-opacity=".42" ${edge}/>${name}${cards}`,
    );
  });
}

/** The same for screen readers. @param {Scene<Shapes>} scene */
export const cornersInWords = (scene) =>
  scene.view.seats.map((seat) => {
    const { out, hand_size: size, pile, knights } = scene.view.players[seat];
    const known = seat !== scene.view.seat && scene.overlay?.known?.[seat];
    const hand = known
      ? say("cross-hand-known", { count: size, known: inWords(known) })
      : say("cross-hand", { count: size });
    const name = nameOf(scene, seat);
    return out
      ? say("cross-corner-out", { name })
      : say("cross-corner", { name, knights: knights.length, hand, pile: inWords(pile) });
  });

/** A knight or a mark hides its space's number, so the number is repeated in the corner. @param {Table<Shapes>} table */
export function numbers({ scene, stage, controls }) {
  const left = markedEvents(scene).map(
    (event) => (event.type === "duel" && event.fallen) || ("from" in event && event.from),
  );
  const taken = new Set([...look.pieces(scene.view).keys(), ...controls.targets().keys(), ...left]);
  const { bonus, numbers } = scene.view.board;
  return each(Object.entries({ [bonus]: "+1", ...numbers }), ([space, rank]) => {
    const { x, y } = stage.point(space);
    const tag = `<circle r="19" fill="#fff8e4" stroke="#6b4516" stroke-width="2"/>${text(0, 0, index(rank).length > 1 ? 24 : 27, index(rank), 'font-weight="700" fill="#4a2d0c" letter-spacing="-2"')}`;
    // A king's space shows a crown, so its number is always in the corner, and clear of the horseman's mane.
    const inset = kingOf(space) ? 42 : 31;
    return taken.has(space) || kingOf(space) || (space === bonus && space in numbers)
      ? at({ x: x + inset, y: y - inset }, tag)
      : "";
  });
}

/** @param {Table<Shapes>} table */
export function traces(table) {
  const marks = { under: "", over: "" };
  for (const event of markedEvents(table.scene)) {
    if (event.type === "move") marks.under += markMove(table.stage, [event.from, event.to]);
    if (event.type === "pair" || event.type === "lay") marks.under += markSpace(table.stage, event.space);
    if (event.type !== "duel") continue;
    const { from, to, fallen, attack, defence } = event;
    marks.under += fallen ? at(table.stage.point(fallen), FALLEN) : "";
    for (const [where, rank] of Object.entries({ [from]: attack, [to]: defence })) {
      const { x, y } = table.stage.point(where);
      if (rank) marks.over += at({ x: x - 31, y: y + 24 }, chip(rank), " rotate(-8) scale(.78)");
    }
  }
  return marks;
}

/** Two knights squaring up, with the attacker's card between them once it is laid.
 * @param {Table<Shapes>} table @param {string} from @param {string} to @param {boolean} laid */
export function challenge(table, from, to, laid) {
  const [a, b] = table.points([from, to]);
  const ring = `<rect x="-49" y="-49" width="98" height="98" rx="9" fill="none" stroke="${COLOUR.danger}" stroke-width="8"/>`;
  return (
    at(a, ring) +
    at(b, ring) +
    (laid ? at(towards(a, b, 44), BACK, " rotate(10) scale(.42)") : arrow([a, b], COLOUR.danger, { width: 13 }))
  );
}
