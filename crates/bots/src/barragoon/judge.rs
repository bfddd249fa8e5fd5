//! Which actions deserve the search's time.

use parlour_barragoon::{Action, Move};
use parlour_core::chance::split;
use parlour_search::alphabeta::{self, Place, Tuning};

use super::board::Board;
use super::evaluation::Evaluation;
use super::node::{Choice, Node};
use super::placements::Gains;
use crate::level::misjudgement;

/// The lead at which a side expects about three quarters of the game's point.
const SCALE: f32 = 83.0;
/// How far past the horizon captures are followed.
const DEEPEST: i32 = -4;
const TILE_CAPTURE: i32 = 16_000;

/// One search's knowledge, with the faults of its level.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    /// Whether it counts tiles and nothing else, and never asks what a capture at the horizon would do.
    pub(super) is_naive: bool,
    /// The most by which it misjudges a position, either way.
    pub(super) blur: i32,
}

/// The order of the legal `step`, highest first.
#[inline]
pub(super) fn order(board: &Board, step: Move) -> i32 {
    let (position, side) = (&board.position, board.position.turn());
    let (scope, danger) = (board.scope(side), board.scope(!side).covered());
    let dots = position.tile(step.from).map_or(0, |tile| tile.dots as usize);
    let flight = 3_000 * (i32::from(danger.contains(step.from)) - i32::from(danger.contains(step.to)));
    let threat = 1_200 * i32::from(scope.posts[dots].contains(step.to));
    flight
        + threat
        + match position.tile(step.to) {
            Some(victim) => TILE_CAPTURE + 1_000 * victim.dots as i32,
            None if position.barragoons().contains(step.to) => 2_000,
            None => 0,
        }
}

fn placements(board: &Board, most: usize, each: &mut impl FnMut(Choice, i32)) {
    Gains::new(board)
        .best(board, most, |square, face, gain| each(Choice(Action::Place(square, face)), 40 * gain.min(600)));
}

/// Whether a placement that is due could decide a capture or the game, so that the evaluation cannot stand for it.
#[inline]
fn is_tense(board: &Board) -> bool {
    let (position, placer) = (&board.position, board.position.actor());
    let other = board.scope(!placer);
    let may_wall_in =
        placer == position.turn() && (other.movers.len() <= position.express(!placer) + 1 || other.moves < 8);
    may_wall_in || !(board.attacked(placer) | board.attacked(!placer)).is_empty()
}

impl<E: Evaluation> alphabeta::Judge<Node<E>> for Judge {
    #[inline]
    fn evaluate(&self, node: &Node<E>) -> i32 {
        let (position, mover) = (&node.board.position, node.board.next_mover());
        let mut value = if self.is_naive {
            100 * (position.tiles(mover).len() as i32 - position.tiles(!mover).len() as i32)
        } else {
            node.evaluation.value(&node.board)
        };
        // A lead fades as the quiet turns run out, which drives the leader to capture.
        if let Some(limit) = position.quiet_limit() {
            value -= value * position.quiet_turns().min(limit) as i32 / (2 * limit as i32);
        }
        if self.blur > 0 {
            value += misjudgement(split(alphabeta::Node::key(node), 0), self.blur);
        }
        if mover == position.actor() { value } else { -value }
    }

    fn chance(&self, points: i32) -> f32 {
        1.0 / (1.0 + (-points as f32 / SCALE).exp())
    }

    #[inline]
    fn candidates(&self, node: &Node<E>, place: Place, each: &mut impl FnMut(Choice, i32)) {
        let (board, position) = (&node.board, &node.board.position);
        if position.is_placing() {
            placements(board, 1 + place.depth as usize + 2 * usize::from(place.principal), each);
        } else {
            position.moves(position.turn()).for_each(|step| each(Choice(Action::Move(step)), order(board, step)));
        }
    }

    #[inline]
    fn forcing(&self, node: &Node<E>, place: Place, each: &mut impl FnMut(Choice, i32)) {
        let (board, position) = (&node.board, &node.board.position);
        let prey = board.attacked(!position.turn());
        if !self.may_rest(node, place) {
            placements(board, if place.depth >= 0 { 2 } else { 1 }, each);
        } else if !self.is_naive && !position.is_placing() && !prey.is_empty() && place.depth > DEEPEST {
            let captures = position.moves(position.turn()).filter(|step| prey.contains(step.to));
            captures.for_each(|step| each(Choice(Action::Move(step)), order(board, step)));
        }
    }

    fn last_resorts(&self, node: &Node<E>, each: &mut impl FnMut(Choice)) {
        if node.board.position.is_placing() {
            node.board.position.actions(|action| each(Choice(action)));
        }
    }

    #[inline]
    fn may_rest(&self, node: &Node<E>, _place: Place) -> bool {
        self.is_naive || !node.board.position.is_placing() || !is_tense(&node.board)
    }

    fn tuning(&self) -> Tuning {
        Tuning { history: 2_000, killer: 2_000, aspiration: 25 }
    }

    fn contempt(&self) -> i32 {
        15
    }

    /// Depth counts turns: a placement is part of the capture before it.
    #[inline]
    fn cost(&self, _node: &Node<E>, action: Choice) -> i32 {
        i32::from(self.is_naive || matches!(action.0, Action::Move(_)))
    }

    #[inline]
    fn reduction(&self, node: &Node<E>, action: Choice, place: Place, tried: usize) -> i32 {
        let is_capture = matches!(action.0, Action::Move(step) if node.board.position.tile(step.to).is_some());
        if is_capture || place.depth < 2 || tried < 2 {
            return 0;
        }
        let lateness = (tried.ilog2() * (place.depth as u32 + 1).ilog2()) as i32;
        ((lateness + 2) / 3 - i32::from(place.principal && tried < 8)).min(place.depth - 1)
    }

    #[inline]
    fn breadth(&self, _node: &Node<E>, place: Place) -> usize {
        if place.principal { usize::MAX } else { 3 + 3 * (place.depth * place.depth) as usize }
    }

    #[inline]
    fn safe_lead(&self, node: &Node<E>, place: Place) -> Option<i32> {
        let board = &node.board;
        let is_calm = board.attacked(board.position.actor()).is_empty() && !board.position.is_placing();
        (place.depth <= 4).then_some(30 * place.depth + if is_calm { 0 } else { 110 })
    }

    #[inline]
    fn null_move(&self, node: &Node<E>, place: Place) -> Option<(Node<E>, i32)> {
        let (board, side) = (&node.board, node.board.position.turn());
        // With few moves, having to make one can be the whole trouble.
        let is_free = board.scope(side).moves >= 10 && board.attacked(side).is_empty() && !board.position.is_placing();
        (is_free && place.depth >= 2).then(|| Some((node.passed()?, 3 + place.depth / 4)))?
    }
}
