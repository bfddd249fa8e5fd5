//! What best-reply search is told about a game of three seats or more.

use parlour_chinese_checkers::Action;
use parlour_core::{Game, Seat};
use parlour_search::multi::{self, Breadth};

use super::judge::Judge;
use super::position::Position;

/// A seat tries this many moves of its own, and `OWN_BREADTH_PER_TURN` more for each turn left.
const OWN_BREADTH: usize = 6;
const OWN_BREADTH_PER_TURN: usize = 2;
/// The moves of a rival that are tried.
const RIVAL_BREADTH: usize = 3;
/// The percentage of a seat's worth that is plain progress when there are more than two. The weights are fitted to
/// two seats, where holding the middle pays; six that all hold it block each other until the round limit.
const HASTE: i32 = 65;
/// What a row of progress is worth on average.
const ROW: i32 = 28;

impl multi::Node for Position<6> {
    type Move = Action;

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        self.game.to_act()
    }

    fn share(&self, seat: Seat) -> f32 {
        self.game.outcome().map_or(0.0, |outcome| outcome.share(seat))
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn play(&self, action: Action) -> Self {
        self.after(action)
    }
}

impl multi::Judge<Position<6>> for Judge {
    /// The lead over a rival halfway between the best and the average: only one wins, but who is not yet sure.
    #[inline]
    fn evaluate(&self, node: &Position<6>, seat: Seat) -> i32 {
        let (mut best, mut sum) = (i32::MIN, 0);
        for rival in node.game.seats().filter(|&rival| rival != seat) {
            let worth = worth_in_a_crowd(node, rival);
            (best, sum) = (best.max(worth), sum + worth);
        }
        let field = i32::midpoint(best, sum / (self.seats as i32 - 1));
        worth_in_a_crowd(node, seat) - field + self.error(node.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.share(points)
    }

    #[inline]
    fn candidates(&self, node: &Position<6>, each: &mut impl FnMut(Action, i32)) {
        node.candidates(0, each);
    }

    fn breadth(&self, turns: u32) -> Breadth {
        Breadth { own: OWN_BREADTH + OWN_BREADTH_PER_TURN * turns as usize, rival: RIVAL_BREADTH, strays: 1 }
    }

    fn is_quiet(&self, node: &Position<6>) -> bool {
        node.game.finished().is_empty()
    }
}

/// A seat that has yet to move in this round is counted with that move.
#[inline]
fn worth_in_a_crowd(node: &Position<6>, seat: Seat) -> i32 {
    (node.worth(seat, seat >= node.mover) * (100 - HASTE) + node.standing(seat).advance * ROW * HASTE) / 100
}
