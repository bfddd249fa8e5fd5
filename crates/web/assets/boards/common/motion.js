// Animation is only decoration: elements are put in their final place first, then played there.

/** @import { Point } from "./geometry.js" */

/** Whether things should happen at once. */
export const isStill = () =>
  document.hidden ||
  document.documentElement.dataset.motion === "reduced" ||
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A timer, since an animation's own promise stalls when its tab is hidden.
 * @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) =>
  isStill() ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Point} point @param {number} [scale] */
export const pose = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

/** @param {Element} element @param {Keyframe[]} frames @param {number} duration
 * @param {KeyframeAnimationOptions} [options] */
export function play(element, frames, duration, options = {}) {
  if (!isStill()) element.animate(frames, { duration, easing: "ease-out", fill: "backwards", ...options });
  return pause(duration + (options.delay ?? 0));
}

/** Slides an element through points. @param {Element} element @param {Point[]} points */
export function slide(element, points) {
  const frames = points.map((point) => ({ transform: pose(point) }));
  return play(element, frames, slideTime(points), { easing: "cubic-bezier(.3,.1,.3,1)" });
}

/** @param {Point[]} points */
export const slideTime = (points) => 110 + 90 * (points.length - 1);

/** Makes an element leap from each point to the next.
 * @param {Element} element @param {Point[]} points @param {() => void} onLanding */
export async function leap(element, points, onLanding) {
  const hops = points.length - 1;
  const time = Math.max(170, 270 - 15 * hops);
  const frames = points.flatMap((point, index) => {
    const landed = { transform: pose(point), easing: "cubic-bezier(.4,.1,.8,.8)" };
    const next = points[index + 1];
    if (!next) return [landed];
    const apex = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - 34 };
    return [landed, { transform: pose(apex, 1.35), easing: "cubic-bezier(.2,.2,.6,.9)" }];
  });
  const flight = play(element, frames, time * hops, { easing: "linear" });
  for (let hop = 1; hop <= (isStill() ? 1 : hops); hop++) pause(time * hop).then(onLanding);
  await flight;
}
