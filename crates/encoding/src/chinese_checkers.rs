//! Chinese Checkers as numbers, with the board turned to put the seat's home at the bottom.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole, Turned};
use parlour_core::{Game, Options, Seat};

use crate::Numbers;
use crate::encoding::{Encoding, Features, Sizes, seats_from};
use crate::numbers::nth_bit;

const HOLES: usize = Hole::ALL.len();
const PASS: usize = ChineseCheckers::PIECES * HOLES;

impl Encoding for ChineseCheckers {
    fn sizes(options: &Options) -> Sizes {
        Sizes { observation: options.seats().len() * (HOLES + 2) + 1, actions: PASS + 1 }
    }

    #[inline(always)]
    fn observe(view: &Self::View, seat: Seat, out: &mut Features<'_>) {
        let game = view.game();
        let seats = seats_from(seat, game.seats().count());
        for other in seats.clone() {
            out.bits(HOLES, game.places(other, game.target(seat)));
        }
        out.counts(seats.clone().map(|other| usize::from(game.to_act() == Some(other))));
        out.counts(seats.map(|other| usize::from(game.finished().contains(other))));
        out.counts([game.rounds_left() as usize]);
    }

    fn numbering(&self, seat: Seat) -> impl Fn(Action) -> usize {
        let (turned, pieces) = (Turned::towards(self.target(seat)), self.places(seat, self.target(seat)));
        move |action| {
            let Action::Move { from, to } = action else { return PASS };
            (pieces & ((1 << turned.place(from)) - 1)).count_ones() as usize * HOLES + turned.place(to)
        }
    }

    #[inline(always)]
    fn numbered(&self, seat: Seat, number: usize) -> Option<Action> {
        if number >= PASS {
            return (number == PASS).then_some(Action::Pass);
        }
        let (turned, pieces) = (Turned::towards(self.target(seat)), self.places(seat, self.target(seat)));
        let (piece, lower) = ((number / HOLES) as u32, (pieces as u64).count_ones());
        let half = usize::from(piece >= lower);
        let from = 64 * half + nth_bit((pieces >> (64 * half)) as u64, piece - half as u32 * lower);
        Some(Action::Move { from: turned.hole(from), to: turned.hole(number % HOLES) })
    }

    #[inline(always)]
    fn legal_numbers(&self, seat: Seat, out: &mut Numbers) {
        if self.to_act() != Some(seat) {
            return out.clear();
        }
        let reaches = self.reaches(seat);
        out.set_runs::<HOLES, { Self::PIECES }>(|piece| reaches[piece].to);
        if reaches.iter().all(|reach| reach.to == 0) {
            out.insert(PASS);
        }
    }
}
