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

struct Sorter<L> {
    /// By direction.
    steps: [L; 6],
    /// By the lattice and the bit of the piece. A lattice with no piece writes past its bits.
    jumps: [[u64; 65]; 4],
}

impl<L: Lanes> Sink<L> for Sorter<L> {
    #[inline(always)]
    fn steps(&mut self, direction: usize, ends: L) {
        self.steps[direction] = ends;
    }

    #[inline(always)]
    fn jumps(&mut self, starts: L, ends: L) {
        let (starts, ends) = (starts.holes().0, ends.holes().0);
        for lattice in 0..4 {
            self.jumps[lattice][starts[lattice].trailing_zeros() as usize] = ends[lattice];
        }
    }
}

/// Every hole of each lattice.
static LATTICES: [Holes; 4] = [Holes([!0, 0, 0, 0]), Holes([0, !0, 0, 0]), Holes([0, 0, !0, 0]), Holes([0, 0, 0, !0])];

impl Job for Reaches<'_> {
    type Output = [Reach; ChineseCheckers::PIECES];

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Self::Output {
        let (Self { game, seat }, mut sorter) = (self, Sorter { steps: [lanes; 6], jumps: [[0; 65]; 4] });
        generate(lanes, game, seat, &mut sorter);
        let (top, mut reaches) = (game.target(seat), Self::Output::default());
        let mut pieces = lanes.load(game.pieces(seat)).places(top);
        for reach in &mut reaches {
            let from = pieces.trailing_zeros() as usize;
            let hole = Turned::towards(top).hole(from);
            let (piece, jumps) = (lanes.load(Holes::only(hole)), sorter.jumps[hole.lattice()][hole.index() % 64]);
            let mut ends = lanes.load(Holes([jumps; 4])) & lanes.load(LATTICES[hole.lattice()]);
            for (direction, &steps) in sorter.steps.iter().enumerate() {
                ends = ends | (piece.stepped(direction) & steps);
            }
            *reach = Reach { from, to: ends.places(top) };
            pieces &= pieces - 1;
        }
        reaches
    }
}
