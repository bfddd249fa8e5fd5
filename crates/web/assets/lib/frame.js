/** Gives the board all the height that the screen has left between what stands above it and the words below it. */

import { byId } from "./dom.js";
import { pause } from "./fingers.js";

/** In pixels. */
const NOTICEABLE = 6;

/** @param {HTMLElement} frame a `.table` with a `.table-top` and a `.notices` */
export function fitBoard(frame) {
  const [top, notices] = [".table-top", ".notices"].map(
    (part) => /** @type {HTMLElement} */ (frame.querySelector(part)),
  );
  // In the page's flow, where they cover nothing; but they come unasked, so they take no room from the board.
  notices.after(byId("toasts"));
  let place = [0, 0];
  const fit = () => {
    frame.style.setProperty("--above", `${Math.ceil(top.getBoundingClientRect().top + scrollY)}px`);
    frame.style.setProperty("--notices", `${notices.offsetHeight}px`);
    const picture = top.querySelector(".board-picture");
    const { y = 0, height = 0 } = picture?.getBoundingClientRect() ?? {};
    const hasMoved = [y + scrollY, height].some((now, side) => Math.abs(now - place[side]) > NOTICEABLE);
    place = [y + scrollY, height];
    // A finger may be on its way to where a space was.
    if (hasMoved && picture?.querySelector("[data-target]")) pause(picture);
  };
  // A frame later, since fitting resizes what is observed.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of [frame.children[0], notices]) observer.observe(part);
  fit();
}
