//! What the search asks of a game.

use parlour_core::Seat;

/// A position, by the rules alone. The search copies it for each action.
pub trait Node: Clone {
    /// Its actions.
    type Move: Copy + Eq;

    /// The seat that acts here, unless the game is over.
    fn to_act(&self) -> Option<Seat>;

    /// The part of a finished game's one point that `seat` earned.
    fn share(&self, seat: Seat) -> f32;

    /// A hash of the position. It only guides the order of actions, so a clash costs time and nothing else.
    fn key(&self) -> u64;

    /// The position after the legal `action`.
    #[must_use]
    fn play(&self, action: Self::Move) -> Self;
}

/// How many actions are tried.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// At a turn of the seat that searches. The root tries all at first, and later twice this many.
    pub own: usize,
    /// At the turn of a rival that may stray from its likeliest action, which is counted.
    pub rival: usize,
    /// How many rivals may stray between two turns of the seat that searches.
    pub strays: usize,
}

/// What a bot knows about a game: the worth of a position, and which actions are likely.
pub trait Evaluator<N: Node> {
    /// The worth of an unfinished position for `seat`, within [`MAX_POINTS`](crate::MAX_POINTS).
    fn evaluate(&self, node: &N, seat: Seat) -> i32;

    /// The expected share of the game for a seat whose position is worth `points`. It rises with them.
    fn chance(&self, points: i32) -> f32;

    /// Hands `each` at least one legal action, with how much the seat that acts likes it.
    fn candidates(&self, node: &N, each: &mut impl FnMut(N::Move, i32));

    /// How many actions to try when the seat that searches has `turns` more to look at.
    fn breadth(&self, turns: u32) -> Breadth;

    /// Whether the evaluation can be trusted here. Until it can, the rivals play on past the horizon.
    fn is_quiet(&self, _node: &N) -> bool {
        true
    }
}
