/** What has just happened, the list of actions, and the box in which the next can be typed. */

import { addressingAt } from "../lib/address.js";
import { createActionList } from "../lib/action-list.js";
import { openDialog } from "../lib/dialog.js";
import { byId, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { sinceLastAction, tellStory } from "../lib/story.js";
import { mountTyped } from "../lib/typed.js";

/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

const MOST_LISTED = 80;

/** @param {string} line an example and its meaning, parted by spaces as for a terminal; or a plain sentence */
function notationLine(line) {
  const [example, meaning] = line.trim().split(/ {2,}/);
  return meaning ? [h("code", {}, example), h("span", {}, meaning)] : [h("p", {}, example)];
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
function openNotation({ game }, { shown: { table } }) {
  const examples = table.legal.slice(0, MOST_LISTED).map((action) => h("code", {}, action));
  const rest = table.legal.length - examples.length;
  const dialog = openDialog(say("typing-title"), [
    h("div", { class: "notation" }, game.notation.trim().split("\n").flatMap(notationLine)),
    examples.length > 0 && h("h3", {}, say("typing-legal")),
    examples.length > 0 && h("p", { class: "row small" }, examples, rest > 0 && say("and-more", { count: rest })),
  ]);
  // The legal actions tell of the hand.
  dialog.dataset.secret = "";
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountJournal(session, stage) {
  const list = createActionList(byId("actions"), stage, (length) => stage.lookBack(length));
  const clearTyped = mountTyped((action) => stage.submit(action));
  const help = h("button", { type: "button", class: "button quiet round", "aria-label": say("typing-help") }, "?");
  help.addEventListener("click", () => openNotation(session, stage));
  byId("typed-action").parentElement?.append(help);
  let viewer = stage.shown.table.seat;

  stage.addEventListener("change", () => {
    const { table, steps } = stage.shown;
    list.show(steps, stage.past?.length);
    const reader = table.seat ?? table.to_act ?? steps.at(-1)?.seat ?? null;
    const told = stage.past ? steps.slice(0, stage.past.length).slice(-1) : sinceLastAction(steps, reader);
    tellStory(byId("story"), told, table.seat, addressingAt(table));
    byId("typed").hidden = table.state !== "live" || table.seat === null;
    // A refusal, or half an action, may name a card.
    if (table.seat !== viewer && session.game.cards) clearTyped();
    viewer = table.seat;
  });
}
