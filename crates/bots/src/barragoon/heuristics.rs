//! Which actions deserve the search's time.

use parlour_barragoon::{Action, Side};
use parlour_core::chance::split;
use parlour_search::alphabeta::{self, NodeContext, Rank, Tuning};

use super::board::Board;
use super::evaluation::{Evaluation, order};
use super::node::{Choice, Node};
use super::root::winning_wall;
use crate::level::misjudgement;
use crate::margins::Margins;

/// The lead at which a side expects about three quarters of the game's point.
const SCALE: f32 = 83.0;
/// How far past the horizon captures are followed.
const DEEPEST: i32 = -4;
/// What a lead must have to spare before it ends a search, where a tile is attacked or a placement is due.
const UNREST: i32 = 110;
/// A side with fewer moves may soon be walled in.
const FEW_MOVES: u32 = 8;

/// For the hand-written evaluation, and for the network.
pub(super) const BY_HAND: Margins = Margins {
    tuning: Tuning { history: 50, killer: 50, aspiration: 25 },
    lmr_base: 60,
    lmr_lateness: 33,
    lmr_gap: 0,
    lmr_floor: 0,
    lmp_base: 3,
    lmp_depth: 0,
    lmp_square: 3,
    gap_base: Margins::MOST,
    gap_depth: 0,
    lmp_principal: 100,
    rfp_deepest: 4,
    rfp_base: 0,
    rfp_depth: 30,
};
pub(super) const LEARNED: Margins = Margins {
    lmr_gap: 45,
    gap_base: 70,
    gap_depth: 70,
    lmp_base: 2,
    lmp_depth: 1,
    lmp_square: 1,
    lmp_principal: 3,
    ..BY_HAND
};

/// One search's knowledge, with the faults of its level.
#[derive(Clone, Copy)]
pub(super) struct BarragoonHeuristics {
    /// Whether it counts tiles and nothing else, and never asks what a capture at the horizon would do.
    pub(super) is_naive: bool,
    /// The most by which it misjudges a position, either way.
    pub(super) blur: i32,
    pub(super) margins: Margins,
}

/// The `most` likeliest placements, or one that wins on the spot, which is too rare for a policy to learn.
fn placements<E: Evaluation>(node: &Node<E>, most: usize, each: &mut impl FnMut(Choice, i32)) {
    if let Some(wall) = may_wall_in(&node.board).then(|| winning_wall(&node.board.position)).flatten() {
        return each(Choice(wall), 0);
    }
    for &(square, face, gain) in &node.evaluation.gains(&node.board).best(node.board.position.empty(), most) {
        each(Choice(Action::Place(square, face)), gain);
    }
}

/// Whether the placement that is due ends the turn, and the other side has few moves left.
#[inline]
fn may_wall_in(board: &Board) -> bool {
    let (position, placer) = (&board.position, board.position.actor());
    let other = board.scope(!placer);
    placer == position.turn() && (other.movers.len() <= position.express(!placer) + 1 || other.moves < FEW_MOVES)
}

/// Whether a placement that is due could decide a capture or the game, so that the evaluation cannot stand for it.
#[inline]
fn is_tense(board: &Board) -> bool {
    let placer = board.position.actor();
    may_wall_in(board) || !(board.attacked(placer) | board.attacked(!placer)).is_empty()
}

impl<E: Evaluation> alphabeta::Heuristics<Node<E>> for BarragoonHeuristics {
    #[inline(always)]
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

    #[inline(always)]
    fn candidates(&self, node: &Node<E>, context: NodeContext, each: &mut impl FnMut(Choice, i32)) {
        let (board, position) = (&node.board, &node.board.position);
        if position.is_placing() {
            placements(node, E::SPARE_PLACEMENTS + context.depth as usize + 2 * usize::from(context.principal), each);
        } else {
            node.evaluation.moves(
                board,
                #[inline(always)]
                |step, order| each(Choice(Action::Move(step)), order),
            );
        }
    }

    #[inline]
    fn forcing(&self, node: &Node<E>, context: NodeContext, each: &mut impl FnMut(Choice, i32)) {
        let (board, position) = (&node.board, &node.board.position);
        let prey = board.attacked(!position.turn());
        if !self.may_rest(node, context) {
            placements(node, if context.depth >= 0 { 2 } else { 1 }, each);
        } else if !self.is_naive && !position.is_placing() && !prey.is_empty() && context.depth > DEEPEST {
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
    fn may_rest(&self, node: &Node<E>, _context: NodeContext) -> bool {
        self.is_naive || !node.board.position.is_placing() || !is_tense(&node.board)
    }

    fn tuning(&self) -> Tuning {
        self.margins.tuning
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
    fn reduction(&self, node: &Node<E>, action: Choice, context: NodeContext, rank: Rank) -> i32 {
        let is_capture = matches!(action.0, Action::Move(step) if node.board.position.tile(step.to).is_some());
        if is_capture || rank.before < 2 && rank.gap < 100 { 0 } else { self.margins.reduction(context, rank) }
    }

    #[inline]
    fn is_too_late(&self, node: &Node<E>, context: NodeContext, rank: Rank) -> bool {
        // The policy has learned nothing of games that are decided, so near a wall it only orders.
        let is_cramped = Side::BOTH.into_iter().any(|side| node.board.scope(side).moves < FEW_MOVES);
        self.margins.is_too_late(context, if is_cramped { Rank { gap: 0, ..rank } } else { rank })
    }

    #[inline]
    fn safe_lead(&self, node: &Node<E>, context: NodeContext) -> Option<i32> {
        let board = &node.board;
        if board.position.is_placing() && may_wall_in(board) {
            return None;
        }
        let is_calm = board.attacked(board.position.actor()).is_empty() && !board.position.is_placing();
        Some(self.margins.safe_lead(context)? + if is_calm { 0 } else { UNREST })
    }

    #[inline]
    fn null_move(&self, node: &Node<E>, context: NodeContext) -> Option<(Node<E>, i32)> {
        let (board, side) = (&node.board, node.board.position.turn());
        // With few moves, having to make one can be the whole trouble.
        let is_free = board.scope(side).moves >= 10 && board.attacked(side).is_empty() && !board.position.is_placing();
        (is_free && context.depth >= 2).then(|| Some((node.passed()?, 3 + context.depth / 4)))?
    }
}
