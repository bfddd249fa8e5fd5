/** The box in which an action can be typed. */

import { reason } from "./api.js";
import { byId, fill } from "./dom.js";

/**
 * @param {(action: string) => Promise<unknown>} play throws if the action is refused
 * @returns {() => void} empties the box, and takes away any refusal
 */
export function mountTyped(play) {
  const problem = byId("typed-problem");
  const input = /** @type {HTMLInputElement} */ (byId("typed-action"));
  input.addEventListener("input", () => fill(problem));
  byId("typed").addEventListener("submit", async (event) => {
    event.preventDefault();
    const action = input.value.trim();
    if (!action) return;
    fill(problem);
    try {
      await play(action);
      if (input.value.trim() === action) input.value = "";
    } catch (error) {
      fill(problem, reason(error));
      input.select();
    }
  });
  return () => {
    input.value = "";
    fill(problem);
  };
}
