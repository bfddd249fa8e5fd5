// Clicks, taps and drags on a stage.

import { distance, least, PITCH } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Stage } from "./stage.js" */

/**
 * What a pointer or the keyboard works.
 * @typedef {object} Handler
 * @property {() => string[]} choices The spaces on which a tap does something.
 * @property {(space: string) => boolean} canDrag
 * @property {(space: string) => void} lift A drag began.
 * @property {(from: string, to: string | null) => void} drop
 * @property {(space: string | null) => void} tap
 * @property {(space: string | null) => void} rest The mouse or the focus came to a space, or left.
 * @property {() => boolean} cancel Says whether there was anything to let go of.
 */

/** How far from a space's middle a press beside it may still mean it. */
const REACH = 0.8 * PITCH;
const DRAG_PIXELS = { mouse: 5, finger: 10 };

/** @param {Stage} stage @param {Handler} handler */
export function watchPointer(stage, handler) {
  const { svg } = stage;
  /** @type {{id: number, space: string | null, x: number, y: number, dragging: boolean} | null} */
  let press = null;
  let lastRelease = -Infinity;

  /** @param {Point} point @param {Iterable<string>} spaces */
  const nearest = (point, spaces) =>
    least(spaces, (space) => {
      const gap = distance(point, stage.point(space));
      return gap <= REACH ? gap : Infinity;
    });

  /** The space meant. Only between spaces does a finger snap to one that can be chosen. @param {PointerEvent} event */
  function aim(event) {
    const point = stage.locate(event);
    const closest = nearest(point, stage.points.keys());
    if (event.pointerType !== "touch" || (closest && stage.holds(closest, point))) return closest;
    return nearest(point, handler.choices()) ?? closest;
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press = { id: event.pointerId, space: aim(event), x: event.clientX, y: event.clientY, dragging: false };
    if (press.space && handler.canDrag(press.space)) svg.setPointerCapture(event.pointerId);
  });

  svg.addEventListener("pointermove", (event) => {
    const finger = event.pointerType === "touch";
    if (press?.id === event.pointerId && press.space && event.buttons) {
      const moved = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (!press.dragging && moved > DRAG_PIXELS[finger ? "finger" : "mouse"] && handler.canDrag(press.space)) {
        press.dragging = true;
        handler.lift(press.space);
      }
      if (press.dragging) stage.pieces.hold(press.space, stage.locate(event), finger ? 1.7 : 1.15);
    }
    if (!finger || press?.dragging) handler.rest(aim(event));
  });

  svg.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { space, dragging } = press;
    [press, lastRelease] = [null, event.timeStamp];
    stage.pieces.release();
    if (dragging && space) handler.drop(space, aim(event));
    // Letting the mouse go on another space is a change of mind.
    else if (event.pointerType === "touch" || aim(event) === space) handler.tap(space);
  });

  svg.addEventListener("pointercancel", () => {
    press = null;
    stage.pieces.release();
  });
  svg.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && handler.rest(null));

  // A finger on a piece drags it; anywhere else it scrolls the page.
  const keepStill = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && press?.space && handler.canDrag(press.space)) event.preventDefault();
  };
  svg.addEventListener("touchstart", keepStill, { passive: false });
  // The click that trails a tap would land on whatever the tap has just opened.
  svg.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A click must not take the focus, or the page would lose its arrow keys to the board.
  svg.addEventListener("mousedown", (event) => event.preventDefault());

  // Screen readers and voice control click without a pointer.
  svg.addEventListener("click", (event) => {
    const space = event.target instanceof SVGElement && event.target.dataset.space;
    if (space && event.timeStamp - lastRelease > 100) handler.tap(space);
  });
}
