/** Who takes which colour: somebody at this screen, a friend online or a bot. */

import { announce } from "../lib/announcer.js";
import { button, fill, h, token } from "../lib/dom.js";
import { nameInput, segments, select } from "../lib/fields.js";
import { levelChoices } from "../lib/levels.js";
import { capital } from "../lib/words.js";
import { MATCH_ME } from "../match-me/climb.js";
import { seating } from "./plan.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Plan, Sitter } from "./plan.js" */

const KINDS = [
  { value: "human", label: "Here", icon: "person" },
  { value: "open", label: "Online", icon: "phone" },
  { value: "bot", label: "Bot", icon: "bot" },
];

/**
 * @param {Game} game
 * @param {string} colour
 * @param {Sitter} sitter
 */
function particulars(game, colour, sitter) {
  if (sitter.kind === "open") return h("p", { class: "help" }, "You will get a link and a QR code for your friend.");
  if (sitter.kind === "bot") {
    const level = select(
      [{ value: MATCH_ME, label: "Match me" }, ...levelChoices(game)],
      sitter.bot,
      (bot) => (sitter.bot = bot),
    );
    level.setAttribute("aria-label", `${colour}’s level`);
    return level;
  }
  const name = nameInput(sitter.name, { placeholder: "Name (optional)", "aria-label": `${colour}’s name` });
  name.addEventListener("input", () => (sitter.name = name.value));
  return name;
}

/**
 * @param {Game} game
 * @param {[string, Sitter]} place
 * @param {boolean} first
 * @param {() => void} onChange
 */
function seatRow(game, [seat, sitter], first, onChange) {
  const colour = capital(seat);
  const rest = h("div", { class: "seat-rest" }, particulars(game, colour, sitter));
  const choose = (/** @type {string} */ kind) => {
    sitter.kind = kind;
    fill(rest, particulars(game, colour, sitter));
    onChange();
  };
  const label = h("span", {}, h("span", { class: "label" }, colour), first && h("span", { class: "help" }, "starts"));
  return h(
    "li",
    { class: "seat" },
    h("div", { class: "seat-colour" }, token(seat), label),
    segments(`Who plays ${colour}`, KINDS, sitter.kind, choose, { unlabelled: true }),
    rest,
  );
}

/**
 * @param {Game} game
 * @param {Plan} plan
 * @param {() => void} onChange
 */
export function seatFields(game, plan, onChange) {
  const list = h("ul", { class: "plain" });
  const draw = () =>
    fill(
      list,
      seating(game, plan).map((place, index) => seatRow(game, place, index === 0, onChange)),
    );
  const { length } = seating(game, plan);
  function rotate() {
    plan.sitters.unshift(...plan.sitters.splice(length - 1, 1));
    draw();
    announce("Everybody has moved to the next colour.");
  }
  draw();
  return [
    list,
    button(length === 2 ? "Swap colours" : "Move round one colour", rotate, { kind: "compact quiet", icon: "turn" }),
  ];
}
