// The keyboard on a stage: one tab stop, with a focus that roves over the spaces.

import { least, PITCH } from "./geometry.js";

/** @import { Handler } from "./pointer.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Stage} stage @param {Handler} handler */
export function watchKeyboard(stage, handler) {
  let typed = "";
  /** Going up and down keeps to this line, where rows are staggered. @type {number | null} */
  let column = null;

  /** @param {[number, number]} direction */
  function neighbour([right, down]) {
    const here = stage.point(stage.cursor);
    column = down ? (column ?? here.x) : null;
    return least(stage.points.keys(), (space) => {
      const { x, y } = stage.point(space);
      const ahead = (x - here.x) * right + (y - here.y) * down;
      const aside = Math.abs(column === null ? y - here.y : x - column);
      if (ahead < 1 || (right && aside > 1)) return Infinity;
      return Math.round(ahead) * PITCH + aside;
    });
  }

  /** @param {boolean} backwards */
  function nextChoice(backwards) {
    const spaces = [...stage.spaces.keys()];
    if (backwards) spaces.reverse();
    const after = spaces.indexOf(stage.cursor) + 1;
    const choices = new Set(handler.choices());
    return [...spaces.slice(after), ...spaces.slice(0, after)].find((space) => choices.has(space));
  }

  /** Where a key sends the focus; `false` if it is not one that moves it. @param {string} key */
  function destination(key) {
    const arrow = ARROWS[key];
    if (arrow) return neighbour(arrow);
    column = null;
    if (key === "PageDown" || key === "PageUp") return nextChoice(key === "PageUp");
    if (!/^[a-q\d]$/i.test(key)) return false;
    typed = /\d/.test(key) ? typed + key : key.toLowerCase();
    return stage.points.has(typed) ? typed : null;
  }

  stage.svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) handler.tap(stage.cursor);
    } else {
      const space = destination(event.key);
      if (space === false) return;
      if (space) stage.focus(space);
    }
    event.preventDefault();
    event.stopPropagation();
  });

  stage.root.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && handler.cancel()) event.stopPropagation();
  });

  // On the frame, since Chromium makes any SVG element that listens for focus a tab stop.
  stage.frame.addEventListener("focusin", ({ target }) => {
    const space = target instanceof SVGElement && target.dataset.space;
    if (!space) return;
    stage.moveCursor(space);
    handler.rest(space);
  });
}
