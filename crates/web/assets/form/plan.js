/** What the new-game form holds, how it is remembered, and the request that it becomes. */

import { isLevel, recordedBot } from "../lib/levels.js";
import { changeSettings, settings } from "../lib/settings.js";
import { recall, remember, shapedLike } from "../lib/storage.js";
import { choicesOf } from "../lib/words.js";
import { MATCH_ME, matchedBot } from "../match-me/climb.js";

/** @import { Control, Game, RecordedGame } from "parlour" */

/** @typedef {{kind: string, name: string, bot: string}} Sitter `kind` is human, open or bot */

/**
 * @typedef {object} Plan
 * @property {Record<string, string>} options those off their default
 * @property {Sitter[]} sitters in turn order, whatever the colours
 * @property {Control | null} clock
 * @property {boolean} public
 * @property {boolean} hints
 * @property {boolean} rated
 */

/** What stands before a connected bot's id, in a sitter's `bot`. */
export const CONNECTED = "player:";

/** The id of the connected bot that `sitter` is, if it is one. @param {Sitter} sitter */
export const connectedBot = ({ kind, bot }) =>
  kind === "bot" && bot.startsWith(CONNECTED) && bot.slice(CONNECTED.length);

/** @returns {Plan} */
const firstPlan = () => ({
  options: {},
  sitters: [{ kind: "human", name: settings.name, bot: MATCH_ME }],
  clock: null,
  public: false,
  hints: false,
  rated: false,
});

/**
 * A sitter from what is known of one: by default Match me.
 * @param {Game} game
 * @param {unknown} known
 * @returns {Sitter}
 */
function sitterFrom(game, known) {
  const { kind, name, bot } = shapedLike({ kind: "bot", name: "", bot: MATCH_ME }, known);
  return { kind: ["human", "open"].includes(kind) ? kind : "bot", name, bot: isLevel(game, bot) ? bot : MATCH_ME };
}

/**
 * @param {unknown} known
 * @returns {Control | null}
 */
function clockFrom(known) {
  const { base, increment, days } = shapedLike({ base: 0, increment: 0, days: 0 }, known);
  return days > 0 ? { days } : base > 0 ? { base, increment } : null;
}

/**
 * Whether the form can show `value` for the option `key`.
 * @param {Game} game
 * @param {[key: string, value: unknown]} choice
 */
function isOffered(game, [key, value]) {
  const option = game.options.find((each) => each.key === key);
  return option && typeof value === "string" && (choicesOf(option)?.some((each) => each.value === value) ?? true);
}

/**
 * The last choice for this game, as far as it still makes sense, or else one person against Match me.
 * @param {Game} game
 * @returns {Plan}
 */
export function planFor(game) {
  const plan = recall(`plan.${game.name}`, firstPlan());
  return {
    ...plan,
    options: Object.fromEntries(Object.entries(plan.options).filter((choice) => isOffered(game, choice))),
    sitters: plan.sitters.map((sitter) => sitterFrom(game, sitter)),
    clock: clockFrom(plan.clock),
  };
}

/**
 * @param {Game} game
 * @param {RecordedGame} recorded
 * @returns {Plan}
 */
export function planFromRecord(game, { options, seats, names }) {
  const sitters = seats.map((seat) => {
    const bot = recordedBot(game, names[seat]);
    return bot ? { kind: "bot", name: "", bot } : sitterFrom(game, { kind: "human", name: names[seat] });
  });
  return { ...firstPlan(), options, sitters };
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export const draftPlan = (game, plan) => remember(`plan.${game.name}`, plan);

/**
 * The one who plays at this screen, unless there are several or none.
 * @param {Game} game
 * @param {Plan} plan
 */
export function soleSitter(game, plan) {
  const here = seating(game, plan).filter(([, { kind }]) => kind === "human");
  return here.length === 1 ? here[0][1] : undefined;
}

/**
 * Keeps a plan that has been played, and the player's name for other tables.
 * @param {Game} game
 * @param {Plan} plan
 */
export function keepPlan(game, plan) {
  draftPlan(game, plan);
  const own = soleSitter(game, plan);
  if (own) changeSettings({ name: own.name.trim() });
}

/**
 * Each seat with its sitter. Seats that the plan has not met before get a bot.
 * @param {Game} game
 * @param {Plan} plan
 * @returns {[string, Sitter][]}
 */
export function seating(game, plan) {
  const seats = game.seats_by_players[Number(plan.options.players)] ?? game.seats;
  return seats.map((seat, index) => [seat, (plan.sitters[index] ??= sitterFrom(game, {}))]);
}

/**
 * Whether one person plays against nothing but Match me, so that the result tells their strength.
 * @param {Game} game
 * @param {Plan} plan
 */
export function isBout(game, plan) {
  const others = seating(game, plan).filter(([, { kind, bot }]) => kind !== "bot" || bot !== MATCH_ME);
  return others.length === 1 && others[0][1].kind === "human";
}

/**
 * The body of `POST /api/tables`.
 * @param {Game} game
 * @param {Plan} plan
 * @param {RecordedGame | null} recorded
 */
export function tableRequest(game, plan, recorded) {
  const sitters = seating(game, plan);
  const named = sitters.filter(([, { kind, name }]) => kind === "human" && name.trim());
  const online = sitters.some(([, sitter]) => sitter.kind === "open" || connectedBot(sitter));
  const player = (/** @type {Sitter} */ { kind, bot }) =>
    kind !== "bot" ? kind : bot === MATCH_ME ? matchedBot(game) : bot;
  return {
    game: game.name,
    ...(recorded ? { record: recorded.record } : { options: plan.options }),
    seats: Object.fromEntries(sitters.map(([seat, sitter]) => [seat, connectedBot(sitter) ? "open" : player(sitter)])),
    names: Object.fromEntries(named.map(([seat, { name }]) => [seat, name.trim()])),
    ...(plan.clock && { clock: plan.clock }),
    public: online && plan.public,
    hints: online && plan.hints,
    ...(online && plan.rated && { rated: true }),
  };
}
