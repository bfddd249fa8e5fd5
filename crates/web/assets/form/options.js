/** A game's options, in the catalog's own words. */

import { Problem, reason } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { field, segments, select } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { variations } from "../lib/words.js";

/** @import { Game, OptionView } from "parlour" */

/**
 * @param {Game} game
 * @param {Record<string, string>} chosen the options so far, which are changed in place
 * @param {() => void} onChange
 */
export function playersField(game, chosen, onChange) {
  const counts = Object.keys(game.seats_by_players ?? {}).map((value) => ({
    value,
    label: say("players", { count: Number(value) }),
  }));
  const choose = (/** @type {string} */ players) => {
    chosen.players = players;
    onChange();
  };
  const count = chosen.players ?? String(game.seats.length);
  return counts.length > 1 && segments(say("new-how-many"), counts, count, choose, { unlabelled: true });
}

/**
 * @param {OptionView} option
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
function control(option, value, onChange) {
  if (option.kind === "choice") return select(option.values, value, onChange);
  const limits =
    option.kind === "number"
      ? { type: "number", min: option.min, max: option.max, required: true }
      : { spellcheck: "false", autocapitalize: "none" };
  const input = h("input", { class: "input", value, ...limits });
  input.addEventListener("input", () => onChange(input.value));
  return input;
}

/**
 * Every option but the number of players, folded away under a line that says what is off its default.
 * @param {Game} game
 * @param {Record<string, string>} chosen the options so far, which are changed in place
 */
export function optionFields(game, chosen) {
  const options = game.options.filter(({ key }) => key !== "players");
  const [changes, fields] = [h("span", { class: "help" }), h("div", { class: "option-fields" })];
  const summarise = () => fill(changes, variations(game, chosen).join(" · ") || say("standard-rules"));

  /** @param {OptionView} option */
  function optionField(option) {
    const set = (/** @type {string} */ value) => {
      if (value === option.default) delete chosen[option.key];
      else chosen[option.key] = value;
      summarise();
    };
    return field(option.label, control(option, chosen[option.key] ?? option.default, set), option.description);
  }

  function draw() {
    fill(fields, options.map(optionField));
    summarise();
  }

  function reset() {
    for (const { key } of options) delete chosen[key];
    draw();
  }

  const summary = h("summary", {}, h("span", { class: "label" }, say("new-variations")), changes);
  const details = h(
    "details",
    { class: "fold" },
    summary,
    fields,
    button(say("new-reset"), reset, { kind: "compact", icon: "undo" }),
  );
  // A browser cannot point at a wrong value that is folded away.
  details.addEventListener("invalid", () => (details.open = true), true);
  draw();
  return details;
}

/**
 * Goes to the first number of `form` that will not do, and says what it must be.
 * @param {HTMLElement} form
 */
export function firstFault(form) {
  const input = [...form.querySelectorAll("input")].find((each) => !each.checkValidity());
  input?.focus();
  return input && say("new-bad-number", { label: input.labels?.[0].textContent ?? "", min: input.min, max: input.max });
}

/**
 * The server's refusal of an option, under the name that the form has for it.
 * @param {Game} game
 * @param {unknown} error
 */
export function inPlainWords(game, error) {
  const refusal = error instanceof Problem ? error.refusal : undefined;
  const option = game.options.find(({ key }) => refusal?.message.id === "option-value" && key === refusal.message.key);
  return refusal && option ? say("new-bad-option", { label: option.label, cause: refusal.clause }) : reason(error);
}
