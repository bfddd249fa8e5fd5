/**
 * Words a message in the page's language. The page brings the messages that its scripts name, which src/phrases.rs has
 * compiled from the Fluent files; this does with them what `Language` does in Rust.
 */

/** @typedef {{id: string, [argument: string]: Argument | undefined}} Message */
/** @typedef {{items: Argument[], joiner: string}} List */
/** @typedef {string | number | boolean | List | Message} Argument */
/** @typedef {{key: "you" | "person", name: string}} Person somebody in the place of a seat */
/** @typedef {(seat: string) => Person | undefined} Cast */

/** @typedef {(string | [variable: string] | [variable: string, fallback: string, variants: Variants])[] | string} Pattern */
/** @typedef {{[key: string]: Pattern}} Variants */

/** A static site's pages have theirs from a script that runs first. @type {Variants} */
const PATTERNS =
  Reflect.get(globalThis, "PHRASES") ?? JSON.parse(document.getElementById("phrases")?.textContent ?? "{}");

/** The page's language, as a BCP 47 tag. */
export const LANGUAGE = document.documentElement.lang;

const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE, { useGrouping: "min2" });

/** A message, or an argument of one, that the page does not have. */
class Lacking extends Error {}

/**
 * @param {string} id
 * @param {Record<string, Argument | Person | undefined>} facts
 * @param {Cast} [cast]
 * @returns {string}
 */
function word(id, facts, cast) {
  /** A variable is an argument's name, and then perhaps a form's. @param {string} variable */
  function read(variable) {
    const [name, ...form] = variable.split("-");
    const fact = facts[name];
    if (fact === undefined) throw new Lacking(`${id} needs ${name}`);
    return valueOf(fact, form.join("-"), cast);
  }

  /** @param {Pattern} pattern @returns {string} */
  function follow(pattern) {
    if (typeof pattern === "string") return pattern;
    const parts = pattern.map((part) => {
      if (typeof part === "string") return part;
      const value = read(part[0]);
      if (part.length === 1) return textOf(value);
      const keys = typeof value === "number" ? [value, plurals.select(value)] : [Object(value).key ?? value];
      return follow(part[2][keys.find((key) => Object.hasOwn(part[2], key)) ?? part[1]]);
    });
    return parts.join("");
  }

  if (!Object.hasOwn(PATTERNS, id)) throw new Lacking(`the page has no message ${id}`);
  return follow(PATTERNS[id]);
}

/**
 * @param {Argument | Person} fact
 * @param {string} form
 * @param {Cast} [cast]
 * @returns {string | number | Person}
 */
function valueOf(fact, form, cast) {
  if (typeof fact === "object" && "joiner" in fact) {
    const { items, joiner } = /** @type {List} */ (fact);
    const texts = items.map((item) => textOf(valueOf(item, form, cast)));
    const join = (/** @type {string} */ first, /** @type {string} */ second, /** @type {number} */ place) =>
      word(place === texts.length - 1 ? joiner : "list-comma", { first, second });
    return texts.length > 0 ? texts.reduce(join) : "";
  }
  if (form) return word(`form-${form}`, { it: (typeof fact === "string" && cast?.(fact)) || fact }, cast);
  if (typeof fact === "boolean") return fact ? "yes" : "no";
  return typeof fact === "object" && "id" in fact ? word(fact.id, fact, cast) : fact;
}

/** @param {string | number | Person} value */
const textOf = (value) =>
  typeof value === "number" ? numbers.format(value) : typeof value === "string" ? value : value.name;

/**
 * One of the pages' messages. Its id and the names of its arguments are always written out where it is said, since that
 * is how the server knows what to send, and a test what to check.
 * @param {string} id
 * @param {Record<string, Argument>} [facts]
 */
export const say = (id, facts = {}) => word(id, facts);

/**
 * A message of the server's with people in the place of its seats, or nothing if it is not one that speaks of seats.
 * @param {Message} message
 * @param {Cast} cast
 */
export function sayOfPeople(message, cast) {
  try {
    return word(message.id, message, cast);
  } catch (error) {
    if (error instanceof Lacking) return undefined;
    throw error;
  }
}

/** "a, b and c", as an argument. @param {Argument[]} items @returns {List} */
export const allOf = (items) => ({ items, joiner: "list-and" });

/** "a, b, c", as an argument. @param {Argument[]} items @returns {List} */
export const eachOf = (items) => ({ items, joiner: "list-comma" });
