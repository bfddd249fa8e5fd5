//! The learned evaluation: a network that sees the pieces and the hand-written evaluation's features corrects it.

use std::sync::LazyLock;

use parlour_barragoon::{Action, Face, Move, Position, Side, Square, Squares, Tile};

use super::board::Board;
use super::evaluation::{Evaluation, FEATURES, features, weigh};
use crate::network::{self, Input, Sums};

pub(super) const WIDTH: usize = 64;
/// For each side, its features and four more.
pub(super) const COUNTS: usize = 2 * (FEATURES + 4);
/// A plane for each kind of own tile, for each of the other side's, and for four kinds of barragoon. Brown sees the
/// board turned half round, which reverses the squares.
pub(super) const INPUTS: usize = 10 * Square::COUNT;

pub(super) type Network = network::Network<WIDTH, COUNTS>;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("network.bin"), INPUTS).expect("the network has this shape"));

/// Whether `position` is as full as those of real games, where a tile leaves only for two barragoons. The network has
/// seen no emptier board, and misjudges one.
pub(super) fn is_familiar(position: &Position) -> bool {
    position.barragoons().len() + 2 * (position.tiles(Side::White) | position.tiles(Side::Brown)).len() >= 30
}

#[inline]
fn input(planes: [usize; 2], square: Square) -> Input {
    [planes[0] * Square::COUNT + square.index(), (planes[1] + 1) * Square::COUNT - 1 - square.index()]
        .map(|row| row as u16)
}

#[inline]
fn tile_input(tile: Tile, square: Square) -> Input {
    input(Side::BOTH.map(|viewer| tile.dots as usize + if viewer == tile.side { 0 } else { 3 }), square)
}

/// Which way a face lies shows in the features, so the kinds are only: closed, straight on, one turn, and all turns.
#[inline]
fn barragoon_input(face: Face, square: Square) -> Input {
    let kind = match face.index() {
        0 => 0,
        1..=6 => 1,
        7..=14 => 2,
        _ => 3,
    };
    input([6 + kind; 2], square)
}

#[inline]
fn input_on(position: &Position, square: Square) -> Option<Input> {
    let barragoon = || position.face(square).map(|face| barragoon_input(face, square));
    position.tile(square).map(|tile| tile_input(tile, square)).or_else(barragoon)
}

pub(super) fn inputs(position: &Position) -> impl Iterator<Item = Input> {
    (0..Square::COUNT).filter_map(|index| input_on(position, Square::new(index)?))
}

/// The hand-written evaluation for the side that moves next, and the network's counts.
#[inline]
pub(super) fn survey(board: &Board) -> (i32, [i16; COUNTS]) {
    let (mover, mut counts) = (board.next_mover(), [0; COUNTS]);
    let (own, other) = (features(board, mover), features(board, !mover));
    let halves = counts.as_chunks_mut::<{ COUNTS / 2 }>().0;
    for (counts, (side, features)) in halves.iter_mut().zip([(mover, &own), (!mover, &other)]) {
        let scope = board.scope(side);
        let [twos, threes, fours] = scope.lands;
        let threats = (twos & scope.posts[0]) | (threes & scope.posts[1]) | (fours & scope.posts[2]);
        let more = [board.attacked(side) - scope.covered(), scope.covered(), twos | threes | fours, threats];
        for (count, &feature) in counts.iter_mut().zip(features.iter().chain(&more.map(Squares::len))) {
            *count = feature as i16;
        }
    }
    (weigh(&own, &other), counts)
}

#[derive(Clone, Debug)]
pub(super) struct Learned(Sums<WIDTH, COUNTS>);

impl Learned {
    pub(super) fn new(network: &'static Network, position: &Position) -> Self {
        Self(Sums::new(network, inputs(position)))
    }
}

impl Evaluation for Learned {
    #[inline]
    fn after(&self, position: &Position, action: Action) -> Self {
        Self(match action {
            Action::Place(square, face) => self.0.changed([], [barragoon_input(face, square)]),
            Action::Move(Move { from, to }) => match (position.tile(from), input_on(position, to)) {
                (Some(tile), Some(taken)) => self.0.changed([tile_input(tile, from), taken], [tile_input(tile, to)]),
                (Some(tile), None) => self.0.changed([tile_input(tile, from)], [tile_input(tile, to)]),
                (None, _) => self.0,
            },
        })
    }

    #[inline]
    fn value(&self, board: &Board) -> i32 {
        let (points, counts) = survey(board);
        points + self.0.correction(board.next_mover() as usize, &counts)
    }
}

#[cfg(test)]
mod tests {
    use parlour_barragoon::Barragoon;
    use parlour_core::chance::seeded;
    use parlour_core::{Game, Options};
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn the_sums_that_are_kept_action_by_action_are_those_of_the_position() {
        let mut rng = seeded(1);
        let mut game = Barragoon::start(&Options::standard(Barragoon::INFO), &mut rng, &mut |_| {});
        let mut kept = Learned::new(&NETWORK, game.board());
        while game.to_act().is_some() {
            let (board, mut actions) = (Board::new(*game.board()), Vec::new());
            assert_eq!(kept.value(&board), Learned::new(&NETWORK, game.board()).value(&board));
            game.board().actions(|action| actions.push(action));
            let action = *actions.choose(&mut rng).unwrap();
            kept = kept.after(game.board(), action);
            game.play_unchecked(action, &mut rng, &mut |_| {});
        }
    }
}
