//! How far a seat's pieces can climb towards its target, for all of them at once.

use parlour_core::Seat;

use super::Job;
use super::flood::open_landings;
use super::lanes::Lanes;
use crate::{ChineseCheckers, Corner};

pub(super) const RUNGS: usize = 5;

pub(super) struct Ladders<'a> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) seat: Seat,
}

impl Job for Ladders<'_> {
    type Output = [u8; RUNGS];

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> [u8; RUNGS] {
        // Each arm is compiled for its own directions, so that the shifts are constants.
        match self.game.target(self.seat) {
            Corner::Blue => self.climb(lanes, 0),
            Corner::Green => self.climb(lanes, 1),
            Corner::Yellow => self.climb(lanes, 2),
            Corner::Red => self.climb(lanes, 3),
            Corner::Orange => self.climb(lanes, 4),
            Corner::Purple => self.climb(lanes, 5),
        }
    }
}

impl Ladders<'_> {
    /// Directions run anticlockwise, so the two after `right` lead forwards and the third to the left.
    #[inline(always)]
    fn climb<L: Lanes>(self, lanes: L, right: usize) -> [u8; RUNGS] {
        let open = open_landings(lanes, self.game, self.seat);
        let (first, second, left) = ((right + 1) % 6, (right + 2) % 6, (right + 3) % 6);
        let (mut rung, mut counts) = (lanes.load(self.game.pieces(self.seat)), [lanes.no_tally(); RUNGS]);
        for count in &mut counts {
            rung = rung | (rung.jumped(right) & open[right]) | (rung.jumped(left) & open[left]);
            rung = (rung.jumped(first) & open[first]) | (rung.jumped(second) & open[second]);
            *count = rung.add_to(*count);
        }
        let bytes = L::totals(counts).to_le_bytes();
        std::array::from_fn(|rung| bytes[rung])
    }
}
