// Clicks, taps and drags on a stage.

import { distance, least, PITCH } from "./geometry.js";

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

/** How far from a space's middle a press still means it. */
const EXACT = 0.71 * PITCH;
const FINGER_PIXELS = 30;
const DRAG_PIXELS = { mouse: 5, finger: 10 };

/** @param {Stage} stage @param {Handler} handler */
export function watchPointer(stage, handler) {
  const { svg } = stage;
  /** @type {{id: number, space: string | null, x: number, y: number, dragging: boolean} | null} */
  let press = null;
  let lastRelease = -Infinity;

  /** @param {PointerEvent} event @param {Iterable<string>} spaces @param {number} reach */
  function nearest(event, spaces, reach) {
    const point = stage.locate(event);
    return least(spaces, (space) => {
      const gap = distance(point, stage.point(space));
      return gap <= reach ? gap : Infinity;
    });
  }

  /** The space meant: a finger snaps to the nearest one that can be chosen. @param {PointerEvent} event */
  function aim(event) {
    const exact = nearest(event, stage.points.keys(), EXACT);
    if (event.pointerType !== "touch") return exact;
    const reach = Math.max(EXACT, FINGER_PIXELS / (svg.getScreenCTM()?.a ?? 1));
    return nearest(event, handler.choices(), reach) ?? exact;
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
