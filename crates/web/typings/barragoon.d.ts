// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.

export type Attack = { seat: Side, route: Route, };

/**
 * What a move took off the board.
 */
export type Captured = { "tile": Dots } | { "barragoon": Face };

/**
 * What a tile shows.
 */
export type Dots = number;

/**
 * What an action did.
 */
export type Event = { "type": "move",
/**
 * Whose it is.
 */
seat: Side,
/**
 * What it shows.
 */
dots: Dots,
/**
 * The way it went.
 */
route: Route,
/**
 * What stood where it stopped.
 */
captured: Captured | null, } | { "type": "place",
/**
 * By whom.
 */
seat: Side,
/**
 * Where.
 */
square: Square,
/**
 * Showing what.
 */
face: Face, };

/**
 * What a barragoon shows, and which way round.
 */
export type Face = string;

/**
 * What a board needs to offer the legal actions.
 */
export type Guide = {
/**
 * The viewer's moves, by their notation.
 */
actions: { [key in string]: Parts },
/**
 * The notation of the viewer's placements, by square and then face. There are too many to list like the moves.
 */
placements: { [key in string]: { [key in string]: string } },
/**
 * A route for each move of the seat to act.
 */
routes: { [key in string]: Route }, };

/**
 * Both sides' captures of tiles that are open now.
 */
export type Overlay = { attacks: Array<Attack>, };

/**
 * A move in its parts.
 */
export type Parts = { "type": "move", from: Square, to: Square, } | { "type": "capture", from: Square, to: Square, };

/**
 * The moves that an action would bar, and those that it would open.
 */
export type Preview = { blocks: Array<Way>, opens: Array<Way>, };

/**
 * Every square of a move, from where the tile stands to where it stops.
 */
export type Route = Array<string>;

/**
 * One of the two seats.
 */
export type Side = "white" | "brown";

/**
 * One of the 63 squares, numbered `7 * rank + file` from a1.
 */
export type Square = string;

/**
 * What a seat or a spectator sees, which is everything.
 */
export type View = { seats: [Side, Side],
/**
 * By seat, then square.
 */
tiles: { [key in string]: { [key in string]: Dots } },
/**
 * By square.
 */
barragoons: { [key in string]: Face }, turn: Side,
/**
 * The seats that have a barragoon to place, in order.
 */
placing: Array<Side>, reserve: number,
/**
 * The tiles that each seat has lost.
 */
captured: { [key in string]: Array<Dots> }, quiet_turns: number,
/**
 * 0 if there is none.
 */
quiet_limit: number, repetitions: number, };

export type Way = { seat: Side, route: Route,
/**
 * Whether it captures a tile.
 */
capture: boolean, };
