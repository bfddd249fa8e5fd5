// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.

export type Board = { greens: Spaces, bonus: Space,
/**
 * The least card that may attack each numbered space.
 */
numbers: { [key in string]: Card }, };

/**
 * A rank from ace (low) to king, or a joker, in that order.
 */
export type Card = string;

/**
 * An unordered heap of at most [`Cards::CAPACITY`] cards. It is written sorted: `5799JX`.
 */
export type Cards = string;

/**
 * A seat by its colour. The colours are in turn order, whichever of them play.
 */
export type Colour = "red" | "blue" | "white" | "black";

export type Duel = { from: Space, to: Space, attacker: Colour, defender: Colour,
/**
 * The card that lies face down, for the attacker alone.
 */
card: Card | null, };

/**
 * An event as one viewer saw it: a card that was hidden from it is `None`.
 */
export type Event = { "type": "draw", seat: Colour, card: Card | null, } | { "type": "reshuffle" } | { "type": "lay", seat: Colour, space: Space, } | { "type": "attack", seat: Colour, from: Space, to: Space, card: Card | null, } | { "type": "blind", seat: Colour, card: Card, } | { "type": "duel", attacker: Colour, defender: Colour, from: Space, to: Space, attack: Card, defence: Card | null, winner: Colour | null, fallen: Space | null, } | { "type": "out", seat: Colour, by: Colour, cards: Cards | null, } | { "type": "pair", seat: Colour, rank: Card, source: Source, space: Space, } | { "type": "move", seat: Colour, from: Space, to: Space, } | { "type": "pass", seat: Colour, } | { "type": "joker", seat: Colour, victim: Colour, card: Card | null, };

/**
 * What a board needs to offer the legal actions.
 */
export type Guide = {
/**
 * The viewer's actions, by their notation.
 */
actions: { [key in string]: Parts }, };

/**
 * The chances of a duel for the seat that asks. They add up to one.
 */
export type Odds = {
/**
 * That its card is the higher.
 */
win: number,
/**
 * That the cards are equal.
 */
tie: number,
/**
 * That its card is the lower.
 */
lose: number, };

/**
 * What counting cards tells the seat.
 */
export type Overlay = {
/**
 * How many cards of each rank it has not seen.
 */
unseen: { [key in string]: number },
/**
 * The cards that it knows other seats to hold.
 */
known: { [key in string]: Cards },
/**
 * The odds of each of its attacks and defences.
 */
odds: { [key in string]: Odds }, };

/**
 * An action in its parts.
 */
export type Parts = { "type": "lay", space: Space, } | { "type": "attack", from: Space, to: Space, card: Card, } | { "type": "defend", card: Card, } | { "type": "blind" } | { "type": "pair", rank: Card, source: Source, space: Space, } | { "type": "move", from: Space, to: Space, } | { "type": "pass" } | { "type": "joker", thief: Colour, victim: Colour, };

export type Player = { knights: Spaces, horseman: Space | null, hand_size: number, pile: Cards, out: boolean, };

/**
 * The odds of an attack or a defence, and nothing for another action.
 */
export type Preview = Odds | Record<symbol, never>;

/**
 * Where the two cards of a pair come from.
 */
export type Source = "hh" | "hp" | "pp";

/**
 * A space of the board. Spaces sort by file, then rank.
 */
export type Space = string;

/**
 * A set of spaces. It is written sorted: `e2,e3,f1`.
 */
export type Spaces = Array<string>;

/**
 * The table, the size of each hidden heap, and the viewer's own secrets. It holds no other card.
 */
export type View = {
/**
 * Whose view it is; null for a spectator's.
 */
seat: Colour | null, seats: Array<Colour>, board: Board, players: { [key in string]: Player }, hand: Cards | null, discards: Cards, draw_pile: number, turn: Colour, to_act: Colour | null, round: number, max_rounds: number, phase: string, duel: Duel | null, };
