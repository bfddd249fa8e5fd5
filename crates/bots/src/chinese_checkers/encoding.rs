//! Chinese Checkers as numbers, with the board turned to put the seat's home at the bottom.

use std::sync::LazyLock;

use parlour_chinese_checkers::{Action, ChineseCheckers, Corner, Hole};
use parlour_core::{Game, Options, Seat};

use crate::encoding::{Encoding, Features, Sizes, seats_from};

const HOLES: usize = Hole::ALL.len();
const PASS: usize = 10 * HOLES;

/// By target corner and then by hole: the hole's place, by row and number, on the turned board.
static PLACES: LazyLock<[[u8; Hole::INDICES]; 6]> = LazyLock::new(|| {
    let mut places = [[0; Hole::INDICES]; 6];
    for (target, hole) in Corner::ALL.into_iter().flat_map(|target| Hole::ALL.map(|hole| (target, hole))) {
        let place = Hole::ALL.iter().position(|other| other.coordinates() == target.upright(hole));
        places[target as usize][hole.index()] = place.expect("the star turns onto itself") as u8;
    }
    places
});

fn placing(game: &ChineseCheckers, seat: Seat) -> impl Fn(Hole) -> usize + Copy + use<> {
    let places = &PLACES[game.target(seat) as usize];
    move |hole| places[hole.index()].into()
}

impl Encoding for ChineseCheckers {
    fn sizes(options: &Options) -> Sizes {
        Sizes { observation: options.seats().len() * (HOLES + 2) + 1, actions: PASS + 1 }
    }

    fn observe(view: &Self::View, seat: Seat, out: &mut Features<'_>) {
        let game = view.game();
        let (place, seats) = (placing(game, seat), seats_from(seat, game.seats().count()));
        for other in seats.clone() {
            out.plane(HOLES, game.pieces(other).iter().map(place));
        }
        out.counts(seats.clone().map(|other| usize::from(game.to_act() == Some(other))));
        out.counts(seats.map(|other| usize::from(game.finished().contains(other))));
        out.counts([game.rounds_left() as usize]);
    }

    fn numbering(&self, seat: Seat) -> impl Fn(Action) -> usize {
        let place = placing(self, seat);
        let taken = self.pieces(seat).iter().fold(0_u128, |taken, piece| taken | 1 << place(piece));
        let mut ranks = [0_u8; Hole::INDICES];
        for piece in self.pieces(seat).iter() {
            ranks[piece.index()] = (taken & ((1 << place(piece)) - 1)).count_ones() as u8;
        }
        move |action| match action {
            Action::Move { from, to } => usize::from(ranks[from.index()]) * HOLES + place(to),
            Action::Pass => PASS,
        }
    }

    fn numbered(&self, seat: Seat, number: usize) -> Option<Action> {
        let numbering = self.numbering(seat);
        let to = Hole::ALL.into_iter().find(|&hole| placing(self, seat)(hole) == number % HOLES)?;
        let moves = self.pieces(seat).iter().map(|from| Action::Move { from, to });
        moves.chain([Action::Pass]).find(|&action| numbering(action) == number)
    }
}
