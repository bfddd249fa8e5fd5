/** A board that shows one of the book's lines after so many of its actions, and the ways to step through it. */

import { createActionList } from "../lib/action-list.js";
import { announce } from "../lib/announcer.js";
import { byId, fill, h, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { sound } from "../lib/sounds.js";
import { narrate, seatName } from "../lib/words.js";

/** @import { PlayedOut, Tour } from "parlour" */
/** @import { BoardModule } from "../boards/types.js" */

/**
 * @param {BoardModule} module
 * @param {Tour} tour
 * @param {(length: number) => void} onStep told how many actions are shown, when the visitor changes that
 */
export function createViewer(module, { seats, start, lines }, onStep) {
  const board = module.createBoard(byId("board"), { onAction() {}, announce, sound });
  const names = Object.fromEntries(seats.map((seat) => [seat, seatName(seat)]));
  const list = createActionList(byId("actions"), { inWords: (action) => action, narrate }, step);
  let [line, length, journeys, isMoving] = [lines[0], 0, 0, false];
  const buttons = { first: () => 0, back: () => length - 1, forward: () => length + 1, last: () => line.steps.length };
  const keys = new Map(
    Object.entries({ Home: buttons.first, ArrowLeft: buttons.back, ArrowRight: buttons.forward, End: buttons.last }),
  );
  const isElsewhere = (/** @type {number} */ to) => to !== length && to >= 0 && to <= line.steps.length;

  /**
   * @param {PlayedOut} opening
   * @param {number} shown how many of its actions
   */
  async function show(opening, shown) {
    const [journey, isNext] = [++journeys, opening === line && shown === length + 1 && !isMoving];
    [line, length] = [opening, shown];
    const { steps, views } = line;
    const last = steps[length - 1];
    list.show(steps, length);
    byId("actions").toggleAttribute("data-at-start", !last);
    const words = last ? narrate(last) : say("analysis-the-start");
    fill(byId("status"), last && token(last.seat), h("span", {}, words));
    // Not `disabled`, which would drop the focus of somebody who steps to the end.
    for (const [id, target] of Object.entries(buttons)) byId(id).ariaDisabled = String(!isElsewhere(target()));
    if (journey > 1) announce(words);
    isMoving = isNext && journey > 1;
    if (isMoving) await board.animate(last).catch(reportError);
    if (journey !== journeys) return;
    isMoving = false;
    board.show({
      view: last ? views[length - 1] : start,
      legal: [],
      bottom: seats[0],
      names,
      marked: last ? [last] : [],
    });
  }

  /** @param {number} to */
  function step(to) {
    if (!isElsewhere(to)) return;
    void show(line, to);
    onStep(to);
  }

  for (const [id, target] of Object.entries(buttons)) byId(id).addEventListener("click", () => step(target()));
  addEventListener("keydown", (event) => {
    const target = keys.get(event.key);
    const isTaken = event.defaultPrevented || (event.target instanceof Element && event.target.closest("dialog"));
    if (!target || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(target());
  });
  return { show };
}
