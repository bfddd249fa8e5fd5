//! Four boards worked on at once, one for each heading, in vector registers where the processor has them.

#![allow(clippy::inline_always, reason = "code takes the processor features of the function that it is inlined into")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

pub(crate) use portable::Portable;

/// Four boards.
pub(crate) trait Lanes: Copy {
    fn new(boards: [u64; 4]) -> Self;
    fn boards(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// These boards less the `other`'s.
    fn without(self, other: Self) -> Self;
    /// Each board rotated towards its high bits by its own amount, which may be negative.
    fn rotate(self, by: [i32; 4]) -> Self;
    /// The boards moved down a lane, so that each heading's lane holds the board of the heading on its right.
    fn clockwise(self) -> Self;
    /// The union of the four boards.
    fn union(self) -> u64;
    /// How many bits are set in all of these.
    fn count(sets: [Self; 7]) -> u32;

    #[inline(always)]
    fn splat(board: u64) -> Self {
        Self::new([board; 4])
    }
}

/// Work that is written once for any [`Lanes`]. `run`, and all that it calls with lanes, must be `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `kernel` on the best lanes that the processor has, unless `PARLOUR_PORTABLE=1` asks for the portable ones.
#[inline]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(processor) = avx2::Processor::chosen() {
        return processor.run(kernel);
    }
    portably(kernel)
}

#[inline(never)]
fn portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

#[cfg(test)]
mod tests {
    use parlour_core::chance::seeded;
    use parlour_core::{Game, Options};
    use rand::seq::IndexedRandom;

    use super::{dispatch, portably};
    use crate::movegen::{Generate, Survey};
    use crate::perft::Perft;
    use crate::reach::Roam;
    use crate::traffic::Trace;
    use crate::{Barragoon, Selection, Side, Squares};

    #[test]
    fn the_portable_path_agrees_with_the_one_chosen_for_this_processor() {
        for seed in 0..20 {
            let mut rng = seeded(seed);
            let mut game = Barragoon::start(&Options::standard(Barragoon::INFO), &mut rng, &mut |_| {});
            while let Some(seat) = game.to_act() {
                let position = game.board();
                for side in Side::BOTH {
                    assert_eq!(dispatch(Generate(position, side)), portably(Generate(position, side)), "{position}");
                    let all = [Selection { side, tiles: Squares::ALL, ends: [Squares::ALL; 3] }];
                    assert_eq!(dispatch(Trace(position, &all)), portably(Trace(position, &all)), "{position}");
                }
                assert_eq!(dispatch(Survey(position)), portably(Survey(position)), "{position}");
                assert_eq!(dispatch(Roam(position)), portably(Roam(position)), "{position}");
                assert_eq!(dispatch(Perft::root(&game, 2)), portably(Perft::root(&game, 2)), "{position}");
                let mut actions = Vec::new();
                game.legal(seat, &mut |action| actions.push(action));
                game.play_unchecked(*actions.choose(&mut rng).unwrap(), &mut rng, &mut |_| {});
            }
        }
    }
}
