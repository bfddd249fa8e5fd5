/** What has happened since the viewer last acted, in words beside the board. */

import { h, refill } from "./dom.js";
import { sentences } from "./words.js";

/** @import { SeenEvent, Step } from "parlour" */
/** @import { Address } from "./address.js" */

const MOST_STEPS = 24;

/**
 * Whether `seat` must not miss an event: a duel, a theft, somebody's end, or the loss of a tile.
 * @param {SeenEvent} event
 * @param {string | null} seat
 */
const isNews = (event, seat) =>
  ["out", "finish"].includes(event.type) ||
  (event.captured?.tile && event.seat !== seat) ||
  (["duel", "joker"].includes(event.type) &&
    (!seat || [event.seat, event.victim, event.attacker, event.defender].includes(seat)));

/**
 * The steps since the last action of `seat`, with that action if its sender could not foresee how it would turn out.
 * @param {Step[]} steps
 * @param {string | null} seat
 */
export function sinceLastAction(steps, seat) {
  const own = steps.findLastIndex((step) => step.seat === seat);
  const isOwnNews = own >= 0 && (own === steps.length - 1 || steps[own].events.some((event) => isNews(event, seat)));
  return steps.slice(isOwnNews ? own : own + 1).slice(-MOST_STEPS);
}

/**
 * Tells `steps`, the news first, since a small screen shows only a few lines.
 * @param {HTMLElement} host
 * @param {Step[]} steps
 * @param {string | null} seat whose story it is
 * @param {Address} address
 */
export function tellStory(host, steps, seat, address) {
  const events = steps.flatMap(({ events }) => events).filter((event) => event.type !== "draw" || event.card);
  const told = [true, false].map((wanted) =>
    sentences(events.filter((event) => Boolean(isNews(event, seat)) === wanted).map(address)),
  );
  refill(host, told, () => [told[0] && h("strong", {}, told[0], " "), told[1]]);
}
