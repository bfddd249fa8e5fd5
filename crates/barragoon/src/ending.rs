//! How a game ends.

use parlour_core::Outcome;

use crate::{Position, Side, Squares};

/// The time that a position stands for the game to be drawn.
pub(crate) const REPETITIONS: u32 = 3;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side is to move and has too few tiles that can, or no tiles at all. It loses.
    Stuck(Side),
    /// A draw: nothing can ever be captured again.
    OutOfReach,
    /// A draw: the position stands for the third time.
    Repetition,
    /// A draw: too many moves in a row have captured no tile.
    Quiet,
}

impl Ending {
    /// Who has won, or that both have drawn.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Stuck(loser) => Outcome::win((!loser).seat()),
            _ => Outcome::shared(Side::BOTH.into_iter().map(Side::seat).collect()),
        }
    }
}

impl Position {
    /// `side` loses when no more than this many of its tiles can move: 0 but for the express rule.
    #[inline]
    pub fn express(&self, side: Side) -> u32 {
        self.rules.express[side as usize].into()
    }

    /// How many quiet turns draw the game, if any number does.
    #[inline]
    pub fn quiet_limit(&self) -> Option<u32> {
        (self.rules.quiet_limit > 0).then_some(self.rules.quiet_limit.into())
    }

    /// How the game ends here, leaving repetition aside.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_given(self.movers(self.turn))
    }

    /// The same, for a caller that already knows the tiles that can move of the side whose turn it is.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "kernels call it for every position")]
    pub fn ending_given(&self, movers: Squares) -> Option<Ending> {
        if self.is_placing() {
            None
        } else if movers.len() <= self.express(self.turn) {
            Some(Ending::Stuck(self.turn))
        } else if self.is_out_of_reach() && self.movers(!self.turn).len() > self.express(!self.turn) {
            Some(Ending::OutOfReach)
        } else {
            self.quiet_limit().is_some_and(|limit| self.quiet_turns() >= limit).then_some(Ending::Quiet)
        }
    }

    /// The tiles of `side` that can move.
    pub(crate) fn movers(&self, side: Side) -> Squares {
        self.moves(side).movers()
    }
}
