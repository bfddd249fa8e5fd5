/** Questions for the player: a confirmation, a hint, offers, a claim, and the way back from an earlier position. */

import { announce } from "../lib/announcer.js";
import { button, byId, h, refill } from "../lib/dom.js";
import { counted, listed, nameAt } from "../lib/words.js";
import { playedHere } from "./facts.js";

/** @import { Offer, Table } from "../lib/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{text: string, answers: [label: string, run: () => unknown][], quiet?: boolean, kind?: string}} Prompt */

const OFFERS = {
  draw: { theirs: "offers a draw", mine: "You offered a draw" },
  takeback: { theirs: "asks to take back their last action", mine: "You asked for a takeback" },
  rematch: { theirs: "would like a rematch", mine: "You asked for a rematch" },
};

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Offer} offer
 * @returns {Prompt}
 */
function offerPrompt(session, table, { kind, by, waiting }) {
  const asked = waiting.find((seat) => table.mine.includes(seat));
  const answer = (/** @type {string} */ type, /** @type {string} */ seat) => () => session.send({ type, kind, seat });
  const theirs = `${nameAt(table, by)} ${OFFERS[kind].theirs}.`;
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
  return { text: `${OFFERS[kind].mine}. ${awaited}`, answers: [["Withdraw", answer("decline", by)]] };
}

/**
 * @param {Session} session
 * @returns {Prompt[]}
 */
function claimPrompts(session) {
  const { table, receivedAt } = session.latest;
  const absent = table.seats.find(
    ({ seat, claim_in_ms }) => typeof claim_in_ms === "number" && !table.mine.includes(seat),
  );
  if (!absent || playedHere(table).length === 0) return [];
  const seconds = Math.ceil(((absent.claim_in_ms ?? 0) - (performance.now() - receivedAt)) / 1000);
  const [away, twoSeats] = [`${nameAt(table, absent.seat)} is away.`, table.seats.length === 2];
  if (seconds > 0) {
    const wait = seconds > 90 ? counted(Math.round(seconds / 60), "minute") : counted(seconds, "second");
    return [
      {
        text: `${away} In ${wait} you may ${twoSeats ? "claim the win or " : ""}let a bot play on.`,
        answers: [],
        quiet: true,
      },
    ];
  }
  /** @type {Prompt["answers"]} */
  const answers = [["Let a bot play on", () => session.send({ type: "claim", outcome: "bot" })]];
  if (twoSeats) answers.push(["Claim the win", () => session.send({ type: "claim", outcome: "win" })]);
  return [{ text: away, answers }];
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
        text: `Play ${pending.action}?`,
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
          text: `Hint: try ${hint}`,
          kind: "hint",
          quiet: true,
          answers: [["Play it", thenFocus(() => stage.choose(hint))]],
        },
      ]
    : [];
}

/** @param {Prompt} prompt */
function draw({ text, answers, kind = "" }) {
  const look = (/** @type {number} */ index) =>
    index === 0 && answers[0][0] !== "Withdraw" ? "compact primary" : "compact";
  const buttons = answers.map(([label, run], index) => button(label, run, { kind: look(index) }));
  return h(
    "div",
    { class: `prompt ${kind}` },
    h("p", {}, text),
    buttons.length > 0 && h("div", { class: "row" }, buttons),
  );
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
      ...table.offers.map((offer) => offerPrompt(session, table, offer)),
      ...claimPrompts(session),
    ];
    const texts = prompts.map(({ text }) => text);
    refill(host, [texts, table.offers], () => prompts.map(draw));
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
