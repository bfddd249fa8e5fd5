//! The learned evaluation of two-seat games: a network that sees both seats' pieces corrects the hand-written one.

use std::sync::LazyLock;

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole, Turned};
use parlour_core::Seat;

use super::duel::Valuation;
use super::position::Position;
use crate::network::{self, Input, Sums};

pub(super) const WIDTH: usize = 64;
/// For each seat: five rungs of ladders, the row of its hindmost piece, and its misfits.
pub(super) const COUNTS: usize = 14;
/// A seat's own pieces, then its rival's, by their place on the board turned to put its home at the bottom.
pub(super) const INPUTS: usize = 2 * HOLES;
const HOLES: usize = Hole::ALL.len();

pub(super) type Network = network::Network<WIDTH, COUNTS>;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin"), INPUTS).expect("the network has this shape"));

/// Two seats start with blue's corner and red's at the top, and turning the board half round reverses the places.
#[inline]
pub(super) fn input(position: &Position<2>, seat: Seat, hole: Hole) -> Input {
    let place = Turned::towards(position.game.target(seat)).place(hole);
    let (own, seen_by_rival) = (place as u16, (INPUTS - 1 - place) as u16);
    if seat.index() == 0 { [own, seen_by_rival] } else { [seen_by_rival, own] }
}

pub(super) fn inputs(position: &Position<2>) -> impl Iterator<Item = Input> {
    let game: &ChineseCheckers = &position.game;
    game.seats().flat_map(move |seat| game.pieces(seat).iter().map(move |hole| input(position, seat, hole)))
}

/// The mover's lead by the hand-written evaluation, and the counts that went into it.
#[inline(always)]
pub(super) fn survey(position: &Position<2>) -> (i32, [i16; COUNTS]) {
    let (mut lead, mut counts) = (0, [0; COUNTS]);
    for (half, counts) in counts.as_chunks_mut::<{ COUNTS / 2 }>().0.iter_mut().enumerate() {
        let seat = Seat::new(position.mover.index() ^ half);
        let (standing, rungs) = (position.standing(seat), position.game.ladders(seat));
        let worth = position.worth_on(rungs, seat, half == 0);
        lead += if half == 0 { worth } else { -worth };
        let [first, second, third, fourth, fifth] = rungs;
        *counts = [first, second, third, fourth, fifth, standing.rear(), standing.misfits() as u8].map(i16::from);
    }
    (lead, counts)
}

#[derive(Clone)]
pub(super) struct Learned(Sums<WIDTH, COUNTS>);

impl Learned {
    pub(super) fn new(network: &'static Network, position: &Position<2>) -> Self {
        Self(Sums::new(network, inputs(position)))
    }
}

impl Valuation for Learned {
    #[inline(always)]
    fn after(&self, position: &Position<2>, action: Action) -> Self {
        let Action::Move { from, to } = action else { return self.clone() };
        Self(self.0.changed([input(position, position.mover, from)], [input(position, position.mover, to)]))
    }

    #[inline(always)]
    fn lead(&self, position: &Position<2>) -> i32 {
        let (lead, counts) = survey(position);
        lead + self.0.correction(position.mover.index(), &counts)
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::chance::seeded;
    use parlour_core::{Game, Options};
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::chinese_checkers::evaluation::STANDARD;

    #[test]
    fn the_sums_that_are_kept_move_by_move_are_those_of_the_position() {
        let game = ChineseCheckers::new(&Options::standard(ChineseCheckers::INFO));
        let (mut position, mut rng) = (Position::<2>::new(game, &STANDARD), seeded(1));
        let mut kept = Learned::new(&NETWORK, &position);
        while position.game.to_act().is_some() {
            assert_eq!(kept.lead(&position), Learned::new(&NETWORK, &position).lead(&position));
            let mut actions = Vec::new();
            position.candidates(0, &mut |action, _| actions.push(action));
            let action = *actions.choose(&mut rng).unwrap();
            (kept, position) = (kept.after(&position, action), position.after(action));
        }
    }
}
