/** A seat's chances, as a row of the book shows them. */

import { h, token } from "../lib/dom.js";
import { colourOf, percent } from "../lib/words.js";

/**
 * The book's actions lie close together, so whole points would make most of them look alike.
 * @param {string} seat
 * @param {number} chance from 0 to 1
 */
export const worth = (seat, chance) =>
  h("span", { class: "worth" }, token(seat), h("span", { class: "unseen" }, `${colourOf(seat)} `), percent(chance, 1));
