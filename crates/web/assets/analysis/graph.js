/** Winning chances, action by action. */

import { say } from "../lib/say.js";
import { percent, phrases } from "../lib/words.js";

/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

const [WIDTH, HEIGHT, MARGIN] = [320, 112, 6];
/** Seats differ by dashes as well as by colour. */
const DASHES = ["none", "7 4", "1 4", "10 4 1 4", "3 4", "14 4"];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} points
 * @param {string} seat
 * @param {number} place the seat's place in turn order
 */
function curve(points, seat, place) {
  const line = shape("polyline", { class: "curve", points, "stroke-dasharray": DASHES[place] });
  line.style.stroke = `var(--seat-${seat})`;
  return shape("g", {}, [shape("polyline", { class: "casing", points, "stroke-dasharray": DASHES[place] }), line]);
}

/**
 * A sample of a seat's curve.
 * @param {string} seat
 * @param {number} place
 */
export const key = (seat, place) =>
  shape("svg", { class: "graph-key", viewBox: "0 0 28 8", "aria-hidden": "true" }, [curve("3,4 25,4", seat, place)]);

/**
 * Whether one seat's chances say all: with two seats and nothing hidden, the other has the rest.
 * @param {Study} study
 */
export const isTugOfWar = (study) => study.reached.seats.length === 2 && !study.game.cards;

/**
 * @param {Study} study
 * @param {Review} review
 */
export function graph(study, review) {
  const { nodes, seats, judgements } = review;
  const x = (/** @type {number} */ length) => MARGIN + (length / nodes.length) * (WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const points = (/** @type {number[]} */ chances) =>
    chances.map((chance, length) => `${x(length)},${y(chance)}`).join(" ");
  const area = (/** @type {number} */ edge, /** @type {number} */ place) => {
    const { chances } = seats[0];
    const polygon = shape("polygon", {
      class: "area",
      points: `${x(0)},${y(edge)} ${points(chances)} ${x(chances.length - 1)},${y(edge)}`,
    });
    polygon.style.fill = `var(--seat-${seats[place].seat})`;
    return polygon;
  };
  const curves =
    seats.length > 0 && isTugOfWar(study)
      ? [area(0, 0), area(1, 1)]
      : seats.map(({ seat, chances }, place) => curve(points(chances), seat, place));
  const dots = [...judgements.values()]
    .filter(({ better }) => better)
    .map(({ index, seat, grade }) => {
      const { chances } = (!isTugOfWar(study) && seats.find((each) => each.seat === seat)) || seats[0];
      const r = { blunder: 4.5, mistake: 3.5 }[/** @type {string} */ (grade)] ?? 2.5;
      return shape("circle", { class: "dot", "data-grade": grade, cx: x(index + 1), cy: y(chances[index + 1]), r });
    });
  const shown = nodes.indexOf(study.about ?? study.node) + 1;
  const fair = y(1 / study.reached.seats.length);
  const told = seats.map(({ seat, chances }) =>
    say("review-curve", {
      name: study.name(seat),
      first: percent(chances[0]),
      last: percent(chances[chances.length - 1]),
    }),
  );
  const picture = shape(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": say("labelled", { label: say("review-chances"), words: phrases(told) }),
    },
    [
      ...curves,
      shape("path", { class: "fair", d: `M${x(0)} ${fair}H${x(nodes.length)}` }),
      ...(shown || !study.node.parent ? [shape("path", { class: "cursor", d: `M${x(shown)} 0V${HEIGHT}` })] : []),
      ...dots,
    ],
  );
  // On the press, since the picture is drawn anew with each result and a click would be lost.
  picture.addEventListener("pointerdown", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const length = Math.round(((((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN)) * nodes.length);
    void study.go(nodes[Math.min(length, nodes.length) - 1] ?? study.tree.root);
  });
  return picture;
}
