//! How far towards a seat's target a piece could go in one move, from every hole at once.

use parlour_core::Seat;

use super::Job;
use super::flood::open_landings;
use super::lanes::Lanes;
use crate::{ChineseCheckers, Corner, Hole, Holes};

/// For every hole, how far a piece could go from there if nothing else moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strides([Holes; 3]);

impl Strides {
    /// How many values a stride has.
    pub const COUNT: usize = 7;

    /// 0 for no way forwards, 1 for a step, and 2 to 6 for one to five short jumps forwards, with at most one jump
    /// sideways before each.
    #[inline(always)]
    pub fn at(&self, hole: Hole) -> usize {
        let [ones, twos, fours] = &self.0;
        usize::from(ones.contains(hole)) + 2 * usize::from(twos.contains(hole)) + 4 * usize::from(fours.contains(hole))
    }
}

pub(super) struct Measure<'a> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) seat: Seat,
}

impl Job for Measure<'_> {
    type Output = Strides;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Strides {
        // Each arm is compiled for its own directions, so that the shifts are constants.
        match self.game.target(self.seat) {
            Corner::Blue => self.descend(lanes, 0),
            Corner::Green => self.descend(lanes, 1),
            Corner::Yellow => self.descend(lanes, 2),
            Corner::Red => self.descend(lanes, 3),
            Corner::Orange => self.descend(lanes, 4),
            Corner::Purple => self.descend(lanes, 5),
        }
    }
}

impl Measure<'_> {
    /// Works backwards from the landings. Directions run anticlockwise, so the two after `right` lead forwards.
    #[inline(always)]
    fn descend<L: Lanes>(self, lanes: L, right: usize) -> Strides {
        let open = open_landings(lanes, self.game, self.seat);
        let [first, second, left, back_first, back_second] = [1, 2, 3, 4, 5].map(|turns| (right + turns) % 6);
        let (mut starts, mut jumps) = (open[first] | open[second], [lanes; 5]);
        for at_least in &mut jumps {
            starts = (starts & open[first]).jumped(back_first) | (starts & open[second]).jumped(back_second);
            starts = starts | (starts & open[right]).jumped(left) | (starts & open[left]).jumped(right);
            *at_least = starts;
        }
        let (steps, occupied) = (&self.game.ways(self.seat).landings().step, lanes.load(self.game.occupied));
        let step = (lanes.load(steps[first]) - occupied).stepped(back_first)
            | (lanes.load(steps[second]) - occupied).stepped(back_second);
        let [two, three, four, five, six] = jumps;
        Strides([((step - two) | (three - four) | (five - six)).holes(), ((two - four) | six).holes(), four.holes()])
    }
}
