// A board's stylesheets.

import { h } from "../../lib/dom.js";

/** Links the boards' stylesheet and one game's, once; resolves when both have settled.
 * @param {string} game */
export function linkStyles(game) {
  const loads = ["../boards.css", `../${game}/board.css`].map((path) => {
    const href = new URL(path, import.meta.url).pathname;
    if (document.querySelector(`link[rel="stylesheet"][href="${href}"]`)) return null;
    const link = document.head.appendChild(h("link", { rel: "stylesheet", href }));
    return new Promise((settle) => (link.onload = link.onerror = settle));
  });
  return Promise.all(loads);
}
