// The game's generated types, as its board uses them. Types only: nothing here runs.

/** @import * as game from "parlour/kings-duel" */

/**
 * The board's copy of the view also notes a joker that has left the hand and awaits its answer, and the defender's card
 * once that has left the hand.
 * @typedef {Omit<game.View, "players" | "duel"> & {
 *   players: Record<string, game.Player & {stealing?: boolean}>,
 *   duel: (Pick<game.Duel, "from" | "to" | "card"> & {defender?: game.Colour, defence?: string}) | null,
 * }} View
 */

/**
 * The board's own events: a joker and a defender's card leave the hand before anybody knows what comes of them.
 * @typedef {{type: "discard", seat: game.Colour} | {type: "defend", seat: game.Colour, card: string}} Foreseen
 */

/** @typedef {{view: View, event: game.Event, parts: game.Parts, guide: game.Guide, overlay: game.Overlay, preview: game.Preview}} Shapes */

export {};
