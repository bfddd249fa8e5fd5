/** The choice of a clock. */

import { fill, h } from "../lib/dom.js";
import { field, segments } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { daysOf } from "../lib/words.js";

/** @import { Control } from "parlour" */

const KINDS = [
  { value: "none", label: say("clock-none") },
  { value: "minutes", label: say("new-minutes") },
  { value: "days", label: say("new-days") },
];

/**
 * @param {string} label
 * @param {{value: number, min: number, max: number}} range
 * @param {(value: number) => void} onChange
 */
export function numberField(label, range, onChange) {
  const input = h("input", { class: "input", type: "number", required: true, ...range });
  input.addEventListener("input", () => onChange(input.valueAsNumber));
  return field(label, input);
}

/** @param {Control | null} clock which the fields change in place */
function amounts(clock) {
  if (!clock) return [];
  if ("days" in clock)
    return [numberField(say("new-days-each"), { value: clock.days, min: 1, max: 14 }, (value) => (clock.days = value))];
  const { base, increment } = clock;
  return [
    numberField(say("new-minutes-each"), { value: base / 60, min: 1, max: 180 }, (value) => (clock.base = value * 60)),
    numberField(say("new-increment"), { value: increment, min: 0, max: 180 }, (value) => (clock.increment = value)),
  ];
}

/**
 * @param {{clock: Control | null}} plan
 * @param {boolean} [isNeeded] whether there must be a clock
 */
export function clockFields(plan, isNeeded = false) {
  const chosen = daysOf(plan.clock) ? "days" : plan.clock ? "minutes" : "none";
  /** @type {Record<string, Control | null>} */
  const clocks = { none: null, minutes: { base: 600, increment: 5 }, days: { days: 3 }, [chosen]: plan.clock };
  const fields = h("div", { class: "clock-fields" }, amounts(plan.clock));
  const choose = (/** @type {string} */ kind) => fill(fields, amounts((plan.clock = clocks[kind])));
  return [segments(say("new-clock"), KINDS.slice(Number(isNeeded)), chosen, choose), fields];
}
