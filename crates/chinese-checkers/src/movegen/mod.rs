//! Move generation, in AVX2 or AVX-512 where the processor has them, and in portable code elsewhere.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod flood;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod gathers;
mod jobs;
mod ladders;
mod lanes;
mod reach;
mod route;
#[cfg(target_feature = "simd128")]
mod simd128;
mod strides;
mod ways;

use parlour_core::Seat;

use self::jobs::{Count, List, Perft, Relocate};
use self::ladders::{Ladders, RUNGS};
use self::lanes::Lanes;
pub use self::reach::Reach;
use self::reach::{Places, Reaches};
pub(crate) use self::route::Lifted;
use self::strides::Measure;
pub use self::strides::Strides;
use self::ways::Ways;
use crate::{Action, ChineseCheckers, Corner, Hole, Holes};

/// Work that is written once and compiled for each kind of [`Lanes`].
trait Job {
    type Output;

    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

#[inline(always)]
fn run_fastest<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(job);
    }
    run_portable(job)
}

#[inline(never)]
fn run_portable<J: Job>(job: J) -> J::Output {
    job.run(Holes::NONE)
}

impl ChineseCheckers {
    /// Lifts the piece of `seat` on `from` into the free hole `to`, to study what would be: no turn is taken, and
    /// nobody finishes.
    #[inline(always)]
    pub fn relocate(&mut self, seat: Seat, from: Hole, to: Hole) {
        run_fastest(Relocate { game: self, seat, from, to });
    }

    /// Hands `each` the two ends of every move that `seat` would have if it were its turn, allocating nothing.
    #[inline]
    pub fn moves(&self, seat: Seat, each: impl FnMut(Hole, Hole)) {
        run_fastest(List { game: self, seat, each });
    }

    /// The same moves piece by piece, as `seat` looks at the board, from its hindmost piece on.
    #[inline(always)]
    pub fn reaches(&self, seat: Seat) -> [Reach; Self::PIECES] {
        #[cfg(target_arch = "x86_64")]
        if let Some(reaches) = avx512::reaches(self, seat) {
            return reaches;
        }
        run_fastest(Reaches { game: self, seat })
    }

    /// The places of the pieces of `seat` on the board [`Turned`](crate::Turned) towards `top`.
    #[inline(always)]
    pub fn places(&self, seat: Seat, top: Corner) -> u128 {
        run_fastest(Places { holes: self.pieces(seat), top })
    }

    /// How many moves `seat` would have if it were its turn.
    #[inline]
    pub fn count_moves(&self, seat: Seat) -> usize {
        run_fastest(Count { game: self, seat }) as usize
    }

    /// How many holes `seat` could reach by one, two, and up to five short jumps towards its target, with at most one
    /// jump sideways before each.
    #[inline(always)]
    pub fn ladders(&self, seat: Seat) -> [u8; RUNGS] {
        run_fastest(Ladders { game: self, seat })
    }

    /// How far a piece of `seat` could go forwards from each hole.
    #[inline(always)]
    pub fn strides(&self, seat: Seat) -> Strides {
        run_fastest(Measure { game: self, seat })
    }

    #[inline(always)]
    pub(crate) fn actions(&self, seat: Seat, mut each: impl FnMut(Action)) {
        let mut stuck = true;
        self.moves(seat, |from, to| {
            stuck = false;
            each(Action::Move { from, to });
        });
        if stuck {
            each(Action::Pass);
        }
    }

    pub(crate) fn count_sequences(&self, depth: u32) -> u64 {
        run_fastest(Perft { game: self, depth })
    }

    #[inline]
    pub(crate) fn ways(&self, seat: Seat) -> Ways {
        Ways { home: self.home(seat), target_lock: self.rules.target_lock, closed_corners: self.rules.closed_corners }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlour_core::chance::seeded;
    use parlour_core::{Game, Options};
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::Turned;

    #[test]
    fn the_portable_generator_agrees_with_the_fastest() {
        for options in ["", "players=6 corners=closed", "players=3 jumps=long", "players=4 target-lock=off"] {
            let mut game = ChineseCheckers::new(&Options::parse(ChineseCheckers::INFO, options).unwrap());
            let mut rng = seeded(1);
            while let Some(seat) = game.turn {
                let (mut fastest, mut portable) = (Vec::new(), Vec::new());
                game.moves(seat, |from, to| fastest.push(Action::Move { from, to }));
                run_portable(List { game: &game, seat, each: |from, to| portable.push(Action::Move { from, to }) });
                assert_eq!(fastest, portable, "in {}", game.position());
                assert_eq!(game.count_moves(seat), portable.len());
                assert_eq!(run_portable(Count { game: &game, seat }), portable.len() as u64);
                assert_eq!(run_portable(Reaches { game: &game, seat }), game.reaches(seat));
                assert_eq!(run_fastest(Reaches { game: &game, seat }), game.reaches(seat));
                let turned = Turned::towards(game.target(seat));
                let by_piece = game.reaches(seat).into_iter().flat_map(|Reach { from, to }| {
                    let ends = (0..128).filter(move |place| to >> place & 1 == 1);
                    ends.map(move |to| Action::Move { from: turned.hole(from), to: turned.hole(to) })
                });
                assert_eq!(by_piece.collect::<HashSet<_>>(), portable.iter().copied().collect());
                assert_eq!(run_portable(Ladders { game: &game, seat }), game.ladders(seat));
                assert_eq!(run_portable(Measure { game: &game, seat }), game.strides(seat));
                game.apply(portable.choose(&mut rng).copied().unwrap_or(Action::Pass));
            }
        }
    }
}
