/** How long the game will take, and the choice of a shorter one where there is one. */

import { h } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
import { say } from "../lib/say.js";
import { choicesOf } from "../lib/words.js";

/** @import { Game, LengthView } from "parlour" */

/** What people and bots take for a turn, between them. */
const TURNS_A_MINUTE = 4;

/** @param {LengthView} length */
function duration({ rounds, players }) {
  const minutes = 5 * Math.max(1, Math.round((rounds * players) / TURNS_A_MINUTE / 5));
  return say("new-duration", { rounds, minutes });
}

/**
 * @param {Game} game
 * @param {Record<string, string>} chosen the options so far, which are changed in place
 * @param {() => void} onChange
 */
export function lengthField(game, chosen, onChange) {
  const lengths = game.lengths.filter(({ players }) => players === Number(chosen.players ?? game.seats.length));
  const usual = (/** @type {string} */ key) => game.options.find((option) => option.key === key)?.default;
  const current = lengths.find(({ option: [key, value] }) => (chosen[key] ?? usual(key)) === value);
  if (lengths.length < 2)
    return current && h("p", { class: "help" }, say("new-takes", { duration: duration(current) }));

  const [key] = lengths[0].option;
  const choose = (/** @type {string} */ value) => {
    if (value === usual(key)) delete chosen[key];
    else chosen[key] = value;
    onChange();
  };
  const choices = lengths.map(({ label, option: [, value] }) => ({ value, label }));
  const meaning = (/** @type {LengthView} */ { option: [, value] }) =>
    choicesOf(game.options.find((option) => option.key === key))?.find((each) => each.value === value)?.label;
  return h(
    "div",
    { class: "stack" },
    segments(say("new-how-long"), choices, current?.option[1] ?? "", choose),
    lengths.map((length) =>
      h(
        "p",
        { class: "help" },
        say("new-length", { label: length.label, duration: duration(length), meaning: meaning(length) ?? "" }),
      ),
    ),
  );
}
