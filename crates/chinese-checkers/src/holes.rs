//! Sets of holes.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::Hole;

/// A set of holes: a word for each lattice, in the layout that [`Hole`] describes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct Holes(pub(crate) [u64; 4]);

/// Whole sets, since a vector that is read just after one of its words was written stalls the processor.
static SINGLES: [Holes; Hole::INDICES] = {
    let (mut table, mut place) = ([Holes::NONE; Hole::INDICES], 0);
    while place < Hole::ALL.len() {
        table[Hole::ALL[place].index()] = Holes::NONE.with(Hole::ALL[place]);
        place += 1;
    }
    table
};

impl Holes {
    /// No hole.
    pub const NONE: Self = Self([0; 4]);

    /// The set of `hole` alone.
    #[inline]
    pub fn only(hole: Hole) -> Self {
        SINGLES[hole.index()]
    }

    /// This set and `hole`.
    #[inline]
    #[must_use]
    pub const fn with(mut self, hole: Hole) -> Self {
        self.0[hole.lattice()] |= 1 << (hole.index() % 64);
        self
    }

    /// Whether `hole` is in the set.
    #[inline]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.lattice()] >> (hole.index() % 64) & 1 == 1
    }

    /// How many holes it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Its holes, in the order that is quickest.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        (0..4).flat_map(move |lattice| on_lattice(lattice, self.0[lattice]))
    }

    /// Its holes by row and then by number.
    pub fn sorted(self) -> impl Iterator<Item = Hole> {
        Hole::ALL.into_iter().filter(move |&hole| self.contains(hole))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let word = |lattice: usize| combine(self.0[lattice], other.0[lattice]);
        Self([word(0), word(1), word(2), word(3)])
    }
}

/// The holes of one lattice's word.
#[inline]
pub(crate) fn on_lattice(lattice: usize, mut word: u64) -> impl Iterator<Item = Hole> {
    std::iter::from_fn(move || {
        let hole = (word != 0).then(|| Hole::on(lattice, word.trailing_zeros()))?;
        word &= word - 1;
        Some(hole)
    })
}

impl BitAnd for Holes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Holes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl BitXor for Holes {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u64::bitxor)
    }
}

impl Sub for Holes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |kept, taken| kept & !taken)
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.sorted()).finish()
    }
}
