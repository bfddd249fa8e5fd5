//! What a position is worth, in hundredths of a tile.

use parlour_barragoon::{Action, Dots, Position, Side, Square, Squares};

use super::node::Board;

/// A way to value positions. Each node of the search has its own, so it can keep sums that an action only adjusts.
pub(super) trait Evaluation: Clone + Sync {
    fn new(position: &Position) -> Self;

    /// Its state after `action` is played in `position`.
    fn after(&self, position: &Position, action: Action) -> Self;

    /// The worth of `board` for the side that moves next.
    fn value(&self, board: &Board) -> i32;
}

/// The hand-written evaluation: a weighted sum of each side's [`features`].
#[derive(Clone, Copy, Debug)]
pub(super) struct ByHand;

const FEATURES: usize = 20;

/// What one of each feature is worth to the side that moves next, and to the side that waits.
const WEIGHTS: [(i32, i32); FEATURES] = [
    (75, 75),   // 2-tiles
    (95, 95),   // 3-tiles
    (100, 100), // 4-tiles
    (10, 10),   // tiles up to four
    (30, 30),   // tiles up to two
    (1, 1),     // moves
    (3, 3),     // moves up to eight
    (1, 1),     // safe landings
    (8, 4),     // safe landings up to three
    (-10, -10), // tiles that cannot move
    (15, 20),   // movers to spare, up to two
    (14, 5),    // can capture a barragoon
    (3, 2),     // barragoons it can capture
    (45, 12),   // attacks a tile
    (20, 45),   // attacks two
    (4, 2),     // safe landings that attack
    (1, 1),     // squares covered near the enemy
    (4, 4),     // tiles near the centre
    (4, 4),     // closeness to the enemy, when ahead
    (0, 8),     // a placement to make
];
const TEMPO: i32 = 5;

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
#[inline]
pub(super) fn features(board: &Board, side: Side) -> [u32; FEATURES] {
    let (position, scope) = (&board.position, board.scope(side));
    let (own, enemy) = (position.tiles(side), position.tiles(!side));
    let safe = scope.lands.map(|lands| lands - board.scope(!side).covered());
    let landings = safe[0].len() + safe[1].len() + safe[2].len();
    let barragoons = (scope.covers[0] & position.capturable(Dots::Two)
        | (scope.covers[1] | scope.covers[2]) & position.barragoons())
    .len();
    let (tiles, movers, attacks) = (own.len(), scope.movers.len(), board.attacked(!side).len());
    let grow = |squares: Squares| squares | squares.neighbours();
    let near = grow(grow(enemy));
    let is_ahead = tiles > enemy.len();
    [
        (own & position.showing(Dots::Two)).len(),
        (own & position.showing(Dots::Three)).len(),
        (own & position.showing(Dots::Four)).len(),
        tiles.saturating_sub(position.express(side)).min(4),
        tiles.saturating_sub(position.express(side)).min(2),
        scope.moves,
        scope.moves.min(8),
        landings,
        landings.min(3),
        tiles - movers,
        movers.saturating_sub(position.express(side)).min(2),
        barragoons.min(1),
        barragoons.min(4),
        attacks.min(1),
        u32::from(attacks > 1),
        (safe[0] & scope.posts[0] | safe[1] & scope.posts[1] | safe[2] & scope.posts[2]).len().min(4),
        (scope.covered() & near).len(),
        (own & INNER).len() + (own & CENTRE).len(),
        if is_ahead { (own & grow(near)).len() + (own & grow(grow(grow(near)))).len() } else { 0 },
        u32::from(position.is_placing() && position.turn() == side),
    ]
}

impl Evaluation for ByHand {
    fn new(_position: &Position) -> Self {
        Self
    }

    fn after(&self, _position: &Position, _action: Action) -> Self {
        Self
    }

    #[inline]
    fn value(&self, board: &Board) -> i32 {
        let mover = board.next_mover();
        let counts = features(board, mover).into_iter().zip(features(board, !mover));
        let terms = counts.zip(WEIGHTS).map(|((own, other), weight)| own as i32 * weight.0 - other as i32 * weight.1);
        TEMPO + terms.sum::<i32>()
    }
}
