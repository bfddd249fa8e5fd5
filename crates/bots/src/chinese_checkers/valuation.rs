//! What a search is told of a position: by hand, or by a network.

use parlour_chinese_checkers::Action;
use parlour_core::Seat;

use super::position::Position;

/// The percentage of a seat's worth that is plain progress when there are more than two. The weights are fitted to
/// two seats, where holding the middle pays; six that all hold it block each other until the round limit.
const HASTE: i32 = 65;
/// What a row of progress is worth on average.
pub(super) const ROW: i32 = 28;

/// A way to value the positions and the moves of a game of at most `SEATS` seats.
pub(super) trait Valuation<const SEATS: usize>: Copy + Sync {
    /// By how many points `seat` leads.
    fn lead(self, position: &Position<SEATS>, seat: Seat) -> i32;

    /// Hands `each` what [`Position::candidates`] would, with how likely each is to be the best.
    fn candidates(self, position: &Position<SEATS>, least_rows: i32, each: &mut impl FnMut(Action, i32));
}

/// The hand-written evaluation.
#[derive(Clone, Copy)]
pub(super) struct ByHand;

impl<const SEATS: usize> Valuation<SEATS> for ByHand {
    /// In a crowd, that is over a rival halfway between the best and the average: only one wins, but who is not yet sure.
    #[inline(always)]
    fn lead(self, position: &Position<SEATS>, seat: Seat) -> i32 {
        if SEATS == 2 {
            let rival = Seat::new(1 - seat.index());
            return position.worth(seat, seat == position.mover) - position.worth(rival, rival == position.mover);
        }
        let (mut best, mut sum, mut rivals) = (i32::MIN, 0, 0);
        for rival in position.game.seats().filter(|&rival| rival != seat) {
            let worth = worth_in_a_crowd(position, rival);
            (best, sum, rivals) = (best.max(worth), sum + worth, rivals + 1);
        }
        worth_in_a_crowd(position, seat) - i32::midpoint(best, sum / rivals)
    }

    #[inline(always)]
    fn candidates(self, position: &Position<SEATS>, least_rows: i32, each: &mut impl FnMut(Action, i32)) {
        position.candidates(least_rows, each);
    }
}

/// A seat that has yet to move in this round is counted with that move.
#[inline]
fn worth_in_a_crowd<const SEATS: usize>(position: &Position<SEATS>, seat: Seat) -> i32 {
    let worth = position.worth(seat, seat >= position.mover);
    (worth * (100 - HASTE) + position.standing(seat).advance * ROW * HASTE) / 100
}
