//! What alpha-beta is told about a game of two seats.

use parlour_chinese_checkers::{Action, Hole};
use parlour_core::Game;
use parlour_search::alphabeta::{self, NodeContext, Rank, Tuning, Verdict};

use super::evaluation::MOVE;
use super::perception::CheckersHeuristics;
use super::position::Position;
use super::valuation::Valuation;
use crate::margins::Margins;

/// For the hand-written evaluation, and for the network.
pub(super) const BY_HAND: Margins = Margins {
    tuning: Tuning { history: 100, killer: 60, aspiration: 30 },
    lmr_base: 0,
    lmr_lateness: 42,
    lmr_gap: 0,
    lmr_floor: 1,
    lmp_base: 4,
    lmp_depth: 3,
    lmp_square: 0,
    gap_base: Margins::MOST,
    gap_depth: 0,
    lmp_principal: 100,
    rfp_deepest: 5,
    rfp_base: 20,
    rfp_depth: 25,
};
pub(super) const LEARNED: Margins = Margins {
    lmr_gap: 35,
    lmr_lateness: 30,
    gap_base: 160,
    gap_depth: 80,
    lmp_principal: 3,
    rfp_deepest: 9,
    rfp_base: 3,
    rfp_depth: 12,
    ..BY_HAND
};

/// An action as the two-seat search stores it: the index of one hole in each byte, and both the same for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u16);

static HOLES: [Hole; Hole::INDICES] = {
    let (mut table, mut context) = ([Hole::ALL[0]; Hole::INDICES], 0);
    while context < Hole::ALL.len() {
        table[Hole::ALL[context].index()] = Hole::ALL[context];
        context += 1;
    }
    table
};

impl From<Action> for Code {
    #[inline]
    fn from(action: Action) -> Self {
        match action {
            Action::Move { from, to } => Self(u16::from_le_bytes([to.index() as u8, from.index() as u8])),
            Action::Pass => Self(0),
        }
    }
}

impl From<Code> for Action {
    #[inline]
    fn from(code: Code) -> Self {
        let [to, from] = code.0.to_le_bytes().map(|index| HOLES[usize::from(index)]);
        if code.0 == 0 { Self::Pass } else { Self::Move { from, to } }
    }
}

impl alphabeta::Move for Code {
    #[inline]
    fn code(self) -> u16 {
        self.0
    }

    #[inline]
    fn from_code(code: u16) -> Self {
        Self(code)
    }
}

impl alphabeta::Node for Position<2> {
    type Move = Code;

    #[inline]
    fn side(&self) -> usize {
        self.mover.index()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.game.outcome().map(|outcome| match outcome.winner() {
            Some(seat) if seat == self.mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        })
    }

    #[inline(always)]
    fn play(&self, action: Code) -> Self {
        self.after(action.into())
    }
}

impl<V: Valuation<2>> alphabeta::Heuristics<Position<2>> for CheckersHeuristics<V> {
    #[inline(always)]
    fn evaluate(&self, node: &Position<2>) -> i32 {
        let mover = node.mover;
        let last_word = if self.perception.plays_round_out { MOVE * mover.index() as i32 - MOVE / 2 } else { 0 };
        self.valuation.lead(node, mover) + last_word + self.perception.error(node.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.perception.share(points)
    }

    #[inline(always)]
    fn candidates(&self, node: &Position<2>, context: NodeContext, each: &mut impl FnMut(Code, i32)) {
        let least_rows = match context.depth {
            5.. => -2,
            3.. => 0,
            _ => 1,
        };
        self.valuation.candidates(node, least_rows, &mut |action, promise| each(action.into(), promise));
    }

    #[inline]
    fn forcing(&self, node: &Position<2>, _context: NodeContext, each: &mut impl FnMut(Code, i32)) {
        if !node.game.finished().is_empty() {
            node.all_actions(&mut |action, promise| each(action.into(), promise));
        }
    }

    fn last_resorts(&self, node: &Position<2>, each: &mut impl FnMut(Code)) {
        // In the last round the other two hooks leave nothing out.
        if node.game.finished().is_empty() {
            node.all_actions(&mut |action, _| each(action.into()));
        }
    }

    #[inline]
    fn may_rest(&self, node: &Position<2>, _context: NodeContext) -> bool {
        node.game.finished().is_empty()
    }

    fn tuning(&self) -> Tuning {
        self.margins.tuning
    }

    #[inline]
    fn reduction(&self, _node: &Position<2>, _action: Code, context: NodeContext, rank: Rank) -> i32 {
        self.margins.reduction(context, rank)
    }

    #[inline]
    fn is_too_late(&self, _node: &Position<2>, context: NodeContext, rank: Rank) -> bool {
        self.margins.is_too_late(context, rank)
    }

    #[inline]
    fn safe_lead(&self, node: &Position<2>, context: NodeContext) -> Option<i32> {
        self.margins.safe_lead(context).filter(|_| node.game.finished().is_empty())
    }
}
