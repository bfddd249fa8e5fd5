/** Who takes which colour: somebody at this screen, a friend online or a bot. */

import { announce } from "../lib/announcer.js";
import { button, fill, h, token } from "../lib/dom.js";
import { nameInput, segments, select } from "../lib/fields.js";
import { levelChoices } from "../lib/levels.js";
import { say } from "../lib/say.js";
import { address, IS_STATIC } from "../lib/site.js";
import { botName, seatName } from "../lib/words.js";
import { MATCH_ME } from "../match-me/climb.js";
import { account } from "../players/account.js";
import { connectedChoices } from "./connected.js";
import { seating, soleSitter } from "./plan.js";

/** @import { Game } from "parlour" */
/** @import { Plan, Sitter } from "./plan.js" */

const KINDS = [
  { value: "human", label: say("new-here"), icon: "person" },
  { value: "open", label: say("new-online"), icon: "phone" },
  { value: "bot", label: say("new-bot"), icon: "bot" },
];

/**
 * @param {Game} game
 * @param {string} seat
 * @param {Sitter} sitter
 * @param {Plan} plan
 */
function particulars(game, seat, sitter, plan) {
  if (sitter.kind === "open" && IS_STATIC)
    return h(
      "p",
      { class: "help" },
      say("device-needs-a-server"),
      " ",
      h("a", { href: address("/hosting") }, say("hosting-link")),
    );
  if (sitter.kind === "open") return h("p", { class: "help" }, say("new-online-help"));
  if (sitter.kind === "bot") {
    const choices = [{ value: MATCH_ME, label: say("new-match-me") }, ...levelChoices(game), ...connectedChoices(game)];
    // A record may bring a bot that the form does not offer.
    if (!choices.some(({ value }) => value === sitter.bot))
      choices.push({ value: sitter.bot, label: botName(sitter.bot) });
    const level = select(choices, sitter.bot, (bot) => (sitter.bot = bot));
    level.setAttribute("aria-label", say("new-level-of", { seat }));
    return level;
  }
  // A player who is alone at this screen sits under their own name.
  const fixed = sitter === soleSitter(game, plan) && account?.player?.name;
  if (fixed) sitter.name = fixed;
  const name = nameInput(sitter.name, {
    readonly: Boolean(fixed),
    placeholder: say("new-name"),
    "aria-label": say("new-name-of", { seat }),
  });
  name.addEventListener("input", () => (sitter.name = name.value));
  return name;
}

/**
 * @param {[string, Sitter]} place
 * @param {boolean} first
 * @param {() => void} onChange
 */
function seatRow([seat, sitter], first, onChange) {
  const choose = (/** @type {string} */ kind) => {
    sitter.kind = kind;
    onChange();
  };
  const label = h(
    "span",
    {},
    h("span", { class: "label" }, seatName(seat)),
    first && h("span", { class: "help" }, say("new-starts")),
  );
  return h(
    "li",
    { class: "seat" },
    h("div", { class: "seat-colour" }, token(seat), label),
    segments(say("new-who-plays", { seat }), KINDS, sitter.kind, choose, { unlabelled: true }),
    h("div", { class: "seat-rest" }),
  );
}

/**
 * @param {Game} game
 * @param {Plan} plan
 * @param {() => void} onChange
 */
export function seatFields(game, plan, onChange) {
  const list = h("ul", { class: "plain" });
  function drawParticulars() {
    const rests = list.querySelectorAll(".seat-rest");
    seating(game, plan).forEach(([seat, sitter], index) => fill(rests[index], particulars(game, seat, sitter, plan)));
  }
  function kindChanged() {
    drawParticulars();
    onChange();
  }
  function draw() {
    fill(
      list,
      seating(game, plan).map((place, index) => seatRow(place, index === 0, kindChanged)),
    );
    drawParticulars();
  }
  const { length } = seating(game, plan);
  function rotate() {
    plan.sitters.unshift(...plan.sitters.splice(length - 1, 1));
    draw();
    announce(say("new-rotated"));
  }
  draw();
  return [
    list,
    button(length === 2 ? say("new-swap") : say("new-rotate"), rotate, { kind: "compact quiet", icon: "turn" }),
  ];
}
