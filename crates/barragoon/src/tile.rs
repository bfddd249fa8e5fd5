//! The two sides and their tiles.

use std::fmt;
use std::ops::Not;

use parlour_core::{Argument, Seat, ToArgument};
use serde::Serialize;
use ts_rs::TS;

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Starts on rank 1, and moves first.
    White,
    /// Starts on rank 9.
    Brown,
}

impl Side {
    /// Both, in turn order.
    pub const BOTH: [Self; 2] = [Self::White, Self::Brown];
    pub(crate) const NAMES: [&str; 2] = ["white", "brown"];

    /// Its seat at the table.
    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::new(self as usize)
    }

    /// Its name in positions and records.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// Its name in a sentence: `White`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["White", "Brown"][*self as usize])
    }
}

impl ToArgument for Side {
    fn to_argument(&self) -> Argument {
        Argument::name(self.name())
    }
}

impl Not for Side {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Brown,
            Self::Brown => Self::White,
        }
    }
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(into = "u32")]
#[ts(type = "number")]
pub enum Dots {
    /// Moves 1 square or 2.
    Two,
    /// Moves 2 squares or 3.
    Three,
    /// Moves 3 squares or 4.
    Four,
}

impl Dots {
    /// All three, fewest first.
    pub const ALL: [Self; 3] = [Self::Two, Self::Three, Self::Four];

    /// The length of a full move.
    #[inline]
    pub const fn full(self) -> u32 {
        self as u32 + 2
    }

    /// The length of a short move.
    #[inline]
    pub const fn short(self) -> u32 {
        self.full() - 1
    }
}

impl From<Dots> for u32 {
    fn from(dots: Dots) -> Self {
        dots.full()
    }
}

/// The tile's name in a sentence: `3-tile`.
impl ToArgument for Dots {
    fn to_argument(&self) -> Argument {
        self.full().to_argument()
    }
}

/// A tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Whose it is.
    pub side: Side,
    /// What it shows.
    pub dots: Dots,
}
