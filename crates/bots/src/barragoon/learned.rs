//! The learned evaluation: a network that corrects the hand-written one, and says which actions are likely.

use std::sync::{Arc, LazyLock};

use parlour_barragoon::{Action, Move, Position, Side, Squares};
use parlour_core::processor::fastest;

use super::board::Board;
use super::evaluation::Evaluation;
use super::inputs::{self, SHAPE};
use super::placements::Gains;
use crate::network::{Hidden, Network, Row, VALUE};
use crate::trained::Trained;

pub(super) static NETWORK: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::read(Trained::Barragoon.bytes(), SHAPE).expect("the network has this shape")));

/// Whether `position` is as full as those of real games, where a tile leaves only for two barragoons. The network has
/// seen no emptier board, and misjudges one.
pub(super) fn is_familiar(position: &Position) -> bool {
    position.barragoons().len() + 2 * (position.tiles(Side::White) | position.tiles(Side::Brown)).len() >= 30
}

/// A network, and the sum of its rows for the pieces as each side sees them, which an action only adjusts.
#[derive(Clone, Debug)]
pub(super) struct Learned<'a> {
    sums: [Row; 2],
    network: &'a Network,
}

impl<'a> Learned<'a> {
    pub(super) fn new(network: &'a Network, position: &Position) -> Self {
        let pieces = Squares::ALL.iter().filter_map(|square| inputs::piece(position, square));
        pieces.fold(Self { sums: [Row::ZERO; 2], network }, |learned, piece| learned.changed([], piece))
    }

    #[inline(always)]
    fn changed<const GONE: usize>(&self, gone: [[usize; 2]; GONE], come: [usize; 2]) -> Self {
        let mut next = self.clone();
        for (side, sum) in next.sums.iter_mut().enumerate() {
            let mut changed = self.sums[side];
            for piece in gone {
                changed.subtract(self.network.input(piece[side]));
            }
            changed.add(self.network.input(come[side]));
            *sum = changed;
        }
        next
    }

    /// The hand-written evaluation of `board`, and the hidden layer.
    #[inline(always)]
    fn survey(&self, board: &Board) -> (i32, Hidden<'a>) {
        let (points, facts) = inputs::survey(board);
        (points, self.network.hidden(&self.sums[board.next_mover() as usize], &facts))
    }
}

impl Evaluation for Learned<'_> {
    const ORDER_PER_POINT: i32 = 12;
    const SPARE_PLACEMENTS: usize = 0;

    #[inline(always)]
    fn after(&self, position: &Position, action: Action) -> Self {
        match action {
            Action::Place(square, face) => self.changed([], inputs::barragoon(face, square)),
            Action::Move(Move { from, to }) => {
                let Some(tile) = position.tile(from) else { return self.clone() };
                let (gone, come) = (inputs::tile(tile.side, tile.dots, from), inputs::tile(tile.side, tile.dots, to));
                match inputs::piece(position, to) {
                    Some(taken) => self.changed([gone, taken], come),
                    None => self.changed([gone], come),
                }
            }
        }
    }

    #[inline(never)]
    fn value(&self, board: &Board) -> i32 {
        fastest(
            #[inline(always)]
            || {
                let (points, hidden) = self.survey(board);
                points + hidden.output(VALUE)
            },
        )
    }

    #[inline(never)]
    fn moves(&self, board: &Board, mut each: impl FnMut(Move, i32)) {
        fastest(
            #[inline(always)]
            || {
                let hidden = self.survey(board).1;
                inputs::moves(
                    board,
                    #[inline(always)]
                    |step, outputs, terms| each(step, hidden.outputs(outputs) + self.network.sum(&terms)),
                );
            },
        );
    }

    #[inline(never)]
    fn gains(&self, board: &Board) -> Gains {
        let mut gains = Gains::new(board, &self.network.terms[inputs::first_placement_term(board)..]);
        fastest(
            #[inline(always)]
            || {
                let hidden = self.survey(board).1;
                for square in board.position.empty().iter() {
                    gains.raise(square, hidden.output(inputs::placement(board, square)));
                }
            },
        );
        gains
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
