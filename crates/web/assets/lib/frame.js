/** Gives the board all the height that the screen has left between what stands above it and the words below it. */

import { byId } from "./dom.js";

/** @param {HTMLElement} frame a `.table` with a `.table-top` and a `.notices` */
export function fitBoard(frame) {
  const [top, notices] = [".table-top", ".notices"].map(
    (part) => /** @type {HTMLElement} */ (frame.querySelector(part)),
  );
  // In the page's flow, where they cover nothing.
  notices.append(byId("toasts"));
  const fit = () => {
    frame.style.setProperty("--above", `${Math.ceil(top.getBoundingClientRect().top + scrollY)}px`);
    frame.style.setProperty("--notices", `${notices.offsetHeight}px`);
  };
  // A frame later, since fitting resizes what is observed.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of [frame.children[0], notices]) observer.observe(part);
  fit();
}
