//! A position, surveyed once.

use parlour_barragoon::{Ending, Position, Scope, Side, Squares};

/// A position with what both sides can do in it, which the ending, the evaluation and the ordering all need.
#[derive(Clone, Debug)]
pub struct Board {
    pub position: Position,
    scopes: [Scope; 2],
}

impl Board {
    #[inline]
    pub fn new(position: Position) -> Self {
        Self { scopes: position.survey(), position }
    }

    #[inline]
    pub fn scope(&self, side: Side) -> &Scope {
        &self.scopes[side as usize]
    }

    /// The tiles of `side` that the other side could capture.
    #[inline]
    pub fn attacked(&self, side: Side) -> Squares {
        self.scope(!side).covered() & self.position.tiles(side)
    }

    /// The side that makes the next move, once any placements are done.
    #[inline]
    pub fn next_mover(&self) -> Side {
        if self.position.is_placing() { !self.position.turn() } else { self.position.turn() }
    }

    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.position.ending_given(self.scope(self.position.turn()).movers)
    }
}
