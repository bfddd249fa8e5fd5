//! Sets of action numbers.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use std::hint::select_unpredictable;

use parlour_core::chance::Seeded;
use rand::RngExt;

use crate::flags::unpack;

/// A set of action numbers, a bit for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(Box<[u64]>);

impl Numbers {
    /// An empty set with room for the numbers below `count`.
    pub fn below(count: usize) -> Self {
        // The spare words are for the end of a run that begins in the last.
        Self(vec![0; count.div_ceil(64) + 2].into())
    }

    /// Takes out every number.
    #[inline]
    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Adds `number`.
    #[inline]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    /// Adds `first` plus the place of each bit of `run`.
    #[inline(always)]
    pub fn insert_all(&mut self, first: usize, run: u128) {
        let (words, shift) = (&mut self.0[first / 64..][..3], first % 64);
        words[0] |= (run << shift) as u64;
        words[1] |= (run << shift >> 64) as u64;
        words[2] |= (run >> 64 << shift >> 64) as u64;
    }

    /// Whether it holds `number`.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// One of its numbers, each as likely as any other.
    #[inline(always)]
    pub fn choose(&self, rng: &mut Seeded) -> Option<usize> {
        let count: u32 = self.0.iter().map(|word| word.count_ones()).sum();
        let before = (count > 0).then(|| rng.random_range(..count))?;
        // Neither search has a branch to mispredict.
        let (mut found, mut left) = ((0, 0), before);
        for (place, word) in self.0.iter().enumerate() {
            found = select_unpredictable(left < word.count_ones(), (place, left), found);
            left = left.wrapping_sub(word.count_ones());
        }
        let (word, before) = (self.0[found.0], found.1);
        let narrow = |bit: usize, step: usize| {
            select_unpredictable((word & ((1 << (bit + step)) - 1)).count_ones() <= before, bit + step, bit)
        };
        Some(64 * found.0 + [32, 16, 8, 4, 2, 1].into_iter().fold(0, narrow))
    }

    /// Writes whether it holds each number into `mask`.
    #[inline(always)]
    pub fn unpack(&self, mask: &mut [bool]) {
        unpack(&self.0, mask);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_core::chance::seeded;

    use super::*;

    #[test]
    fn a_set_holds_unpacks_and_draws_exactly_what_was_put_in() {
        let mut rng = seeded(1);
        for count in [129, 192, 200, 1211] {
            let (mut numbers, mut expected) = (Numbers::below(count), BTreeSet::from([count - 1]));
            assert_eq!(numbers.choose(&mut rng), None);
            numbers.insert(count - 1);
            for first in [0, 1, rng.random_range(..count - 128), count - 128] {
                let run = 1 << 127 | rng.random::<u128>() & rng.random::<u128>();
                numbers.insert_all(first, run);
                expected.extend((0..128).filter(|place| run >> place & 1 == 1).map(|place| first + place));
            }
            let mut mask = vec![true; count];
            numbers.unpack(&mut mask);
            assert_eq!((0..count).filter(|&number| mask[number]).collect::<BTreeSet<_>>(), expected);
            assert_eq!((0..2 * count).filter(|&number| numbers.contains(number)).collect::<BTreeSet<_>>(), expected);
            assert_eq!((0..5000).filter_map(|_| numbers.choose(&mut rng)).collect::<BTreeSet<_>>(), expected);
        }
    }
}
