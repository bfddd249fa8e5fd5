// The game's generated types, as its board uses them. Types only: nothing here runs.

/** @import * as game from "parlour/chinese-checkers" */

/** @typedef {game.View} View */

/** @typedef {{view: View, event: game.Event, parts: game.Parts, guide: game.Guide, overlay: game.Overlay, preview: game.Preview}} Shapes */

export {};
