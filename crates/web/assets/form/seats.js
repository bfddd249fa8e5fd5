/** Who takes which colour: somebody at this screen, a friend online or a bot. */

import { announce } from "../lib/announcer.js";
import { button, fill, h, token } from "../lib/dom.js";
import { nameInput, segments, select } from "../lib/fields.js";
import { capital, LEVELS } from "../lib/words.js";
import { seating } from "./plan.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Plan, Sitter } from "./plan.js" */

const KINDS = [
  { value: "human", label: "Here", icon: "person" },
  { value: "open", label: "Online", icon: "phone" },
  { value: "bot", label: "Bot", icon: "bot" },
];

/**
 * @param {string} colour
 * @param {Sitter} sitter
 */
function particulars(colour, sitter) {
  if (sitter.kind === "open") return h("p", { class: "help" }, "You will get a link and a QR code for your friend.");
  if (sitter.kind === "bot") {
    const level = select(LEVELS, sitter.bot, (bot) => (sitter.bot = bot));
    level.setAttribute("aria-label", `${colour}’s level`);
    return level;
  }
  const name = nameInput(sitter.name, { placeholder: "Name (optional)", "aria-label": `${colour}’s name` });
  name.addEventListener("input", () => (sitter.name = name.value));
  return name;
}

/**
 * @param {[string, Sitter]} place
 * @param {boolean} first
 * @param {() => void} onChange
 */
function seatRow([seat, sitter], first, onChange) {
  const colour = capital(seat);
  const rest = h("div", { class: "seat-rest" }, particulars(colour, sitter));
  const choose = (/** @type {string} */ kind) => {
    sitter.kind = kind;
    fill(rest, particulars(colour, sitter));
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
      seating(game, plan).map((place, index) => seatRow(place, index === 0, onChange)),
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
