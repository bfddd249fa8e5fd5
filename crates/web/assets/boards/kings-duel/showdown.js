// Cards shown large over the board: a duel's two turning over, and a joker.

import { svg } from "../../lib/dom.js";
import { say } from "../../lib/say.js";
import { COLOUR } from "../common/marks.js";
import { isStill, pause, play } from "../common/motion.js";
import { at, text } from "../common/picture.js";
import { nameOf, nameTag, token } from "../common/seats.js";
import { BACK, face } from "./cards.js";

/** @import { Table } from "../common/table.js" */
/** @import { Shapes } from "./types.js" */

const CARD_SCALE = " scale(2)";
const TURN = 170;

/** Opens a dark panel in the half of the board away from a height.
 * @param {Table<Shapes>} table @param {number} away @param {string} markup */
function panel({ stage }, away, markup) {
  const element = stage.effects.appendChild(svg("g", { transform: `translate(0 ${away > 0 ? -310 : 310})` }));
  stage.picture.paint(
    element,
    `<rect x="-370" y="-240" width="740" height="480" rx="30" fill="#0b1424" stroke="#d9b25f" stroke-width="4"/>${markup}`,
  );
  play(element, [{ opacity: 0 }, { opacity: 1 }], 140);
  return element;
}

/** @param {Table<Shapes>} table @param {string} seat @param {number} x */
const heading = (table, seat, x) =>
  at({ x: x - 110, y: -194 }, token(seat) + nameTag(nameOf(table.scene, seat), 38, 225, 38));

/** @param {Table<Shapes>} table
 * @param {{attacker: string, defender: string, from: string, to: string, attack: string, defence: string | null, winner: string | null}} duel */
export async function showDuel(table, { attacker, defender, from, to, attack, defence, winner }) {
  if (isStill()) return;
  const sides = [
    { seat: attacker, rank: attack, x: -180 },
    { seat: defender, rank: defence, x: 180 },
  ];
  const markup = sides.map(({ seat, rank, x }) => {
    const card = rank
      ? at({ x, y: -6 }, `<g data-side="back">${BACK}</g><g data-side="face">${face(rank)}</g>`, CARD_SCALE)
      : text(x, 0, 40, say("cross-no-card"), 'fill="#cbd6ea"');
    const verdict =
      winner === seat ? text(x, 186, 50, say("cross-wins"), `font-weight="700" fill="${COLOUR.marked}"`) : "";
    return `${heading(table, seat, x)}${card}<g data-verdict="">${verdict}</g>`;
  });
  const tie = winner ? "" : text(0, 186, 50, say("cross-tie"), 'font-weight="700" fill="#fdf4e0" data-verdict=""');
  const height = table.stage.point(from).y + table.stage.point(to).y;
  const element = panel(
    table,
    height,
    markup.join("") + text(0, -6, 44, say("cross-versus"), 'fill="#d9b25f" font-style="italic"') + tie,
  );
  const [flat, edgeOn] = [{ transform: "scaleX(1)" }, { transform: "scale(0, 1.1)" }];
  for (const back of element.querySelectorAll("[data-side=back]"))
    play(back, [flat, edgeOn], TURN, { delay: 300, fill: "both", easing: "ease-in" });
  for (const front of element.querySelectorAll("[data-side=face]"))
    play(front, [edgeOn, flat], TURN, { delay: 300 + TURN });
  for (const verdict of element.querySelectorAll("[data-verdict]"))
    play(verdict, [{ opacity: 0 }, { opacity: 1 }], 150, { delay: 700 });
  await pause(1650);
  element.remove();
}

/** @param {Table<Shapes>} table @param {{seat: string, victim: string, card: string | null}} theft */
export async function showTheft(table, { seat, victim, card }) {
  if (isStill()) return;
  const cards =
    at({ x: -180, y: -6 }, face("X"), CARD_SCALE) + at({ x: 180, y: -6 }, card ? face(card) : BACK, CARD_SCALE);
  const words =
    text(-180, 186, 44, say("cross-steals"), 'fill="#fdf4e0"') +
    text(180, 186, 44, say("cross-loses"), 'fill="#fdf4e0"');
  const element = panel(
    table,
    1,
    heading(table, seat, -180) + heading(table, victim, 180) + cards + words + text(0, -6, 70, "←", 'fill="#d9b25f"'),
  );
  await pause(1200);
  element.remove();
}
