//! The 121 holes, their names and their geometry.

use std::fmt;
use std::sync::LazyLock;

use parlour_core::{Argument, ToArgument};
use serde::{Serialize, Serializer};
use ts_rs::TS;

/// One of the six ways out of a hole, as a change of axial coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

/// East, north-east and north-west, which raise a hole's bit, and then their opposites in the same order.
pub(crate) const DIRECTIONS: [Direction; 6] = [
    Direction { x: 1, y: 0 },
    Direction { x: 0, y: 1 },
    Direction { x: -1, y: 1 },
    Direction { x: -1, y: 0 },
    Direction { x: 0, y: -1 },
    Direction { x: 1, y: -1 },
];

/// A hole of the board.
///
/// It has axial coordinates from -8 to 8: `y` counts rows upwards from the centre, and `x` runs along a row. A jump
/// changes both by an even number, so a jumping piece stays on one of four lattices, and each of them fits in 64 bits:
///
/// ```text
/// index   = 64 * lattice + bit
/// lattice = (x & 1) + 2 * (y & 1)
/// bit     = (x >> 1) + 8 * (y >> 1) + 32, and one more on lattice 3
/// ```
///
/// The one more makes all the steps in one direction shift the same way, whichever lattice they start on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Hole(u8);

static COORDINATES: [(i8, i8); Hole::INDICES] = {
    let mut table = [(0, 0); Hole::INDICES];
    let mut cell = 0;
    while cell < 17 * 17 {
        let (x, y) = ((cell % 17 - 8) as i8, (cell / 17 - 8) as i8);
        if let Some(hole) = Hole::at(x, y) {
            table[hole.index()] = (x, y);
        }
        cell += 1;
    }
    table
};

impl Hole {
    /// The length of a table that [`Hole::index`] indexes.
    pub const INDICES: usize = 256;

    /// Every hole, by row and then by number.
    pub const ALL: [Self; 121] = {
        let (mut all, mut count, mut cell) = ([Self(0); 121], 0, 0);
        while cell < 17 * 17 {
            if let Some(hole) = Self::at((cell % 17 - 8) as i8, (cell / 17 - 8) as i8) {
                all[count] = hole;
                count += 1;
            }
            cell += 1;
        }
        all
    };

    /// The hole at these axial coordinates, if they are on the star.
    #[inline]
    pub const fn at(x: i8, y: i8) -> Option<Self> {
        let z = -(x as i16) - y as i16;
        if (x <= 4 && y <= 4 && z <= 4) || (x >= -4 && y >= -4 && z >= -4) { Some(Self::packed(x, y)) } else { None }
    }

    /// As [`Hole::at`], but without asking whether there is a hole.
    #[inline]
    pub(crate) const fn packed(x: i8, y: i8) -> Self {
        let lattice = (x & 1) + 2 * (y & 1);
        Self::on(lattice as usize, ((x >> 1) + 8 * (y >> 1) + 32 + (x & y & 1)) as u32)
    }

    #[inline]
    pub(crate) const fn on(lattice: usize, bit: u32) -> Self {
        Self((lattice as u32 * 64 + bit) as u8)
    }

    /// The hole called `name`, such as `i5`, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        let (row, number) = name.split_at_checked(1)?;
        let number: usize = number.parse().ok().filter(|_| number.starts_with(|digit| matches!(digit, '1'..='9')))?;
        Self::in_row(row.chars().next()?).nth(number - 1)
    }

    /// The holes of the row with this letter, from the left.
    pub(crate) fn in_row(row: char) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |hole| hole.row() == row)
    }

    /// Its place in a table. Not every place belongs to a hole.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Which of the four lattices it is on. No jump leaves a lattice, and every step does.
    #[inline]
    pub const fn lattice(self) -> usize {
        self.index() / 64
    }

    /// Its axial coordinates: `x` grows to the right along a row, `y` upwards, and the centre is `(0, 0)`.
    #[inline]
    pub const fn coordinates(self) -> (i8, i8) {
        COORDINATES[self.index()]
    }

    /// The steps between it and `other` on an empty board.
    #[inline]
    pub const fn steps_to(self, other: Self) -> u8 {
        let ((x, y), (other_x, other_y)) = (self.coordinates(), other.coordinates());
        u8::midpoint(
            (x - other_x).unsigned_abs() + (y - other_y).unsigned_abs(),
            (x + y - other_x - other_y).unsigned_abs(),
        )
    }

    /// The hole that is `steps` away in `direction`, if there is one.
    #[inline]
    pub(crate) const fn towards(self, direction: Direction, steps: i8) -> Option<Self> {
        let (x, y) = self.coordinates();
        Self::at(x + steps * direction.x, y + steps * direction.y)
    }

    /// The hole halfway to `other`, which a jump between them passes over.
    pub fn halfway_to(self, other: Self) -> Option<Self> {
        let steps = self.steps_to(other) as i8;
        let direction = DIRECTIONS.into_iter().find(|&direction| self.towards(direction, steps) == Some(other))?;
        self.towards(direction, steps / 2).filter(|_| steps > 0 && steps % 2 == 0)
    }

    /// Its name, such as `i5`. A server spells some hundred of them for each action, so they are looked up.
    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<[String; Hole::INDICES]> = LazyLock::new(|| {
            let mut names = [const { String::new() }; Hole::INDICES];
            for row in 'a'..='q' {
                (1..).zip(Hole::in_row(row)).for_each(|(number, hole)| names[hole.index()] = format!("{row}{number}"));
            }
            names
        });
        &NAMES[self.index()]
    }

    pub(crate) fn row(self) -> char {
        char::from(b'i'.wrapping_add_signed(self.coordinates().1))
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl ToArgument for Hole {
    fn to_argument(&self) -> Argument {
        Argument::name(self.name())
    }
}
