// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.

export type Change = { before: number, after: number, };

/**
 * Something that happened to a seat, which is named.
 */
export type Event = { "type": "move", seat: string, route: Array<Hole>, } | { "type": "pass", seat: string, } | { "type": "finish", seat: string, foreign?: Array<Marble>, };

/**
 * What a board needs to offer the legal actions.
 */
export type Guide = {
/**
 * The viewer's actions, by their notation.
 */
actions: { [key in string]: Parts },
/**
 * A route for each move of the seat to act.
 */
routes: { [key in string]: Array<Hole> },
/**
 * For each of its pieces, the single jumps from every hole that the piece can jump to.
 */
hops: { [key in string]: { [key in string]: Array<Hole> } }, };

/**
 * A hole of the board.
 *
 * It has axial coordinates from -8 to 8: `y` counts rows upwards from the centre, and `x` runs along a row. A jump
 * changes both by an even number, so a jumping piece stays on one of four lattices, and each of them fits in 64 bits:
 *
 * ```text
 * index   = 64 * lattice + bit
 * lattice = (x & 1) + 2 * (y & 1)
 * bit     = (x >> 1) + 8 * (y >> 1) + 32, and one more on lattice 3
 * ```
 *
 * The one more makes all the steps in one direction shift the same way, whichever lattice they start on.
 */
export type Hole = string;

/**
 * A marble on the board.
 */
export type Marble = {
/**
 * Whose it is.
 */
seat: string,
/**
 * Where it stands.
 */
hole: Hole, };

/**
 * How far each seat has still to go.
 */
export type Overlay = { distance: { [key in string]: number }, };

/**
 * An action in its parts.
 */
export type Parts = { "type": "move", from: Hole, to: Hole, } | { "type": "pass" };

/**
 * What an action does to its seat's distance.
 */
export type Preview = { distance: Change, };

/**
 * The game as anybody sees it, which is all of it.
 */
export type View = { seats: Array<string>, pieces: { [key in string]: Array<Hole> }, targets: { [key in string]: string }, turn: string | null, round: number, max_rounds: number, finished: Array<string>, corners: string, };
