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
        Self(vec![0; count / 64 + 1].into())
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

    /// Becomes the bits of so many `RUNS` laid end to end. Each is `WIDTH` bits long, which is from 64 to 127.
    #[inline(always)]
    pub fn set_runs<const WIDTH: usize, const RUNS: usize>(&mut self, run_at: impl Fn(usize) -> u128) {
        let ((words, rest), mut carry) = (self.0.split_at_mut(WIDTH * RUNS / 64 + 1), 0);
        // No word is read back, since a load that overlaps a fresh store stalls the processor.
        for place in 0..RUNS {
            let (run, first, shift) = (run_at(place), place * WIDTH / 64, place * WIDTH % 64);
            let (low, high) = (run << shift, (run >> 64 << shift >> 64) as u64);
            (words[first], words[first + 1]) = (carry | low as u64, (low >> 64) as u64);
            carry = if shift + WIDTH < 128 { (low >> 64) as u64 } else { high };
        }
        words[WIDTH * RUNS / 64] = carry;
        rest.fill(0);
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
        // The search has no branch to mispredict.
        let (mut found, mut left) = ((0, 0), before);
        for (place, word) in self.0.iter().enumerate() {
            found = select_unpredictable(left < word.count_ones(), (place, left), found);
            left = left.wrapping_sub(word.count_ones());
        }
        Some(64 * found.0 + nth_bit(self.0[found.0], found.1))
    }

    /// Writes whether it holds each number into `mask`.
    #[inline(always)]
    pub fn unpack(&self, mask: &mut [bool]) {
        unpack(&self.0, mask);
    }
}

/// The place of the set bit of `word` that has `before` set bits below it.
#[inline(always)]
pub(crate) fn nth_bit(word: u64, before: u32) -> usize {
    #[cfg(target_arch = "x86_64")]
    if parlour_core::processor::has_avx2() {
        // SAFETY: that answer covers BMI2.
        return unsafe { std::arch::x86_64::_pdep_u64(1 << before, word) }.trailing_zeros() as usize;
    }
    (0..before).fold(word, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_core::chance::seeded;

    use super::*;

    #[test]
    fn a_set_holds_unpacks_and_draws_exactly_what_was_put_in() {
        let mut rng = seeded(1);
        for count in [363, 384, 400, 1211] {
            let (mut numbers, mut expected) = (Numbers::below(count), BTreeSet::from([count - 1]));
            assert_eq!(numbers.choose(&mut rng), None);
            numbers.insert(count - 2);
            let runs = [(); 3].map(|()| 1 << 120 | (rng.random::<u128>() & rng.random::<u128>()) >> 7);
            numbers.set_runs::<121, 3>(|place| runs[place]);
            numbers.insert(count - 1);
            expected.extend((0..363).filter(|number| runs[number / 121] >> (number % 121) & 1 == 1));
            let mut mask = vec![true; count];
            numbers.unpack(&mut mask);
            assert_eq!((0..count).filter(|&number| mask[number]).collect::<BTreeSet<_>>(), expected);
            assert_eq!((0..2 * count).filter(|&number| numbers.contains(number)).collect::<BTreeSet<_>>(), expected);
            assert_eq!((0..5000).filter_map(|_| numbers.choose(&mut rng)).collect::<BTreeSet<_>>(), expected);
        }
    }
}
