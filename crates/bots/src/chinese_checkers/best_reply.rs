//! What best-reply search is told about a game of three seats or more.

use parlour_chinese_checkers::Action;
use parlour_core::{Game, Seat};
use parlour_search::multi::{self, Breadth};

use super::perception::CheckersHeuristics;
use super::position::Position;
use super::valuation::Valuation;

/// A seat tries this many moves of its own, and `OWN_BREADTH_PER_TURN` more for each turn left.
const OWN_BREADTH: usize = 6;
const OWN_BREADTH_PER_TURN: usize = 2;
/// The moves of a rival that are tried.
const RIVAL_BREADTH: usize = 3;

impl<const SEATS: usize> multi::Node for Position<SEATS> {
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

impl<const SEATS: usize, V: Valuation<SEATS>> multi::Evaluator<Position<SEATS>> for CheckersHeuristics<V> {
    #[inline]
    fn evaluate(&self, node: &Position<SEATS>, seat: Seat) -> i32 {
        self.valuation.lead(node, seat) + self.perception.error(node.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.perception.share(points)
    }

    #[inline]
    fn candidates(&self, node: &Position<SEATS>, each: &mut impl FnMut(Action, i32)) {
        self.valuation.candidates(node, 0, each);
    }

    fn breadth(&self, turns: u32) -> Breadth {
        Breadth { own: OWN_BREADTH + OWN_BREADTH_PER_TURN * turns as usize, rival: RIVAL_BREADTH, strays: 1 }
    }

    fn is_quiet(&self, node: &Position<SEATS>) -> bool {
        node.game.finished().is_empty()
    }
}
