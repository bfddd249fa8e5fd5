//! The six points of the star.

use crate::{Hole, Holes};

/// A corner of ten holes, named by the colour whose home it is. They run clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the corners are named by their names")]
pub enum Corner {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
    Orange,
}

static CORNER_OF: [Option<Corner>; Hole::INDICES] = {
    let (mut table, mut place) = ([None; Hole::INDICES], 0);
    while place < 6 * Hole::ALL.len() {
        let (corner, hole) = (Corner::ALL[place % 6], Hole::ALL[place / 6]);
        if corner.upright(hole).1 > 4 {
            table[hole.index()] = Some(corner);
        }
        place += 1;
    }
    table
};

static HOLES_OF: [Holes; 6] = {
    let (mut table, mut place) = ([Holes::NONE; 6], 0);
    while place < Hole::ALL.len() {
        if let Some(corner) = Corner::of(Hole::ALL[place]) {
            table[corner as usize] = table[corner as usize].with(Hole::ALL[place]);
        }
        place += 1;
    }
    table
};

impl Corner {
    /// Every corner, clockwise from the bottom.
    pub const ALL: [Self; 6] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple, Self::Orange];

    /// The corner that `hole` lies in, unless it is in the middle of the board.
    #[inline]
    pub const fn of(hole: Hole) -> Option<Self> {
        CORNER_OF[hole.index()]
    }

    /// Its name, which is also that of the seat at home there.
    pub const fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "purple", "orange"][self as usize]
    }

    /// The corner across the board.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// Its ten holes.
    #[inline]
    pub const fn holes(self) -> Holes {
        HOLES_OF[self as usize]
    }

    /// The [coordinates](Hole::coordinates) of `hole` once the board is turned to put this corner at the top.
    #[inline]
    pub const fn upright(self, hole: Hole) -> (i8, i8) {
        let (x, y) = hole.coordinates();
        let z = -x - y;
        match self {
            Self::Red => (-x, -y),
            Self::Yellow => (y, z),
            Self::Green => (-z, -x),
            Self::Blue => (x, y),
            Self::Purple => (-y, -z),
            Self::Orange => (z, x),
        }
    }

    /// The steps from `hole` to the nearest hole of this corner on an empty board.
    pub fn steps_from(self, hole: Hole) -> u8 {
        self.holes().iter().map(|inside| inside.steps_to(hole)).min().unwrap_or(0)
    }
}
