/** The rules speak of colours. A page speaks of "you" and of people by name, and of each in one way only. */

import { botName, capital, nameAt } from "./words.js";

/** @import { Table } from "./types.js" */

/** @typedef {(sentences: string) => string} Address */

/** @type {Record<string, string | undefined>} */
const IRREGULAR = { is: "are", has: "have", flies: "fly", passes: "pass" };

/** Words that say what to type, in which a colour must stay a colour. */
const TEACHES_NOTATION = /\w:\w|: use /;

/** @param {string} verb */
const forYou = (verb) => IRREGULAR[verb] ?? verb.replace(/s$/, "");

/**
 * @param {Record<string, string>} names what each seat is called
 * @param {string} [you] the reader's own seat
 * @returns {Address}
 */
export function addressing(names, you) {
  const seats = new RegExp(
    `\\b(${Object.keys(names).join("|")})\\b('s)?( (?!(?:${Object.keys(names).join("|")})\\b)\\w+)?`,
    "gi",
  );
  const opensWithYou = new RegExp(`^(A tie: )?${you} `, "i");

  /** @param {string} sentence */
  function address(sentence) {
    const isYours = opensWithYou.test(sentence);
    return sentence
      .replace(/\b(and|then) (keeps|steals|turns|passes|moves)\b/g, (both, joiner, verb) =>
        isYours ? `${joiner} ${forYou(verb)}` : both,
      )
      .replace("inherits its", `inherits ${isYours ? "your" : "their"}`)
      .replace(seats, (_, seat, owns, rest = "", place) => {
        const name = names[seat.toLowerCase()];
        if (seat.toLowerCase() !== you) return `${name}${owns ? "’s" : ""}${rest}`;
        const word = owns ? (rest ? "your" : "yours") : "you";
        return (place === 0 ? capital(word) : word) + (owns || !rest ? rest : ` ${forYou(rest.slice(1))}`);
      });
  }

  return (sentences) =>
    TEACHES_NOTATION.test(sentences)
      ? sentences
      : sentences
          .split(/(?<=\.) /)
          .map((sentence) => address(sentence).replace(/\b(y)ou to move/i, "$1ou are to move"))
          .join(" ");
}

/**
 * How the people at `table` are addressed on this screen. What a stand-in does is not said of its person.
 * @param {Pick<Table, "seats" | "mine">} table
 */
export function addressingAt(table) {
  const called = table.seats.map(({ seat, player, takeover }) => [
    seat,
    takeover ? botName(player) : nameAt(table, seat),
  ]);
  const own = table.seats.find(({ seat, takeover }) => table.mine.join() === seat && !takeover);
  return addressing(Object.fromEntries(called), own?.seat);
}

/**
 * A refusal without the action's notation before it, which the player may never have seen written.
 * @param {string} reason
 */
export const withoutAction = (reason) => reason.replace(/^\S+: /, "");

/** `words` with a full stop and a capital, unless they open with a space's name. @param {string} words */
export const sentence = (words) =>
  capital(words)
    .replace(/^([A-Z])(?=\d)/, (file) => file.toLowerCase())
    .replace(/\.?$/, ".");
