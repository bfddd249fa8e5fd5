//! A set of holes as four lanes, one for each lattice, and the portable way to work on them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::hole::DIRECTIONS;
use crate::{Corner, Hole, Holes};

/// How far a jump along each axis shifts a bit.
pub(super) const JUMP_SHIFTS: [u32; 3] = [1, 8, 7];

/// How far a step in each direction shifts a bit, by the lattice that it lands on: up in the first three directions,
/// down in the others. It comes from the lattice whose number differs by an exclusive or with the axis plus one.
pub(super) const STEP_SHIFTS: [[u64; 4]; 6] = {
    let (mut table, mut place) = ([[0; 4]; 6], 0);
    while place < 24 {
        let (direction, x, y) = (DIRECTIONS[place / 4], (place & 1) as i8, (place >> 1 & 1) as i8);
        let (start, end) = (Hole::packed(x - direction.x, y - direction.y), Hole::packed(x, y));
        table[place / 4][place % 4] = (end.index() % 64).abs_diff(start.index() % 64) as u64;
        place += 1;
    }
    table
};

/// What the generator needs of a set of holes. A direction is a place in `DIRECTIONS`, and a constant once inlined.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self> {
    /// A running count of holes.
    type Tally: Copy;

    /// `holes` in the same form as this set. It takes `self` since a set is the proof that its instructions exist.
    fn load(self, holes: Holes) -> Self;
    fn holes(self) -> Holes;
    fn is_empty(self) -> bool;
    /// The lowest hole of each lattice.
    fn lowest(self) -> Self;
    /// Each hole moved by a step. What leaves the board becomes rubbish, to be masked.
    fn stepped(self, direction: usize) -> Self;
    /// Each hole moved by a jump, with the same rubbish.
    fn jumped(self, direction: usize) -> Self;
    /// The places of its holes on the board [`Turned`](crate::Turned) towards `top`.
    fn places(self, top: Corner) -> u128;
    /// The same for the holes that `bits` stands for on one `lattice`.
    fn places_on(self, lattice: usize, bits: u64, top: Corner) -> u128;
    fn no_tally(self) -> Self::Tally;
    /// Adds its holes to `tally`, which has room for thirty sets.
    fn add_to(self, tally: Self::Tally) -> Self::Tally;
    fn total(tally: Self::Tally) -> u64;
    /// The totals of up to eight tallies of one set each, a byte each from the lowest.
    fn totals<const N: usize>(tallies: [Self::Tally; N]) -> u64;
}

impl Lanes for Holes {
    type Tally = u64;

    #[inline(always)]
    fn load(self, holes: Holes) -> Self {
        holes
    }

    #[inline(always)]
    fn holes(self) -> Holes {
        self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        Holes::is_empty(self)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self(self.0.map(|word| word & word.wrapping_neg()))
    }

    #[inline(always)]
    fn stepped(self, direction: usize) -> Self {
        Self(std::array::from_fn(|lattice| {
            let (word, shift) = (self.0[lattice ^ (direction % 3 + 1)], STEP_SHIFTS[direction][lattice]);
            if direction < 3 { word << shift } else { word >> shift }
        }))
    }

    #[inline(always)]
    fn jumped(self, direction: usize) -> Self {
        let shift = JUMP_SHIFTS[direction % 3];
        Self(self.0.map(|word| if direction < 3 { word << shift } else { word >> shift }))
    }

    #[inline(always)]
    fn places(self, top: Corner) -> u128 {
        #[cfg(target_feature = "simd128")]
        return super::simd128::places(self, top);
        #[cfg(not(target_feature = "simd128"))]
        self.iter().fold(0, |places, hole| places | 1 << crate::Turned::towards(top).place(hole))
    }

    #[inline(always)]
    fn places_on(self, lattice: usize, bits: u64, top: Corner) -> u128 {
        #[cfg(target_feature = "simd128")]
        return super::simd128::places_on(lattice, bits, top);
        #[cfg(not(target_feature = "simd128"))]
        Self(std::array::from_fn(|lane| if lane == lattice { bits } else { 0 })).places(top)
    }

    #[inline(always)]
    fn no_tally(self) -> u64 {
        0
    }

    #[inline(always)]
    fn add_to(self, tally: u64) -> u64 {
        tally + self.len() as u64
    }

    #[inline(always)]
    fn total(tally: u64) -> u64 {
        tally
    }

    #[inline(always)]
    fn totals<const N: usize>(tallies: [u64; N]) -> u64 {
        tallies.into_iter().rev().fold(0, |bytes, tally| bytes << 8 | tally)
    }
}
