/** How the site words things: numbers, seats, bots, steps, clocks and results. */

/** @import { Game, Seat, Step, Summary, TimeControl } from "./types.js" */

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} share from 0 to 1 */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** A puzzle's difficulty, from 1 up. */
export const DIFFICULTIES = ["Gentle", "Easy", "Tricky", "Hard", "Fiendish"];

/** @param {Seat} seat */
export const isBot = ({ player }) => player !== "human" && player !== "open";

/** @param {string} bot */
export const botName = (bot) => `${capital(bot.replace(":", " "))} bot`;

/** @param {Seat} seat */
export function playerName(seat) {
  if (seat.player === "open") return "Empty seat";
  if (seat.name && !/^level:[\d.]+$/.test(seat.name)) return seat.name.replace(/^level:[\d.]+(?= for )/, botName);
  if (isBot(seat) && !seat.takeover) return botName(seat.player);
  return seat.name ? botName(seat.name) : capital(seat.seat);
}

/**
 * Who sits at `seat`, with the colour where the name alone would not tell.
 * @param {{seats: Seat[]}} table
 * @param {string} seat
 */
export function nameAt({ seats }, seat) {
  const names = seats.map(playerName);
  const name = names[seats.findIndex((each) => each.seat === seat)] ?? capital(seat);
  return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${seat})`;
}

/**
 * A step in sentences.
 * @param {Step} step
 */
export const narrate = (step) => step.events.flatMap(({ text }) => text ?? []).join(" ");

/** @param {TimeControl | null} control */
export function clockName(control) {
  if (control?.days) return `${counted(control.days, "day")} for each action`;
  if (!control?.base) return "No clock";
  const base = control.base % 60 ? counted(control.base, "second") : counted(control.base / 60, "minute");
  return control.increment ? `${base} + ${control.increment} s a turn` : `${base} each`;
}

/**
 * The seats that won, or share the draw.
 * @param {Pick<Summary, "result" | "seats">} table
 */
export function winners({ result, seats }) {
  const all = seats.map(({ seat }) => seat);
  return result === "draw" ? all : all.filter((seat) => result?.split(" ").includes(seat));
}

/**
 * How a game ended, in a few words and from this browser's side. What a stand-in won is not its person's.
 * @param {Pick<Summary, "result" | "seats" | "mine"> & {stand_ins?: string[]}} table
 */
export function verdict(table) {
  const best = table.seats.filter(({ seat }) => winners(table).includes(seat));
  const isStandIn = (/** @type {Seat} */ { seat, takeover }) => takeover || table.stand_ins?.includes(seat);
  const names = best.map((each) => (isStandIn(each) ? botName(each.player) : nameAt(table, each.seat)));
  if (best.length === 0) return "Game called off";
  if (best.length === table.seats.length) return "A draw";
  const own = best.findIndex((each) => table.mine.join() === each.seat && !isBot(each));
  if (best.length > 1) return `${listed(own < 0 ? names : ["You", ...names.toSpliced(own, 1)])} draw`;
  return own === 0 ? "You win!" : `${names[0]} wins`;
}

/**
 * The options that are off their defaults, in plain words.
 * @param {Game} game
 * @param {Record<string, string>} options
 */
export function variations(game, options) {
  return game.options
    .filter(({ key, default: usual }) => key !== "players" && (options[key] ?? usual) !== usual)
    .map(
      ({ key, label, values }) =>
        `${label}: ${values?.find(({ value }) => value === options[key])?.label ?? (options[key] || "none")}`,
    );
}

/** @param {number} moment milliseconds since 1970 */
export function ago(moment) {
  const minutes = Math.floor((Date.now() - moment) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  return `${minutes < 1440 ? counted(Math.floor(minutes / 60), "hour") : counted(Math.floor(minutes / 1440), "day")} ago`;
}
