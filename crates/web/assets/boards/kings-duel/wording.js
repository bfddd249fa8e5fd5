// A written action in words.

import { say } from "../../lib/say.js";
import { MOVE, moveInWords } from "../common/wording.js";
import { valueOf } from "./cards.js";

/** @param {string} action */
export function inWords(action) {
  const [word, card, victim] = action.split(":");
  if (word === "joker") return say("cross-action-joker", { victim });
  if (word === "defend")
    return card === "blind" ? say("cross-action-blind") : say("cross-action-defend", { card: valueOf(card) });
  const [, from, sign, to] = MOVE.exec(action) ?? [];
  if (sign === "x") return say("cross-action-attack", { from, to, card: valueOf(card) });
  const [pair, space] = action.split("@");
  if (!space) return moveInWords(action);
  return pair ? say("cross-action-pair", { card: valueOf(pair[0]), space }) : say("cross-action-lay", { space });
}
