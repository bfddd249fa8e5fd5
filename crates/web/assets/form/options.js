/** A game's options, in the catalog's own words. */

import { button, fill, h } from "../lib/dom.js";
import { field, segments, select } from "../lib/fields.js";
import { variations } from "../lib/words.js";

/** @import { Game, Option } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {Record<string, string>} chosen the options so far, which are changed in place
 * @param {() => void} onChange
 */
export function playersField(game, chosen, onChange) {
  const counts = Object.keys(game.seats_by_players ?? {}).map((value) => ({ value, label: `${value} players` }));
  const choose = (/** @type {string} */ players) => {
    chosen.players = players;
    onChange();
  };
  const count = chosen.players ?? String(game.seats.length);
  return counts.length > 1 && segments("How many play", counts, count, choose, { unlabelled: true });
}

/**
 * @param {Option} option
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
function control({ kind, values, min, max }, value, onChange) {
  if (values) return select(values, value, onChange);
  const limits =
    kind === "number" ? { type: "number", min, max, required: true } : { spellcheck: "false", autocapitalize: "none" };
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
  const summarise = () => fill(changes, variations(game, chosen).join(" · ") || "The standard rules");

  /** @param {Option} option */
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

  const summary = h("summary", {}, h("span", { class: "label" }, "Variations"), changes);
  const details = h(
    "details",
    { class: "fold" },
    summary,
    fields,
    button("Back to the standard rules", reset, { kind: "compact", icon: "undo" }),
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
  return input && `“${input.labels?.[0].textContent}” must be a whole number from ${input.min} to ${input.max}.`;
}

/**
 * The server's refusal of an option, under the name that the form has for it.
 * @param {Game} game
 * @param {string} refusal
 */
export function inPlainWords(game, refusal) {
  const [, key, cause] = /^option ([\w-]+)=.*?: (.*)$/i.exec(refusal) ?? [];
  const option = game.options.find((each) => each.key === key);
  return option ? `Under Variations, “${option.label}” will not do: ${cause}.` : refusal;
}
