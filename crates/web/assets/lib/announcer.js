/** Telling the visitor things: aloud through a screen reader, or in a passing note that is read out too. */

import { reason } from "./api.js";
import { byId, h } from "./dom.js";

const KEPT_SENTENCES = 12;

/**
 * Has a screen reader say `sentence`, after whatever it is saying.
 * @param {string} sentence
 */
export function announce(sentence) {
  if (!sentence) return;
  const region = byId("announcer");
  region.append(h("p", {}, sentence));
  while (region.childElementCount > KEPT_SENTENCES) region.firstElementChild?.remove();
}

/**
 * Shows `sentence` for as long as it takes to read.
 * @param {string} sentence
 */
export function toast(sentence) {
  const note = h("p", { class: "toast" }, sentence);
  byId("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 50 * sentence.length);
}

/** @param {unknown} error something that was thrown */
export const toastFailure = (error) => toast(reason(error));

/** Forgets all that was said, before somebody else takes the screen. */
export function hush() {
  byId("announcer").replaceChildren();
  byId("toasts").replaceChildren();
}
