//! The 49 spaces of the cross.

use std::fmt;
use std::str::FromStr;

use parlour_core::text::{excerpt, tidy};
use parlour_core::{Argument, Message, Say, ToArgument, message};
use serde::{Serialize, Serializer};
use ts_rs::TS;

/// The first and last rank of each file, from a to k.
const FILES: [(u8, u8); 11] =
    [(6, 6), (5, 7), (5, 7), (5, 7), (2, 10), (1, 11), (2, 10), (5, 7), (5, 7), (5, 7), (6, 6)];

/// The file (from 0) and rank (from 1) of each space.
const PLACES: [(u8, u8); Space::COUNT] = {
    let (mut places, mut index, mut file) = ([(0, 0); Space::COUNT], 0, 0);
    while file < FILES.len() {
        let mut rank = FILES[file].0;
        while rank <= FILES[file].1 {
            places[index] = (file as u8, rank);
            (index, rank) = (index + 1, rank + 1);
        }
        file += 1;
    }
    places
};

/// A space of the board. Spaces sort by file, then rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Space(pub(crate) u8);

/// Text that is not a space.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct SpaceError(String);

impl Say for SpaceError {
    fn message(&self) -> Message {
        message!("kings-duel-not-a-space", text = self.0)
    }
}

impl Space {
    /// How many spaces there are.
    pub const COUNT: usize = 49;

    /// The space on `file` (0 is a) and `rank` (from 1), if the cross has one there.
    pub const fn at(file: u8, rank: u8) -> Option<Self> {
        let mut index = 0;
        while index < Self::COUNT {
            if PLACES[index].0 == file && PLACES[index].1 == rank {
                return Some(Self(index as u8));
            }
            index += 1;
        }
        None
    }

    /// Its place in sorted order, below [`Space::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its file (0 is a) and its rank (from 1).
    pub(crate) const fn coordinates(self) -> (u8, u8) {
        (PLACES[self.index()].0, PLACES[self.index()].1)
    }

    /// How many steps lead from here to `other` on an empty board.
    pub const fn distance(self, other: Self) -> u8 {
        let [files, ranks] = self.offsets(other);
        files + ranks
    }

    /// How many files, and how many ranks, lie between here and `other`.
    pub(crate) const fn offsets(self, other: Self) -> [u8; 2] {
        let (here, there) = (PLACES[self.index()], PLACES[other.index()]);
        [here.0.abs_diff(there.0), here.1.abs_diff(there.1)]
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, rank) = PLACES[self.index()];
        write!(f, "{}{rank}", char::from(b'a' + file))
    }
}

impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Space {
    type Err = SpaceError;

    fn from_str(text: &str) -> Result<Self, SpaceError> {
        let name = tidy(text);
        let space = match name.as_bytes() {
            [file @ b'a'..=b'k', b'1'..=b'9', ..] => {
                name[1..].parse().ok().and_then(|rank| Self::at(file - b'a', rank))
            }
            _ => None,
        };
        space.ok_or_else(|| SpaceError(excerpt(text)))
    }
}

impl Serialize for Space {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl ToArgument for Space {
    fn to_argument(&self) -> Argument {
        Argument::text(self)
    }
}
