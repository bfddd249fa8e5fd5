/** Questions for the player: a confirmation, a hint, offers, absences, and the way back from an earlier position. */

import { announce } from "../lib/announcer.js";
import { button, byId, h, refill } from "../lib/dom.js";
import { allOf, say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { capital, nameAt, sentences } from "../lib/words.js";
import { absencePrompts } from "./absence.js";
import { playedHere, putOutBy } from "./facts.js";

/** @import { OfferView } from "parlour" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {[label: string, run: () => unknown][]} answers
 * @property {boolean} [modest] whether its first answer is not to stand out
 * @property {boolean} [quiet] whether screen readers are spared it
 * @property {boolean} [countdown] whether its text changes by itself
 */

/**
 * The actions that an offer would take back.
 * @param {Stage} stage
 * @param {OfferView} offer
 */
function removedBy({ shown: { table }, inWords }, { removes = [] }) {
  const owned = removes.map(({ seat, action }) =>
    table.mine.join() === seat
      ? say("offer-your-action", { action: inWords(action) })
      : say("offer-their-action", { name: nameAt(table, seat), action: inWords(action) }),
  );
  return allOf(owned);
}

/**
 * @param {Session} session
 * @param {Stage} stage
 * @param {OfferView} offer
 * @returns {Prompt}
 */
function offerPrompt(session, stage, offer) {
  const { table } = stage.shown;
  const [{ kind, by, waiting }, actions] = [offer, removedBy(stage, offer)];
  // An answer that was held up on its way must not agree to the taking back of other actions.
  const seq = kind === "takeback" ? table.seq : undefined;
  const asked = waiting.find((seat) => table.mine.includes(seat));
  const answer = (/** @type {"accept" | "decline"} */ type, /** @type {string} */ seat) => () =>
    session.send({ type, kind, seat, seq });
  const theirs = say("offer-theirs", { name: nameAt(table, by), kind, actions });
  if (asked)
    return {
      text: theirs,
      answers: [
        [say("offer-accept"), answer("accept", asked)],
        [say("offer-decline"), answer("decline", asked)],
      ],
    };
  const awaited = say("offer-awaited", { names: allOf(waiting.map((seat) => nameAt(table, seat))) });
  if (!table.mine.includes(by)) return { text: sentences([theirs, awaited]), answers: [] };
  return {
    text: sentences([say("offer-yours", { kind, actions }), awaited]),
    modest: true,
    answers: [[say("offer-withdraw"), answer("decline", by)]],
  };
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
  const deeds = seats.map((seat, place) => {
    const by = nameAt(table, victors[place]);
    return table.mine.length === 1 ? say("out-you", { by }) : say("out-them", { by, name: nameAt(table, seat) });
  });
  /** @type {Prompt["answers"]} */
  const answers = [[say("start-again"), () => location.assign(address(`/new/${table.game}`))]];
  if (table.can.includes("skip")) answers.unshift([say("out-skip"), () => session.send({ type: "skip" })]);
  return [{ text: sentences([...deeds, table.hurried && say("out-finishing")]), answers }];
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
        text: say("acting-confirm-question", { action: capital(stage.inWords(pending.action)) }),
        answers: [
          [say("acting-confirm"), thenFocus(() => stage.confirm())],
          [say("cancel"), thenFocus(() => stage.cancel())],
        ],
      },
    ];
  }
  if (past) {
    const text = say("acting-looking-back", { count: past.length, all: table.length });
    return [
      {
        text,
        quiet: true,
        answers: [
          [
            table.state === "over" ? say("acting-to-the-end") : say("acting-to-the-game"),
            thenFocus(() => stage.lookBack(table.length)),
          ],
        ],
      },
    ];
  }
  return hint && !pending
    ? [
        {
          text: say("acting-hint", { action: stage.inWords(hint) }),
          quiet: true,
          answers: [[say("acting-play-hint"), thenFocus(() => stage.choose(hint))]],
        },
      ]
    : [];
}

/** @param {Prompt} prompt */
function draw({ text, answers, modest }) {
  const look = (/** @type {number} */ index) => (index === 0 && !modest ? "compact primary" : "compact");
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
