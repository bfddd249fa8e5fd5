//! Whether anything can ever be captured again.

#![allow(clippy::inline_always, reason = "lane code must be inlined into its kernel")]

use crate::lanes::{Kernel, Lanes, dispatch};
use crate::offsets::Origins;
use crate::{Dots, Position, Side, Squares};

impl Position {
    /// Whether no tile, roaming alone among the barragoons, could capture one or strike where an enemy could roam.
    #[inline(always)]
    pub(crate) fn is_out_of_reach(&self) -> bool {
        !self.a_two_tile_can_stroll_to_a_capture() && dispatch(Roam(self))
    }

    /// Settles most positions in a few steps: a 2-tile that walks square by square up to a barragoon could have taken
    /// it from the square before.
    #[inline(always)]
    fn a_two_tile_can_stroll_to_a_capture(&self) -> bool {
        let (free, beside) = (Squares::ALL - self.barragoons(), self.capturable(Dots::Two).neighbours());
        let mut front = self.showing(Dots::Two);
        for _ in 0..4 {
            front = front.neighbours() & free;
            if front.meets(beside) {
                return true;
            }
        }
        false
    }
}

/// The whole test: true if everything is out of reach.
pub(crate) struct Roam<'a>(pub(crate) &'a Position);

impl Kernel for Roam<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self) -> bool {
        let Self(position) = self;
        let free = Squares::ALL - position.barragoons();
        let open = Origins::<L>::open(position, free);
        let (mut roamed, mut struck) = ([Squares::NONE; 2], [Squares::NONE; 2]);
        // The longest strides first: they find a capture soonest.
        for dots in Dots::ALL.into_iter().rev() {
            for side in Side::BOTH {
                let mut reached = position.tiles(side) & position.showing(dots);
                let mut front = reached;
                while !front.is_empty() {
                    let (short, full) = open.short_and_full(dots, front);
                    if full.meets(position.capturable(dots)) {
                        return false;
                    }
                    struck[side as usize] |= full;
                    front = ((short | full) & free) - reached;
                    reached |= front;
                }
                roamed[side as usize] |= reached;
            }
        }
        !struck[0].meets(roamed[1]) && !struck[1].meets(roamed[0])
    }
}
