/** A game's actions, a row to a round. It is one stop for the Tab key; the arrow keys move within it. */

import { fill, h, revealIn } from "./dom.js";
import { say } from "./say.js";
import { colourOf } from "./words.js";

/** @import { Step } from "parlour" */

/**
 * One action of a list, in its seat's colour.
 * @param {string} seat
 * @param {string} text
 * @param {() => unknown} onclick
 */
export function actionButton(seat, text, onclick) {
  const look = { type: "button", class: "action", tabindex: -1, onclick };
  const button = h("button", look, h("span", { class: "unseen" }, `${colourOf(seat)} `), text);
  button.style.setProperty("--seat", `var(--seat-${seat})`);
  return button;
}

/**
 * @param {HTMLElement} host an element that scrolls
 * @param {{inWords: (action: string) => string, narrate: (step: Step) => string}} words
 * @param {(length: number) => void} onPick told how many actions lead up to and include the one picked
 */
export function createActionList(host, words, onPick) {
  const rounds = h("ol", { class: "rounds plain" });
  const empty = h("p", { class: "help" }, say("actions-none"));
  /** @type {{key: string, button: HTMLElement}[]} */
  const drawn = [];
  /** @type {HTMLElement | undefined} */
  let current;
  fill(host, empty, rounds);

  /** @param {Step} step */
  function append(step) {
    const round = String(step.round);
    if (rounds.lastElementChild?.getAttribute("data-round") !== round) {
      rounds.append(h("li", { "data-round": round }, h("span", { class: "round-number" }, round), h("div")));
    }
    const button = actionButton(step.seat, words.inWords(step.action), () => onPick(step.index + 1));
    button.title = words.narrate(step);
    rounds.lastElementChild?.lastElementChild?.append(button);
    return button;
  }

  /** @param {number} length */
  function truncate(length) {
    for (const { button } of drawn.splice(length)) {
      if (button.parentElement?.childElementCount === 1) button.closest("li")?.remove();
      else button.remove();
    }
  }

  /** @param {HTMLElement | undefined} button */
  function mark(button) {
    if (button === current) return;
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    current = button;
    if (!button) return;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (host.contains(document.activeElement)) button.focus({ preventScroll: true });
    revealIn(host, button);
  }

  rounds.addEventListener("keydown", (event) => {
    const at = drawn.findIndex(({ button }) => button === event.target) + 1;
    const to = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 1,
      End: drawn.length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to >= 1 && to <= drawn.length) onPick(to);
  });

  return {
    /**
     * @param {Step[]} steps
     * @param {number} [length] how many of them the board shows
     */
    show(steps, length = steps.length) {
      const keys = steps.map((step) => `${step.seat} ${step.action} ${step.events.map(({ text }) => text)}`);
      const changed = drawn.findIndex(({ key }, index) => key !== keys[index]);
      if (changed >= 0) truncate(changed);
      for (let index = drawn.length; index < steps.length; index++)
        drawn.push({ key: keys[index], button: append(steps[index]) });
      empty.hidden = steps.length > 0;
      mark(drawn[Math.max(length, 1) - 1]?.button);
    },
  };
}
