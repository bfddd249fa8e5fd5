// The tray of cards goes under the board or beside it, whichever leaves the board larger.

import { h } from "../../lib/dom.js";

/** What the tray takes from the board in each place, in pixels. */
const [UNDER, BESIDE] = [180, 190];
/** However little height there is, boards.css keeps a board this wide. */
const SMALLEST = 208;

/** @param {HTMLElement} root */
export function fitTray(root) {
  const gauge = root.appendChild(h("div", { class: "tray-gauge" }));
  const fit = () => {
    const [width, height] = [root.offsetWidth, gauge.offsetHeight];
    const under = Math.min(width, Math.max(SMALLEST, height - UNDER));
    root.toggleAttribute("data-beside", Math.min(width - BESIDE, height) > under);
  };
  // A frame later, since moving the tray resizes what is observed.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(root);
  observer.observe(gauge);
  queueMicrotask(fit);
}
