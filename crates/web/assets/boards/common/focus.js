// Where the mouse or the keyboard rests.

/** Calls `onWeigh(true)` while the mouse or the keyboard rests on an element.
 * @param {HTMLElement} element @param {(resting: boolean) => void} onWeigh */
export function whenWeighed(element, onWeigh) {
  element.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && onWeigh(true));
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && onWeigh(false));
  element.addEventListener("focus", () => element.matches(":focus-visible") && onWeigh(true));
}

/** Whether the keyboard, rather than a pointer, is at work inside an element.
 * @param {Element} element */
export const hasKeyboard = (element) => element.querySelector(":focus-visible") !== null;
