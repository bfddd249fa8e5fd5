//! Squares, sets of squares and the headings between them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use parlour_core::{Argument, ToArgument};
use serde::{Serialize, Serializer};
use ts_rs::TS;

pub(crate) const FILES: i32 = 7;
pub(crate) const RANKS: i32 = 9;

/// A direction along a rank or a file, listed clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Towards rank 9.
    North,
    /// Towards file g.
    East,
    /// Towards rank 1.
    South,
    /// Towards file a.
    West,
}

impl Heading {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a right turn.
    pub(crate) const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// One step, in files and ranks.
    pub(crate) const fn step(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

impl ToArgument for Heading {
    fn to_argument(&self) -> Argument {
        Argument::name(["north", "east", "south", "west"][*self as usize])
    }
}

/// One of the 63 squares, numbered `7 * rank + file` from a1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Square(pub(crate) u8);

impl Square {
    /// How many squares there are.
    pub const COUNT: usize = (FILES * RANKS) as usize;

    /// The square on this file and rank, both counted from 0, if it is on the board.
    pub const fn at(file: i32, rank: i32) -> Option<Self> {
        if 0 <= file && file < FILES && 0 <= rank && rank < RANKS {
            Some(Self((FILES * rank + file) as u8))
        } else {
            None
        }
    }

    /// The square with this number, if there is one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The square called `name`, such as `d2`.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        Self::at(i32::from(file) - i32::from(b'a'), i32::from(rank) - i32::from(b'1'))
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its file, from 0 for a.
    #[inline]
    pub const fn file(self) -> i32 {
        self.0 as i32 % FILES
    }

    /// Its rank, from 0 for rank 1.
    #[inline]
    pub const fn rank(self) -> i32 {
        self.0 as i32 / FILES
    }

    /// The steps along ranks and files from here to `other`.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())
    }

    /// The set that holds this square alone.
    #[inline]
    pub const fn set(self) -> Squares {
        Squares(1 << self.0)
    }

    /// Every square by file, then rank: the order in which positions list them.
    pub(crate) fn by_file() -> impl Iterator<Item = Self> {
        (0..FILES).flat_map(|file| (0..RANKS).filter_map(move |rank| Self::at(file, rank)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank() + 1)
    }
}

impl ToArgument for Square {
    fn to_argument(&self) -> Argument {
        Argument::text(self)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self(u64::MAX >> 1);
    const FILE_A: u64 = Self::ALL.0 / 0x7f;

    /// A bit for each square, by its number.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// This set and `square`.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | square.set().0)
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it shares a square with `other`.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The squares one step from any of these.
    #[inline]
    #[must_use]
    pub const fn neighbours(self) -> Self {
        let sideways = (self.0 << 1 & !Self::FILE_A) | (self.0 & !Self::FILE_A) >> 1;
        Self((sideways | self.0 << FILES | self.0 >> FILES) & Self::ALL.0)
    }

    /// Its squares, from a1 along the ranks.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = (rest != 0).then_some(Square(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(square)
        })
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Squares {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Squares {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
