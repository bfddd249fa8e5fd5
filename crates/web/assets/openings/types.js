// What the book's routes send, as docs/study-http.md describes it. Types only: nothing here runs.

/** @typedef {{actions: string[], mirror: string | null, chance: number}} Listed an action of the book, and its best line */

/** @typedef {{kind: "within", lines: Listed[]} | {kind: "ended" | "left", after: number} | {kind: "silent"}} Reading */

/**
 * @typedef {object} Opening
 * @property {number} chance the first seat's, at its end
 * @property {number} shared how many of its actions it shares with a line above
 * @property {import("../lib/types.js").Step[]} steps
 * @property {unknown[]} views the view after each step
 * @property {string} record
 */

/** @typedef {{seats: string[], start: unknown, lines: Opening[]}} Tour */

export {};
