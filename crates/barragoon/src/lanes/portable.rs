//! Lanes for any processor.

use std::array::from_fn;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Portable([u64; 4]);

impl Lanes for Portable {
    #[inline(always)]
    fn new(boards: [u64; 4]) -> Self {
        Self(boards)
    }

    #[inline(always)]
    fn boards(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] | other.0[lane]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    fn rotate(self, by: [i32; 4]) -> Self {
        Self(from_fn(|lane| self.0[lane].rotate_left(by[lane] as u32 % 64)))
    }

    #[inline(always)]
    fn clockwise(self) -> Self {
        Self(from_fn(|lane| self.0[(lane + 1) % 4]))
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    fn count(sets: [Self; 7]) -> u32 {
        sets.iter().flat_map(|set| set.0).map(u64::count_ones).sum()
    }
}
