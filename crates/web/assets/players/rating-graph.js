/** A rating, game by game. */

import { h, svg } from "../lib/dom.js";
import { LANGUAGE, say } from "../lib/say.js";

const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 120, 8, 38];

/** @param {[at: number, rating: number][]} history two games or more, the oldest first */
export function ratingGraph(history) {
  const ratings = history.map(([, rating]) => Math.round(rating));
  const [low, high] = [Math.floor(Math.min(...ratings) / 50) * 50, Math.floor(Math.max(...ratings) / 50) * 50 + 50];
  const x = (/** @type {number} */ game) => AXIS + (game * (WIDTH - AXIS - MARGIN)) / (ratings.length - 1);
  const y = (/** @type {number} */ rating) => MARGIN + ((high - rating) * (HEIGHT - 2 * MARGIN)) / (high - low);
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const label = say("profile-graph", { first: String(first), last: String(last), count: ratings.length });
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label });
  for (const level of [low, (low + high) / 2, high]) {
    const number = svg("text", { x: 0, y: y(level) + 4 });
    number.textContent = String(level);
    picture.append(svg("line", { x1: AXIS, x2: WIDTH, y1: y(level), y2: y(level) }), number);
  }
  picture.append(
    svg("polyline", { points: ratings.map((rating, game) => `${x(game)},${y(rating)}`).join(" ") }),
    svg("circle", { cx: x(ratings.length - 1), cy: y(last), r: 3.5 }),
  );
  const dates = new Intl.DateTimeFormat(LANGUAGE).formatRange(history[0][0], Math.max(...history.map(([at]) => at)));
  return h("figure", { class: "rating-graph" }, picture, h("figcaption", { class: "help" }, dates));
}
