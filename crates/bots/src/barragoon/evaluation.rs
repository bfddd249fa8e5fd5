//! What a position is worth, in hundredths of a tile.

use parlour_barragoon::{Action, Dots, Move, Position, Side, Square, Squares};

use super::board::Board;
use super::placements::{self, Gains, TERMS};

/// A way to value positions. Each node of the search has its own, so it can keep sums that an action only adjusts.
pub trait Evaluation: Clone + Sync {
    /// How much of an action's order says as much for it as a point of value does.
    const ORDER_PER_POINT: i32;
    /// The placements that a node tries beyond one for each ply of its depth.
    const SPARE_PLACEMENTS: usize;

    /// Its state after `action` is played in `position`.
    #[must_use]
    fn after(&self, position: &Position, action: Action) -> Self;

    /// The worth of `board` for the side that moves next.
    fn value(&self, board: &Board) -> i32;

    /// Hands `each` every move on `board`, with an order that is higher the likelier it is to be the best.
    fn moves(&self, board: &Board, each: impl FnMut(Move, i32));

    /// The same for the placements.
    fn gains(&self, board: &Board) -> Gains;
}

/// The hand-written evaluation: a weighted sum of each side's [`features`].
#[derive(Clone, Copy, Debug)]
pub struct ByHand;

pub const FEATURES: usize = 26;

/// What one of each feature is worth, in thousandths of a tile, to the side that moves next and to the side that waits.
const WEIGHTS: [(i32, i32); FEATURES] = [
    (880, 880),   // 2-tiles
    (962, 962),   // 3-tiles
    (941, 940),   // 4-tiles
    (29, 29),     // tiles up to four
    (267, 267),   // tiles up to two
    (18, 17),     // moves
    (99, 117),    // moves up to eight
    (-1, 1),      // safe landings
    (150, 71),    // safe landings up to three
    (-146, -142), // tiles that cannot move
    (258, 249),   // movers to spare, up to two
    (25, -6),     // can capture a barragoon
    (55, 57),     // barragoons that it can capture
    (35, 14),     // can capture one safely
    (67, 60),     // can capture one with an attack
    (426, 144),   // attacks a tile
    (167, 324),   // attacks two
    (22, 13),     // can attack from a safe landing
    (48, 36),     // safe landings that attack
    (2, 10),      // squares covered near the enemy
    (3, 3),       // tiles that another covers
    (32, 35),     // tiles off the edge
    (49, 50),     // tiles in the centre
    (22, 32),     // closeness to the enemy, when ahead
    (-11, -18),   // closeness to the enemy, when behind
    (60, 246),    // a placement to make
];
const TEMPO: i32 = 33;

const fn block(files: (i32, i32), ranks: (i32, i32)) -> Squares {
    let (mut squares, mut index) = (Squares::NONE, 0);
    while let Some(square) = Square::new(index) {
        if files.0 <= square.file() && square.file() <= files.1 && ranks.0 <= square.rank() && square.rank() <= ranks.1
        {
            squares = squares.with(square);
        }
        index += 1;
    }
    squares
}

const INNER: Squares = block((1, 5), (1, 7));
const CENTRE: Squares = block((2, 4), (2, 6));

/// What is counted for `side`, in the order of [`WEIGHTS`].
#[inline(always)]
pub fn features(board: &Board, side: Side) -> [u32; FEATURES] {
    let (position, scope, danger) = (&board.position, board.scope(side), board.scope(!side).covered());
    let (own, enemy) = (position.tiles(side), position.tiles(!side));
    let [twos, threes, fours] = Dots::ALL.map(|dots| (own & position.showing(dots)).len());
    let (tiles, movers, attacks) = (twos + threes + fours, scope.movers.len(), board.attacked(!side).len());
    let union = |sets: [Squares; 3]| sets[0] | sets[1] | sets[2];
    let attacking = |ends: [Squares; 3]| union([0, 1, 2].map(|dots| ends[dots] & scope.posts[dots]));
    let safe = scope.lands.map(|lands| lands - danger);
    let (landings, threats) = (safe[0].len() + safe[1].len() + safe[2].len(), attacking(safe).len());
    let barragoons = Dots::ALL.map(|dots| scope.covers[dots as usize] & position.capturable(dots));
    let grow = |squares: Squares| squares | squares.neighbours();
    let near = grow(grow(enemy));
    let closeness = (own & grow(near)).len() + (own & grow(grow(grow(near)))).len();
    [
        twos,
        threes,
        fours,
        tiles.saturating_sub(position.express(side)).min(4),
        tiles.saturating_sub(position.express(side)).min(2),
        scope.moves,
        scope.moves.min(8),
        landings,
        landings.min(3),
        tiles - movers,
        movers.saturating_sub(position.express(side)).min(2),
        u32::from(!union(barragoons).is_empty()),
        union(barragoons).len().min(6),
        u32::from(!(union(barragoons) - danger).is_empty()),
        u32::from(!attacking(barragoons).is_empty()),
        attacks.min(1),
        u32::from(attacks > 1),
        threats.min(1),
        threats.min(4),
        (scope.covered() & near).len(),
        (scope.covered() & own).len(),
        (own & INNER).len(),
        (own & CENTRE).len(),
        closeness * u32::from(tiles > enemy.len()),
        closeness * u32::from(tiles < enemy.len()),
        u32::from(position.is_placing() && position.turn() == side),
    ]
}

impl Evaluation for ByHand {
    const ORDER_PER_POINT: i32 = 1;
    const SPARE_PLACEMENTS: usize = 1;

    fn after(&self, _position: &Position, _action: Action) -> Self {
        Self
    }

    #[inline(always)]
    fn value(&self, board: &Board) -> i32 {
        let mover = board.next_mover();
        weigh(&features(board, mover), &features(board, !mover))
    }

    #[inline(always)]
    fn moves(&self, board: &Board, mut each: impl FnMut(Move, i32)) {
        board.position.moves(board.position.turn()).for_each(|step| each(step, order(board, step)));
    }

    #[inline(always)]
    fn gains(&self, board: &Board) -> Gains {
        static WEIGHTS: [[i16; TERMS]; 2] = [placements::by_hand(false), placements::by_hand(true)];
        Gains::new(board, &WEIGHTS[usize::from(board.position.actor() == board.next_mover())])
    }
}

/// The order of the legal `step` at a glance, highest first.
#[inline]
pub fn order(board: &Board, step: Move) -> i32 {
    let (position, side) = (&board.position, board.position.turn());
    let (scope, danger) = (board.scope(side), board.scope(!side).covered());
    let dots = position.tile(step.from).map_or(0, |tile| tile.dots as usize);
    let flight = 75 * (i32::from(danger.contains(step.from)) - i32::from(danger.contains(step.to)));
    let threat = 30 * i32::from(scope.posts[dots].contains(step.to));
    flight
        + threat
        + match position.tile(step.to) {
            Some(victim) => 400 + 25 * victim.dots as i32,
            None if position.barragoons().contains(step.to) => 50,
            None => 0,
        }
}

/// The worth of a position for the side that moves next, from its `own` features and the `other` side's.
#[inline(always)]
pub fn weigh(own: &[u32; FEATURES], other: &[u32; FEATURES]) -> i32 {
    let terms = own.iter().zip(other).zip(WEIGHTS);
    (TEMPO + terms.map(|((&own, &other), weight)| own as i32 * weight.0 - other as i32 * weight.1).sum::<i32>()) / 10
}
