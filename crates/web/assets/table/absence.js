/** Prompts about people who are not there: a first action that has yet to come, a claim, and the way back to a seat. */

import { counted, listed, nameAt } from "../lib/words.js";
import { isKept, playedHere } from "./facts.js";

/** @import { Table } from "../lib/types.js" */
/** @import { Prompt } from "./prompts.js" */
/** @import { Session } from "./session.js" */

/** @param {number} ms */
function wait(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds <= 90) return counted(seconds, "second");
  if (seconds <= 5400) return counted(Math.round(seconds / 60), "minute");
  return seconds <= 172_800
    ? counted(Math.round(seconds / 3600), "hour")
    : counted(Math.round(seconds / 86_400), "day");
}

/**
 * @param {Session} session
 * @returns {Prompt[]}
 */
function firstActionPrompts({ table, elapsed }) {
  const awaited = table.seats.find(({ call_off_in_ms }) => call_off_in_ms !== undefined);
  if (!awaited) return [];
  const who = table.mine.join() === awaited.seat ? "you begin" : `${nameAt(table, awaited.seat)} begins`;
  const clock = table.clock ? "No clock runs yet. " : "";
  const text = `${clock}The game is called off unless ${who} within ${wait((awaited.call_off_in_ms ?? 0) - elapsed)}.`;
  return [{ text, answers: [], quiet: true, countdown: true }];
}

/**
 * What can be done without those who are away: how it is promised, and each button's label and claim.
 * @param {Table} table
 * @returns {[promise: string, claims: [label: string, outcome: string][]]}
 */
function remedies({ state, seats }) {
  if (state === "over") return ["start without them", [["Start without them", "bot"]]];
  if (seats.length > 2) return ["let a bot play until they are back", [["Let a bot play for now", "bot"]]];
  return [
    "claim the win or let a bot play on",
    [
      ["Let a bot play on", "bot"],
      ["Claim the win", "win"],
    ],
  ];
}

/**
 * @param {Session} session
 * @returns {Prompt[]}
 */
function claimPrompts(session) {
  const { table, elapsed } = session;
  const absent = table.seats.filter(({ claim_in_ms }) => typeof claim_in_ms === "number");
  const [seat] = table.state === "over" ? table.mine : playedHere(table);
  if (absent.length === 0 || !seat || absent.some((each) => table.mine.includes(each.seat))) return [];
  const away = `${listed(absent.map((each) => nameAt(table, each.seat)))} ${absent.length > 1 ? "are" : "is"} away.`;
  const [promise, claims] = remedies(table);
  const left = (absent[0].claim_in_ms ?? 0) - elapsed;
  if (left > 0)
    return [{ text: `${away} In ${wait(left)} you may ${promise}.`, answers: [], quiet: true, countdown: true }];
  const claim = (/** @type {string} */ outcome) => () => session.send({ type: "claim", outcome, seat });
  return [{ text: away, answers: claims.map(([label, outcome]) => [label, claim(outcome)]) }];
}

/**
 * @param {Session} session
 * @returns {Prompt[]}
 */
function returnPrompts(session) {
  const { table } = session;
  const kept = table.seats.filter((each) => table.state === "live" && isKept(each) && table.mine.includes(each.seat));
  return kept.map(({ seat }) => ({
    text: `A bot is playing for ${table.mine.length > 1 ? nameAt(table, seat) : "you"}.`,
    answers: [["Take the seat back", () => session.send({ type: "return", seat })]],
  }));
}

/** @param {Session} session */
export const absencePrompts = (session) => [
  ...returnPrompts(session),
  ...firstActionPrompts(session),
  ...claimPrompts(session),
];
