// Playing cards, 100 by 140 and centred on the origin. Suits play no part, so each rank wears one.

import { say } from "../../lib/say.js";
import { phrases } from "../../lib/words.js";
import { at, drawing, each, text } from "../common/picture.js";
import { COURT, JESTER } from "./court.js";

export const RANKS = "A23456789TJQKX";

const [BLACK, RED] = ["#1c1c26", "#c81e2b"];
const SUITS = [
  [BLACK, "M0-10C4-4 9-2 9 3 9 7.5 3.5 8 1 4.5 1.2 7 2 9 3.5 10H-3.5C-2 9-1.2 7-1 4.5-3.5 8-9 7.5-9 3-9-2-4-4 0-10Z"],
  [RED, "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10Z"],
  [
    BLACK,
    "M-2.8-1.8A4.6 4.6 0 1 1 2.8-1.8 4.6 4.6 0 1 1 1 4.5Q1.3 8.5 3.5 10H-3.5Q-1.3 8.5-1 4.5A4.6 4.6 0 1 1-2.8-1.8Z",
  ],
  [RED, "M0 10C-3 5-9 1-9-4-9-10-1.5-11 0-5 1.5-11 9-10 9-4 9 1 3 5 0 10Z"],
];

/** @param {number[]} heights */
const sides = (...heights) =>
  heights.flatMap((y) => [
    [-15, y],
    [15, y],
  ]);
/** @param {number[]} heights */
const middle = (...heights) => heights.map((y) => [0, y]);
/** Where the pips of the two to the ten lie. */
const PIPS = [
  middle(-40, 40),
  middle(-40, 0, 40),
  sides(-40, 40),
  [...sides(-40, 40), ...middle(0)],
  sides(-40, 0, 40),
  [...sides(-40, 0, 40), ...middle(-20)],
  [...sides(-40, 0, 40), ...middle(-20, 20)],
  [...sides(-44, -15, 15, 44), ...middle(0)],
  [...sides(-44, -15, 15, 44), ...middle(-29, 29)],
];

const PAPER = `<rect x="-49" y="-69" width="98" height="138" rx="9" fill="#fffdf7" stroke="#8d8676" stroke-width="1.5"/>`;

export const BACK =
  PAPER +
  `<rect x="-42" y="-62" width="84" height="124" rx="5" fill="#8c1c2c"/>
   <path d="${each([-42, -21, 0, 21], (x) => each([-48, -24, 0, 24, 48], (y) => `M${x} ${y}l10.5-12 10.5 12-10.5 12Z`))}" fill="#a93141" stroke="#d9a441" stroke-width=".8"/>
   <circle r="25" fill="#6d1220" stroke="#e9bd5a" stroke-width="3"/>
   <path d="M-14 11-17-9-7-1 0-14 7-1 17-9 14 11Z" fill="#e9bd5a"/>`;

/** A card as messages take it. @param {string} rank */
export const valueOf = (rank) => ({ T: 10, "?": "hidden" })[rank] ?? (Number(rank) || rank);

/** @param {string} rank */
export const rankName = (rank) => say("cards-one", { card: valueOf(rank) });

/** @param {string} rank @param {number} count */
export const soMany = (rank, count) => say("cards-counted", { card: valueOf(rank), count });

/** What a card's corner shows. @param {string} rank */
export const index = (rank) => ({ T: "10", X: "★" })[rank] ?? rank;

/** @param {string} rank */
const suit = (rank) => (rank === "X" ? ["#6a2fb0", ""] : SUITS[RANKS.indexOf(rank) % 4]);

/** @param {string} markup */
const bothWays = (markup) => `${markup}<g transform="rotate(180)">${markup}</g>`;

/** @param {string} rank */
export function face(rank) {
  const [colour, shape] = suit(rank);
  const pip = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ scale) =>
    at({ x, y }, `<path d="${shape}"/>`, ` scale(${scale} ${y > 0 ? -scale : scale})`);
  if (rank === "X") {
    const word = each("JOKER", (sign, row) => text(-39, -57 + 14 * row, 13, sign));
    return `${PAPER}<g fill="${colour}" font-weight="800">${bothWays(word)}</g>${JESTER}`;
  }
  const narrow = rank === "T" ? 'textLength="23" lengthAdjust="spacingAndGlyphs"' : "";
  const corner = text(-36, -52, 26, index(rank), `font-weight="700" ${narrow}`) + pip(-36, -28, 0.8);
  const pips = PIPS[RANKS.indexOf(rank) - 1];
  const centre = pips ? each(pips, ([x, y]) => pip(x, y, pips.length > 8 ? 0.92 : 1.08)) : pip(0, 0, 2.7);
  const portrait = `<rect x="-25" y="-56" width="50" height="112" rx="3" fill="#fbf0d2" stroke="#b9924a"/>${bothWays(COURT[rank] ?? "")}`;
  return `${PAPER}${rank in COURT ? portrait : ""}<g fill="${colour}">${bothWays(corner)}${rank in COURT ? "" : centre}</g>`;
}

/** A card too small for pips: its index alone, and how many there are. @param {string} rank @param {number} [count] */
export function chip(rank, count = 1) {
  const paper = `<rect x="-23" y="-31" width="46" height="62" rx="7" fill="#fffdf7" stroke="#4a4436" stroke-width="2"/>`;
  const sign = text(
    0,
    count > 1 ? -10 : 0,
    rank === "T" ? 31 : 37,
    index(rank),
    `font-weight="700" fill="${suit(rank)[0]}" letter-spacing="-2"`,
  );
  return paper + sign + (count > 1 ? text(0, 18, 23, `×${count}`, 'font-weight="700" fill="#4a4436"') : "");
}

/** A whole card as an element; without a rank, its back. @param {string} [rank] */
export const cardPicture = (rank) => drawing([-50, -70, 100, 140], rank ? face(rank) : BACK);

/** How many there are of each rank in a heap, lowest first. @param {string} cards @returns {[string, number][]} */
export const tally = (cards) =>
  [...RANKS].flatMap((rank) => (cards.includes(rank) ? [[rank, cards.split(rank).length - 1]] : []));

/** @param {string} cards */
export const sorted = (cards) => each(tally(cards), ([rank, count]) => rank.repeat(count));

/** @param {string} cards */
export const inWords = (cards) =>
  phrases(tally(cards).map(([rank, count]) => soMany(rank, count))) || say("cards-none");
