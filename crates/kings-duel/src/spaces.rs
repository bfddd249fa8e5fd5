//! Sets of spaces, as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::Space;

/// A set of spaces. It is written sorted: `e2,e3,f1`.
// Bit i is space i, with no padding. A step along a file is a shift by 1; a step across is a shift by 2, 3, 6 or 10,
// according to the lengths of the two files.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, TS)]
#[ts(as = "Vec<Space>")]
pub struct Spaces(u64);

/// Each shift that is a step, and the spaces from which it is one upwards.
const STEPS: [(u8, u64); 5] = [step(1), step(2), step(3), step(6), step(10)];

const fn step(shift: u8) -> (u8, u64) {
    let (mut from, mut index) = (0, 0);
    while ((index + shift) as usize) < Space::COUNT {
        from |= ((Space(index).distance(Space(index + shift)) == 1) as u64) << index;
        index += 1;
    }
    (shift, from)
}

// 64 entries, so that a masked index needs no bounds check.
const NEIGHBOURS: [Spaces; 64] = {
    let (mut neighbours, mut index) = ([Spaces::NONE; 64], 0);
    while index < Space::COUNT {
        neighbours[index] = Spaces::of(Space(index as u8)).neighbours();
        index += 1;
    }
    neighbours
};

impl Space {
    /// The spaces that share a side with it.
    #[inline]
    pub const fn neighbours(self) -> Spaces {
        NEIGHBOURS[self.index() & 63]
    }
}

impl Spaces {
    /// No space.
    pub const NONE: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self((1 << Space::COUNT) - 1);
    /// The four king's spaces: a6, f1, f11 and k6.
    pub const KINGS: Self = Self(1 | 1 << 19 | 1 << 29 | 1 << 48);

    /// Just `space`.
    #[inline]
    pub const fn of(space: Space) -> Self {
        Self(1 << space.0)
    }

    /// Whether `space` is in the set.
    #[inline]
    pub const fn contains(self, space: Space) -> bool {
        self.0 >> space.0 & 1 == 1
    }

    /// How many spaces it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds two or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Every space that shares a side with one of these.
    #[inline]
    #[must_use]
    pub const fn neighbours(self) -> Self {
        let (mut reached, mut index) = (0, 0);
        while index < STEPS.len() {
            let (shift, from) = STEPS[index];
            reached |= (self.0 & from) << shift | (self.0 >> shift) & from;
            index += 1;
        }
        Self(reached)
    }

    /// The space at `place` when sorted; `place` must be below [`Spaces::len`].
    #[inline]
    pub(crate) fn nth(self, place: usize) -> Space {
        // Most sets here are small, and a few steps with no branch are quicker than a loop of unknown length.
        const SHORT: usize = 4;
        let drop_first = |rest: u64, does: bool| rest & rest.wrapping_sub(does.into());
        let rest = (0..SHORT).fold(self.0, |rest, step| drop_first(rest, step < place));
        Space((SHORT..place).fold(rest, |rest, _| drop_first(rest, true)).trailing_zeros() as u8)
    }

    /// Its spaces, sorted.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Space> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let space = (rest != 0).then(|| Space(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(space)
        })
    }
}

impl BitAnd for Spaces {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Spaces {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Spaces {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Space> for Spaces {
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        spaces.into_iter().fold(Self::NONE, |set, space| set | Self::of(space))
    }
}

impl fmt::Display for Spaces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|space| space.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Spaces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Spaces({self})")
    }
}

impl Serialize for Spaces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
