//! The sixteen ways in which a barragoon can lie.

use std::fmt;

use parlour_core::{Argument, ToArgument};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::Heading;

/// What a barragoon shows, and which way round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Face(u8);

/// Each face's name and the ways through it, a bit each. In each group of four the headings are north (lowest), east,
/// south and west: bits 0-3 go straight on that heading, 4-7 turn right from it, and 8-11 turn left onto it.
const FACES: [(&str, u16); 16] = [
    ("x", 0x000),
    ("n", 0x001),
    ("e", 0x002),
    ("s", 0x004),
    ("w", 0x008),
    ("ns", 0x005),
    ("ew", 0x00a),
    ("ne", 0x010),
    ("es", 0x020),
    ("sw", 0x040),
    ("wn", 0x080),
    ("nw", 0x800),
    ("ws", 0x400),
    ("se", 0x200),
    ("en", 0x100),
    ("all", 0xff0),
];

/// The bit for arriving on one heading and leaving on another. Turning back has none.
#[inline]
pub(crate) const fn way(arriving: Heading, leaving: Heading) -> Option<usize> {
    match (leaving as usize + 4 - arriving as usize) % 4 {
        0 => Some(arriving as usize),
        1 => Some(4 + arriving as usize),
        3 => Some(8 + leaving as usize),
        _ => None,
    }
}

impl Face {
    /// Lets nothing through.
    pub const NO_ENTRY: Self = Self(0);
    /// Lets any turn through, and is safe from 2-tiles.
    pub const ALL_TURNS: Self = Self(15);

    /// All sixteen, in the order of their numbers.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FACES.len() as u8).map(Self)
    }

    /// The face with this number, if there is one.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < FACES.len() { Some(Self(index as u8)) } else { None }
    }

    /// Its number, from 0 to 15.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, and spares the tables that it indexes a bounds check.
        self.0 as usize % FACES.len()
    }

    /// The face called `name` in the notation, such as `ne`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|face| face.name() == name)
    }

    /// Its name in the notation.
    pub const fn name(self) -> &'static str {
        FACES[self.index()].0
    }

    /// Whether it lets a tile through that arrives on one heading and leaves on another.
    #[inline]
    pub const fn admits(self, arriving: Heading, leaving: Heading) -> bool {
        matches!(way(arriving, leaving), Some(way) if self.ways() >> way & 1 == 1)
    }

    /// The twelve ways through a barragoon, a bit for each that it allows.
    #[inline]
    pub const fn ways(self) -> u16 {
        FACES[self.index()].1
    }

    /// The face that has just these ways through it.
    pub(crate) fn with_ways(ways: u16) -> Self {
        Self::all().find(|face| face.ways() == ways).unwrap_or(Self::NO_ENTRY)
    }
}

impl ToArgument for Face {
    fn to_argument(&self) -> Argument {
        Argument::name(self.name())
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
