/** Prompts about people who are not there: a first action that has yet to come, a claim, and the way back to a seat. */

import { allOf, say } from "../lib/say.js";
import { nameAt, sentences } from "../lib/words.js";
import { isKept, playedHere } from "./facts.js";

/** @import { Claim, TableView } from "parlour" */
/** @import { Prompt } from "./prompts.js" */
/** @import { Session } from "./session.js" */

/** @param {number} ms */
function wait(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds <= 90) return say("seconds", { count: seconds });
  if (seconds <= 5400) return say("minutes", { count: Math.round(seconds / 60) });
  return seconds <= 172_800
    ? say("hours", { count: Math.round(seconds / 3600) })
    : say("days", { count: Math.round(seconds / 86_400) });
}

/**
 * @param {Session} session
 * @returns {Prompt[]}
 */
function firstActionPrompts({ table, game, elapsed }) {
  const awaited = table.seats.find(({ call_off_in_ms }) => call_off_in_ms !== undefined);
  if (!awaited) return [];
  const time = wait((awaited.call_off_in_ms ?? 0) - elapsed);
  const name = nameAt(table, awaited.seat);
  const [own, theirs] =
    table.tournament || (table.rated && game.cards)
      ? [say("away-you-forfeit", { time }), say("away-they-forfeit", { name, time })]
      : [say("away-you-begin", { time }), say("away-they-begin", { name, time })];
  const limit = table.mine.join() === awaited.seat ? own : theirs;
  const text = sentences([table.clock && say("away-no-clock-yet"), limit]);
  return [{ text, answers: [], quiet: true, countdown: true }];
}

/**
 * What can be done without those who are away: the kind of remedy, and each button's label and claim.
 * @param {TableView} table
 * @returns {[remedy: string, claims: [label: string, outcome: Claim][]]}
 */
function remedies({ state, seats }) {
  if (state === "over") return ["start", [[say("away-start"), "bot"]]];
  if (seats.length > 2) return ["bot", [[say("away-bot-for-now"), "bot"]]];
  return [
    "claim",
    [
      [say("away-bot"), "bot"],
      [say("away-claim"), "win"],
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
  const away = say("away-who", { names: allOf(absent.map((each) => nameAt(table, each.seat))), count: absent.length });
  const [remedy, claims] = remedies(table);
  const left = (absent[0].claim_in_ms ?? 0) - elapsed;
  if (left > 0) {
    const text = sentences([away, say("away-soon", { time: wait(left), remedy })]);
    return [{ text, answers: [], quiet: true, countdown: true }];
  }
  const claim = (/** @type {Claim} */ outcome) => () => session.send({ type: "claim", outcome, seat });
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
    text: table.mine.length > 1 ? say("away-bot-for", { name: nameAt(table, seat) }) : say("away-bot-for-you"),
    answers: [[say("away-return"), () => session.send({ type: "return", seat })]],
  }));
}

/** @param {Session} session */
export const absencePrompts = (session) => [
  ...returnPrompts(session),
  ...firstActionPrompts(session),
  ...claimPrompts(session),
];
