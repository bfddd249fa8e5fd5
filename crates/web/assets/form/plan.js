/** What the new-game form holds, how it is remembered, and the request that it becomes. */

import { changeSettings, settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { LEVELS } from "../lib/words.js";

/** @import { Game, Recorded, TimeControl } from "../lib/types.js" */

/** @typedef {{kind: string, name: string, bot: string}} Sitter `kind` is human, open or bot */

/**
 * @typedef {object} Plan
 * @property {Record<string, string>} options those off their default
 * @property {Sitter[]} sitters in turn order, whatever the colours
 * @property {TimeControl | null} clock
 * @property {boolean} public
 * @property {boolean} hints
 */

const GENTLE_BOT = LEVELS[1].value;

/** @returns {Plan} */
const firstPlan = () => ({
  options: {},
  sitters: [{ kind: "human", name: settings.name, bot: GENTLE_BOT }],
  clock: null,
  public: false,
  hints: false,
});

/**
 * The last choice for this game, or else one person against a gentle bot.
 * @param {Game} game
 * @returns {Plan}
 */
export function planFor(game) {
  const plan = { ...firstPlan(), ...recall(`plan.${game.name}`, {}) };
  const known = Object.entries(plan.options).filter(([key]) => game.options.some((option) => option.key === key));
  return { ...plan, options: Object.fromEntries(known) };
}

/**
 * @param {Recorded} recorded
 * @returns {Plan}
 */
export function planFromRecord({ options, seats, names }) {
  const sitters = seats.map((seat) => {
    const level = LEVELS.find(({ value }) => value === names[seat]);
    return level
      ? { kind: "bot", name: "", bot: level.value }
      : { kind: "human", name: names[seat] ?? "", bot: GENTLE_BOT };
  });
  return { ...firstPlan(), options, sitters };
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export function keepPlan(game, plan) {
  remember(`plan.${game.name}`, plan);
  const here = seating(game, plan).filter(([, { kind }]) => kind === "human");
  if (here.length === 1) changeSettings({ name: here[0][1].name.trim() });
}

/**
 * Each seat with its sitter. Seats that the plan has not met before get a bot.
 * @param {Game} game
 * @param {Plan} plan
 * @returns {[string, Sitter][]}
 */
export function seating(game, plan) {
  const seats = game.seats_by_players?.[plan.options.players] ?? game.seats;
  return seats.map((seat, index) => [seat, (plan.sitters[index] ??= { kind: "bot", name: "", bot: GENTLE_BOT })]);
}

/**
 * The body of `POST /api/tables`.
 * @param {Game} game
 * @param {Plan} plan
 * @param {Recorded | null} recorded
 */
export function tableRequest(game, plan, recorded) {
  const sitters = seating(game, plan);
  const named = sitters.filter(([, { kind, name }]) => kind === "human" && name.trim());
  const online = sitters.some(([, { kind }]) => kind === "open");
  return {
    game: game.name,
    ...(recorded ? { record: recorded.record } : { options: plan.options }),
    seats: Object.fromEntries(sitters.map(([seat, { kind, bot }]) => [seat, kind === "bot" ? bot : kind])),
    names: Object.fromEntries(named.map(([seat, { name }]) => [seat, name.trim()])),
    ...(plan.clock && { clock: plan.clock }),
    public: online && plan.public,
    hints: online && plan.hints,
  };
}
