/**
 * No control may appear under a finger and act on the same gesture. After each press, whatever takes the place of the
 * controls around it ignores pointers for a moment, so the second half of a double tap finds nothing.
 */

const CONTROLS = "a, button, input, select, textarea, summary, label, .board-picture";
/** How long after a press something may still be its consequence. */
const WATCH_MS = 1500;
/** Longer than the gap in a double tap, and shorter than it takes to read a new control and choose it. */
const PAUSE_MS = 500;
const DOUBLE_TAP_MS = 300;
/** How far apart the two halves of a double tap may land, in pixels. */
const REACH = 20;
const OFFSETS = [-REACH, 0, REACH];

/** What a control is to the person who presses it. A board is itself, whatever it shows. @param {Element} control */
const meaning = (control) =>
  control.matches(".board-picture, input, select, textarea, label, summary")
    ? control
    : (control.getAttribute("aria-label") ?? control.textContent);

/** @param {{x: number, y: number}} place */
const controlsAround = ({ x, y }) =>
  OFFSETS.flatMap((right) =>
    OFFSETS.flatMap((down) => document.elementFromPoint(x + right, y + down)?.closest(CONTROLS) ?? []),
  );

/**
 * Has `element` ignore pointers for a moment.
 * @param {Element} element
 * @returns {Promise<void>} settled when it no longer does
 */
export async function pause(element, ms = PAUSE_MS) {
  element.setAttribute("data-arriving", "");
  await new Promise((resolve) => setTimeout(resolve, ms));
  element.removeAttribute("data-arriving");
}

export function guardFingers() {
  // A page that a tap has only just opened is new under the finger, all of it.
  if (document.referrer.startsWith(location.origin) && performance.now() < PAUSE_MS)
    void pause(document.body, PAUSE_MS - performance.now());

  /** @type {{x: number, y: number, known: Set<unknown>, meant: Set<unknown>}} */
  let press;
  let watch = 0;
  let liftedAt = -Infinity;

  function pauseNewcomers() {
    // A paused control lets the pointer through to what lies under it, which may be new too.
    const isNew = (/** @type {Element} */ each) => !press.known.has(meaning(each)) && !each.matches("[data-arriving]");
    const control = controlsAround(press).find(isNew);
    if (!control) return;
    const { known } = press;
    void pause(control).then(() => known.add(meaning(control)));
    pauseNewcomers();
  }

  const changes = new MutationObserver(pauseNewcomers);
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, target, timeStamp }) => {
      changes.disconnect();
      const pressed = target instanceof Element ? (target.closest(CONTROLS) ?? []) : [];
      const known = new Set(controlsAround({ x, y }).concat(pressed).map(meaning));
      // By the touches' own times, since a busy phone may hand the second over after the pause has run out.
      const isSecond = timeStamp - liftedAt < DOUBLE_TAP_MS && Math.hypot(x - press.x, y - press.y) < REACH;
      press = { x, y, known, meant: isSecond ? press.meant : new Set(known) };
    },
    true,
  );
  // A tap's click goes to whatever is there when the finger lifts, which may not be what it came down on.
  addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element && event.target.closest("a, button");
      const isOfPress = event.isTrusted && event.detail > 0 && event.timeStamp - liftedAt < PAUSE_MS;
      if (!control || !isOfPress || press.meant.has(meaning(control))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  addEventListener(
    "pointerup",
    ({ pointerType, timeStamp }) => {
      if (!press) return;
      if (pointerType === "touch") liftedAt = timeStamp;
      const attributeFilter = ["hidden", "open", "inert", "disabled", "aria-label"];
      changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
      clearTimeout(watch);
      watch = setTimeout(() => changes.disconnect(), WATCH_MS);
    },
    true,
  );
}
