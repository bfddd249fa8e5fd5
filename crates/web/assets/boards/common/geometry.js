// Points on a board. Neighbouring spaces are PITCH apart in every game.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

export const PITCH = 100;

/** @param {number} value */
const tidy = (value) => Math.round(value * 10) / 10;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns a point clockwise about the middle of the board.
 * @param {Point} point @param {number} degrees @returns {Point} */
export function turned({ x, y }, degrees) {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: tidy(x * cos - y * sin), y: tidy(x * sin + y * cos) };
}

/** The point `length` along the line from `a` to `b`.
 * @param {Point} a @param {Point} b @param {number} length @returns {Point} */
export function towards(a, b, length) {
  const share = length / (distance(a, b) || 1);
  return { x: tidy(a.x + (b.x - a.x) * share), y: tidy(a.y + (b.y - a.y) * share) };
}

/** The direction from `a` to `b`, in degrees clockwise from the right.
 * @param {Point} a @param {Point} b */
export const heading = (a, b) => tidy((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);

/** @param {Point[]} points */
export const polyline = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** The path round a polygon whose corners are rounded to `radius`.
 * @param {Point[]} corners @param {number} radius */
export function rounded(corners, radius) {
  const arcs = corners.map((corner, index) => {
    const before = corners[(index + corners.length - 1) % corners.length];
    const after = corners[(index + 1) % corners.length];
    const bend = ((heading(corner, after) - heading(before, corner) + 540) % 360) - 180;
    const cut = radius * Math.tan((Math.abs(bend) * Math.PI) / 360);
    const [start, end] = [towards(corner, before, cut), towards(corner, after, cut)];
    return `${start.x} ${start.y}A${radius} ${radius} 0 0 ${bend > 0 ? 1 : 0} ${end.x} ${end.y}`;
  });
  return `M${arcs.join("L")}Z`;
}

/** The item with the least finite cost.
 * @template T @param {Iterable<T>} items @param {(item: T) => number} cost @returns {T | null} */
export function least(items, cost) {
  let [best, lowest] = [/** @type {T | null} */ (null), Infinity];
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** @param {number} index */
export const letter = (index) => String.fromCharCode(97 + index);

/** Orders spaces as positions list them. @param {string} a @param {string} b */
export const bySpace = (a, b) => a.localeCompare(b, "en", { numeric: true });
