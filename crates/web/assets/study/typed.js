/** The box in which an action can be typed. */

import { reason } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";

/** @param {(action: string) => Promise<unknown>} play throws if the action is refused */
export function mountTyped(play) {
  const problem = byId("typed-problem");
  const input = /** @type {HTMLInputElement} */ (byId("typed-action"));
  input.addEventListener("input", () => fill(problem));
  byId("typed").addEventListener("submit", async (event) => {
    event.preventDefault();
    const action = input.value.trim();
    if (!action) return;
    try {
      await play(action);
      if (input.value.trim() === action) input.value = "";
    } catch (error) {
      fill(problem, reason(error));
      input.select();
    }
  });
}
