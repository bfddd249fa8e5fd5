/** How the site words things: numbers, seats, bots, steps, clocks and results. */

import { allOf, LANGUAGE, say } from "./say.js";

/** @import { Control, Game, OptionView, RatingView, SeatOutline, SeatView, Step, Summary } from "parlour" */
/** @import { Address } from "./address.js" */

/** @typedef {SeatOutline & Partial<SeatView>} Seat a seat at a table, or as much of one as a list has */

/** @typedef {string | false | null | undefined} Part */

/** A phrase as it opens a line. The name of a space, such as d4, stays as it is. @param {string} phrase */
export const capital = (phrase) => phrase.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toLocaleUpperCase(LANGUAGE));

/**
 * @param {Part[]} parts
 * @param {(first: string, second: string) => string} join
 */
const joined = (parts, join) => parts.reduce((all, part) => (all && part ? join(all, part) : all || part), "") || "";

/** Whole sentences, one after another. @param {Part[]} parts */
export const sentences = (parts) => joined(parts, (first, second) => say("next-sentence", { first, second }));

/** Sentences that have no full stops of their own. @param {Part[]} parts */
export const statements = (parts) => joined(parts, (first, second) => say("two-sentences", { first, second }));

/** Phrases with commas between them. @param {Part[]} parts */
export const phrases = (parts) => joined(parts, (first, second) => say("next-phrase", { first, second }));

/**
 * @param {number} number
 * @param {number} places how many follow the decimal sign
 */
export const decimal = (number, places) =>
  number.toLocaleString(LANGUAGE, { minimumFractionDigits: places, maximumFractionDigits: places });

/**
 * @param {number} share from 0 to 1
 * @param {number} [places]
 */
export const percent = (share, places = 0) =>
  share.toLocaleString(LANGUAGE, { style: "percent", minimumFractionDigits: places });

/** @param {number} difficulty a puzzle's, from 1 up */
export const difficultyName = (difficulty) => say("difficulty", { difficulty });

/** @param {string} seat */
export const seatName = (seat) => say("seat-name", { seat });

/** A seat's colour inside a phrase. @param {string} seat */
export const colourOf = (seat) => say("seat-colour", { seat });

/** @param {Seat} seat */
export const isBot = ({ player }) => player !== "human" && player !== "open";

/** @param {string} bot */
export function botName(bot) {
  const [kind, name] = bot.split(":");
  if (kind === "level") return say("bot-of-level", { level: Number(name) });
  return name ? say("bot-baseline", { name }) : say("bot-random");
}

/** @param {Seat} seat */
export function playerName(seat) {
  if (seat.player === "open") return say("seat-empty");
  // What records call a bot, and one that stood in for somebody.
  const [, bot, name] = /^(level:[\d.]+)(?: for (.+))?$/.exec(seat.name ?? "") ?? [];
  if (name) return say("bot-standing-in", { bot: botName(bot), name });
  if (seat.name && !bot) return seat.name;
  if (isBot(seat) && !seat.takeover) return botName(seat.player);
  return bot ? botName(bot) : seatName(seat.seat);
}

/**
 * Who sits at `seat`, with the colour where the name alone would not tell.
 * @param {{seats: Seat[]}} table
 * @param {string} seat
 */
export function nameAt({ seats }, seat) {
  const names = seats.map(playerName);
  const name = names[seats.findIndex((each) => each.seat === seat)] ?? seatName(seat);
  return names.indexOf(name) === names.lastIndexOf(name) ? name : say("seat-namesake", { name, seat });
}

/**
 * A step in sentences.
 * @param {Step} step
 * @param {Address} [address]
 */
export const narrate = (step, address) => sentences(step.events.map((event) => address?.(event) ?? event.text));

/** The days for each action, on a clock that counts in days. @param {Control | null} control */
export const daysOf = (control) => (control && "days" in control ? control.days : undefined);

/** The values of an option that is one of a few words. @param {OptionView} [option] */
export const choicesOf = (option) => (option?.kind === "choice" ? option.values : undefined);

/** @param {Control | null} control */
export function clockName(control) {
  if (!control) return say("clock-none");
  if ("days" in control) return say("clock-days", { days: control.days });
  const { base, increment } = control;
  const time = base % 60 ? say("seconds", { count: base }) : say("minutes", { count: base / 60 });
  return increment ? say("clock-with-increment", { time, increment }) : say("clock-plain", { time });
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
 * @param {boolean} [past] whether it is looked back on
 */
export function verdict(table, past = false) {
  const best = table.seats.filter(({ seat }) => winners(table).includes(seat));
  const isStandIn = (/** @type {Seat} */ { seat, takeover }) => takeover || table.stand_ins?.includes(seat);
  const names = best.map((each) => (isStandIn(each) ? botName(each.player) : nameAt(table, each.seat)));
  if (best.length === 0) return say("verdict-called-off");
  if (best.length === table.seats.length) return say("verdict-draw");
  const own = best.findIndex((each) => table.mine.join() === each.seat && !isBot(each));
  if (best.length > 1)
    return say("verdict-shared", { names: allOf(own < 0 ? names : [say("you"), ...names.toSpliced(own, 1)]) });
  return own === 0 ? say("verdict-yours", { past }) : say("verdict-theirs", { name: names[0], past });
}

/**
 * The options that are off their defaults, in plain words.
 * @param {Game} game
 * @param {Record<string, string>} options
 */
export function variations(game, options) {
  return game.options
    .filter(({ key, default: usual }) => key !== "players" && (options[key] ?? usual) !== usual)
    .map((option) => {
      const { key, label } = option;
      const chosen = choicesOf(option)?.find(({ value }) => value === options[key])?.label;
      return say("labelled", { label, words: chosen ?? (options[key] || say("variation-none")) });
    });
}

/** @param {number} moment milliseconds since 1970 */
export function ago(moment) {
  const minutes = Math.floor((Date.now() - moment) / 60_000);
  if (minutes < 1) return say("just-now");
  if (minutes < 60) return say("ago", { time: say("minutes", { count: minutes }) });
  const hours = Math.floor(minutes / 60);
  return say("ago", {
    time: hours < 24 ? say("hours", { count: hours }) : say("days", { count: Math.floor(hours / 24) }),
  });
}

/** A question mark says that it is provisional. @param {RatingView} rating */
export const ratingText = ({ rating, provisional }) => `${Math.round(rating)}${provisional ? "?" : ""}`;
