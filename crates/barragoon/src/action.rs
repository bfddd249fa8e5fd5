//! Actions.

use crate::{Face, Square};

/// A tile's way from one square to another. Two routes between the same squares are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the tile stands.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

/// One decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Moves a tile, capturing whatever stands where it stops.
    Move(Move),
    /// Places a barragoon.
    Place(Square, Face),
}
