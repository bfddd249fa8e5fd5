/** Questions for the player: a confirmation, a hint, offers, absences, and the way back from an earlier position. */

import { sentence } from "../lib/address.js";
import { announce } from "../lib/announcer.js";
import { button, byId, h, refill } from "../lib/dom.js";
import { listed, nameAt } from "../lib/words.js";
import { absencePrompts } from "./absence.js";
import { playedHere, putOutBy } from "./facts.js";

/** @import { Offer } from "../lib/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {[label: string, run: () => unknown][]} answers
 * @property {boolean} [quiet] whether screen readers are spared it
 * @property {boolean} [countdown] whether its text changes by itself
 */

/**
 * What is offered, as it reads on from the name of whoever offers it, and from "You".
 * @param {Stage} stage
 * @param {Offer} offer
 */
function offerWords({ shown: { table }, inWords }, { kind, removes = [] }) {
  if (kind === "draw") return { theirs: "offers a draw", mine: "offered a draw" };
  if (kind === "rematch") return { theirs: "would like a rematch", mine: "asked for a rematch" };
  const owner = (/** @type {string} */ seat) => (table.mine.join() === seat ? "your" : `${nameAt(table, seat)}’s`);
  const actions = listed(removes.map(({ seat, action }) => `${owner(seat)} “${inWords(action)}”`));
  return { theirs: `asks to take back ${actions}`, mine: `asked to take back ${actions}` };
}

/**
 * @param {Session} session
 * @param {Stage} stage
 * @param {Offer} offer
 * @returns {Prompt}
 */
function offerPrompt(session, stage, offer) {
  const { table } = stage.shown;
  const [{ kind, by, waiting }, words] = [offer, offerWords(stage, offer)];
  // An answer that was held up on its way must not agree to the taking back of other actions.
  const seq = kind === "takeback" ? table.seq : undefined;
  const asked = waiting.find((seat) => table.mine.includes(seat));
  const answer = (/** @type {string} */ type, /** @type {string} */ seat) => () =>
    session.send({ type, kind, seat, seq });
  const theirs = `${nameAt(table, by)} ${words.theirs}.`;
  if (asked)
    return {
      text: theirs,
      answers: [
        ["Accept", answer("accept", asked)],
        ["Decline", answer("decline", asked)],
      ],
    };
  const awaited = `Waiting for ${listed(waiting.map((seat) => nameAt(table, seat)))}.`;
  if (!table.mine.includes(by)) return { text: `${theirs} ${awaited}`, answers: [] };
  return { text: `You ${words.mine}. ${awaited}`, answers: [["Withdraw", answer("decline", by)]] };
}

/**
 * For a screen whose people have all been put out of a game that goes on.
 * @param {Session} session
 * @param {Stage} stage
 * @returns {Prompt[]}
 */
function outPrompts(session, { shown: { table, steps } }) {
  const seats = playedHere(table);
  const victors = seats.flatMap((seat) => putOutBy(steps, seat) ?? []);
  if (seats.length === 0 || victors.length < seats.length) return [];
  const whom = (/** @type {string} */ seat) => (table.mine.length === 1 ? "you" : nameAt(table, seat));
  const deeds = seats.map((seat, place) => `${nameAt(table, victors[place])} put ${whom(seat)} out.`).join(" ");
  /** @type {Prompt["answers"]} */
  const answers = [["Start again", () => location.assign(`/new/${table.game}`)]];
  if (table.can.includes("skip")) answers.unshift(["Skip to the result", () => session.send({ type: "skip" })]);
  return [{ text: table.hurried ? `${deeds} The bots are finishing…` : deeds, answers }];
}

/**
 * @param {Stage} stage
 * @returns {Prompt[]}
 */
function boardPrompts(stage) {
  const {
    pending,
    past,
    coach: { hint },
    shown: { table },
  } = stage;
  const thenFocus = (/** @type {() => unknown} */ run) => () => {
    run();
    stage.focus();
  };
  if (pending?.confirming) {
    return [
      {
        text: `${sentence(stage.inWords(pending.action)).slice(0, -1)}?`,
        answers: [
          ["Confirm", thenFocus(() => stage.confirm())],
          ["Cancel", thenFocus(() => stage.cancel())],
        ],
      },
    ];
  }
  if (past) {
    const text = `Looking back at action ${past.length} of ${table.length}.`;
    return [
      {
        text,
        quiet: true,
        answers: [
          [
            table.state === "over" ? "Back to the end" : "Back to the game",
            thenFocus(() => stage.lookBack(table.length)),
          ],
        ],
      },
    ];
  }
  return hint && !pending
    ? [
        {
          text: `Hint: ${stage.inWords(hint)}`,
          quiet: true,
          answers: [["Play it", thenFocus(() => stage.choose(hint))]],
        },
      ]
    : [];
}

/** @param {Prompt} prompt */
function draw({ text, answers }) {
  const look = (/** @type {number} */ index) =>
    index === 0 && answers[0][0] !== "Withdraw" ? "compact primary" : "compact";
  const buttons = answers.map(([label, run], index) => button(label, run, { kind: look(index) }));
  return h("div", { class: "prompt" }, h("p", {}, text), buttons.length > 0 && h("div", { class: "row" }, buttons));
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountPrompts(session, stage) {
  const host = byId("prompts");
  /** @type {string[]} */
  let said = [];

  function update() {
    const { table } = stage.shown;
    const prompts = [
      ...boardPrompts(stage),
      ...table.offers.map((offer) => offerPrompt(session, stage, offer)),
      ...absencePrompts(session),
      ...outPrompts(session, stage),
    ];
    const texts = prompts.map(({ text }) => text);
    // A countdown changes in place, so that no button is replaced under a finger.
    refill(host, [prompts.map(({ text, countdown }) => countdown ?? text), table.offers], () => prompts.map(draw));
    host.querySelectorAll("p").forEach((line, index) => refill(line, texts[index], () => texts[index]));
    const fresh = prompts.filter(({ text, quiet }) => !quiet && !said.includes(text));
    for (const { text } of fresh) announce(text);
    if (stage.pending?.confirming && fresh[0] === prompts[0])
      host.querySelector("button")?.focus({ preventScroll: true });
    said = texts;
  }

  stage.addEventListener("change", update);
  setInterval(update, 1000);
  host.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !stage.pending?.confirming) return;
    stage.cancel();
    stage.focus();
  });
}
