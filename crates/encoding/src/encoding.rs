//! A game as numbers, for agents that learn. The layouts are promised: the manual's Python page has them.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_core::{Game, Options, Seat};

use crate::Numbers;
use crate::flags::unpack;

/// How many numbers a game takes, which its options fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// The bytes of an observation.
    pub observation: usize,
    /// The count of action numbers.
    pub actions: usize,
}

/// A game whose views are arrays and whose actions are numbers. Numbers depend only on what is public.
pub trait Encoding: Game {
    /// The sizes under `options`.
    fn sizes(options: &Options) -> Sizes;

    /// Writes the `view` of `seat` into `out`.
    fn observe(view: &Self::View, seat: Seat, out: &mut Features<'_>);

    /// A function from each legal action of `seat` to its number.
    fn numbering(&self, seat: Seat) -> impl Fn(Self::Action) -> usize;

    /// The action of `seat` that `number` stands for, legal or not, if it stands for any.
    fn numbered(&self, seat: Seat, number: usize) -> Option<Self::Action>;

    /// Makes `out` the numbers of the legal actions of `seat`.
    fn legal_numbers(&self, seat: Seat, out: &mut Numbers) {
        let numbering = self.numbering(seat);
        out.clear();
        self.legal(seat, &mut |action| out.insert(numbering(action)));
    }
}

/// An observation, written from front to back.
#[derive(Debug)]
pub struct Features<'a>(&'a mut [u8]);

impl<'a> Features<'a> {
    /// Fills `out` with the `view` of `seat`.
    #[inline(always)]
    pub fn fill<G: Encoding>(view: &G::View, seat: Seat, out: &'a mut [u8]) {
        let mut features = Self(out);
        G::observe(view, seat, &mut features);
        debug_assert!(features.0.is_empty(), "an observation has the size that its game states");
    }

    /// Takes the next `length` bytes, and sets those at `places` to 1.
    #[inline]
    pub fn plane(&mut self, length: usize, places: impl IntoIterator<Item = usize>) {
        let (plane, rest) = std::mem::take(&mut self.0).split_at_mut(length);
        plane.fill(0);
        places.into_iter().for_each(|place| plane[place] = 1);
        self.0 = rest;
    }

    /// As [`Features::plane`], with the places as the bits of `set`.
    #[inline(always)]
    pub fn bits(&mut self, length: usize, set: u128) {
        let (plane, rest) = std::mem::take(&mut self.0).split_at_mut(length);
        unpack(&[set as u64, (set >> 64) as u64], plane);
        self.0 = rest;
    }

    /// Takes a byte for each of `counts`, which stop at 255.
    #[inline]
    pub fn counts(&mut self, counts: impl IntoIterator<Item = usize>) {
        for count in counts {
            if let Some(byte) = self.0.split_off_first_mut() {
                *byte = count.min(255) as u8;
            }
        }
    }
}

/// The `count` seats of a table in turn order, starting with `seat`.
#[inline(always)]
pub(crate) fn seats_from(seat: Seat, count: usize) -> impl Iterator<Item = Seat> + Clone {
    (seat.index()..seat.index() + count).map(move |place| Seat::new(if place < count { place } else { place - count }))
}
