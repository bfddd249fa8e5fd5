//! The generator's sets, regrouped piece by piece on the board as a seat looks at it.

use parlour_core::Seat;

use super::Job;
use super::flood::{Sink, generate};
use super::lanes::Lanes;
use crate::{ChineseCheckers, Corner, Holes, Turned};

/// The moves of one piece, in places on the board [`Turned`] towards its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// Where it stands.
    pub from: usize,
    /// Where it can end.
    pub to: u128,
}

pub(super) struct Places {
    pub(super) holes: Holes,
    pub(super) top: Corner,
}

impl Job for Places {
    type Output = u128;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> u128 {
        lanes.load(self.holes).places(self.top)
    }
}

pub(super) struct Reaches<'a> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) seat: Seat,
}

/// Files the jumps by piece. A piece's steps are quicker to look up than to file.
struct Sorter {
    own: Holes,
    /// By the lattice, and then by how many of the seat's pieces come before on it. A lattice with no start in a set
    /// writes past its pieces.
    jumps: [[u64; 16]; 4],
}

/// How many of `pieces` lie below the one `bit`, or all if that is 0.
#[inline(always)]
fn rank(pieces: u64, bit: u64) -> usize {
    (pieces & bit.wrapping_sub(1)).count_ones() as usize % 16
}

impl<L: Lanes> Sink<L> for Sorter {
    #[inline(always)]
    fn steps(&mut self, _direction: usize, _ends: L) {}

    #[inline(always)]
    fn jumps(&mut self, starts: L, ends: L) {
        let (starts, ends) = (starts.holes().0, ends.holes().0);
        for lattice in 0..4 {
            self.jumps[lattice][rank(self.own.0[lattice], starts[lattice])] = ends[lattice];
        }
    }
}

impl Job for Reaches<'_> {
    type Output = [Reach; ChineseCheckers::PIECES];

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let Self { game, seat } = self;
        let mut sorter = Sorter { own: game.pieces(seat), jumps: [[0; 16]; 4] };
        generate(lanes, game, seat, &mut sorter);
        let (top, steps, mut reaches) = (game.target(seat), game.ways(seat).steps(), Self::Output::default());
        let (mut pieces, free) = (lanes.load(sorter.own).places(top), !lanes.load(game.occupied).places(top));
        for reach in &mut reaches {
            let from = pieces.trailing_zeros() as usize % 128;
            let hole = Turned::towards(top).hole(from);
            let jumps = sorter.jumps[hole.lattice()][rank(sorter.own.0[hole.lattice()], 1 << (hole.index() % 64))];
            *reach = Reach { from, to: steps[from] & free | lanes.places_on(hole.lattice(), jumps, top) };
            pieces &= pieces - 1;
        }
        reaches
    }
}
