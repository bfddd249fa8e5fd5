//! What alpha-beta is told about a game of two seats.

use parlour_chinese_checkers::{Action, Hole};
use parlour_core::{Game, Seat};
use parlour_search::alphabeta::{self, Place, Tuning, Verdict};

use super::evaluation::MOVE;
use super::judge::Judge;
use super::position::Position;

/// From this depth on, moves of up to two rows backwards are searched too.
const RETREAT_DEPTH: i32 = 5;
/// From this depth on, moves along a row are.
const SIDEWAYS_DEPTH: i32 = 3;
/// How hard late moves are reduced, in twelfths.
const LATENESS: i32 = 5;
/// The moves tried off the best line are this many, and `BREADTH_PER_PLY` more for each ply left.
const LEAST_BREADTH: i32 = 4;
const BREADTH_PER_PLY: i32 = 3;
/// Up to this depth, a lead of `SAFE_LEAD`, and `SAFE_LEAD_PER_PLY` more for each ply left, ends the search.
const SAFE_DEPTH: i32 = 5;
const SAFE_LEAD: i32 = 20;
const SAFE_LEAD_PER_PLY: i32 = 25;

/// An action as the two-seat search stores it: the index of one hole in each byte, and both the same for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(u16);

static HOLES: [Hole; Hole::INDICES] = {
    let (mut table, mut place) = ([Hole::ALL[0]; Hole::INDICES], 0);
    while place < Hole::ALL.len() {
        table[Hole::ALL[place].index()] = Hole::ALL[place];
        place += 1;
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

/// A way to value positions. Each node of the search has its own, so it can keep sums that a move only adjusts.
pub(super) trait Valuation: Clone + Sync {
    /// Its state after `action` is played in `position`.
    fn after(&self, position: &Position<2>, action: Action) -> Self;

    /// By how many points the mover leads.
    fn lead(&self, position: &Position<2>) -> i32;
}

/// The hand-written evaluation, which a [`Position`] keeps up to date by itself.
#[derive(Clone)]
pub(super) struct ByHand;

impl Valuation for ByHand {
    fn after(&self, _position: &Position<2>, _action: Action) -> Self {
        Self
    }

    #[inline(always)]
    fn lead(&self, position: &Position<2>) -> i32 {
        position.worth(position.mover, true) - position.worth(Seat::new(1 - position.mover.index()), false)
    }
}

#[derive(Clone)]
pub(super) struct Node<V> {
    pub(super) position: Position<2>,
    pub(super) valuation: V,
}

impl<V: Valuation> alphabeta::Node for Node<V> {
    type Move = Code;

    #[inline]
    fn side(&self) -> usize {
        self.position.mover.index()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position.hash()
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.position.game.outcome().map(|outcome| match outcome.winner() {
            Some(seat) if seat == self.position.mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        })
    }

    #[inline(always)]
    fn play(&self, action: Code) -> Self {
        let (position, action) = (&self.position, action.into());
        Self { valuation: self.valuation.after(position, action), position: position.after(action) }
    }
}

impl<V: Valuation> alphabeta::Judge<Node<V>> for Judge {
    #[inline(always)]
    fn evaluate(&self, node: &Node<V>) -> i32 {
        let mover = node.position.mover;
        let last_word = if self.plays_round_out { MOVE * mover.index() as i32 - MOVE / 2 } else { 0 };
        node.valuation.lead(&node.position) + last_word + self.error(node.position.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.share(points)
    }

    #[inline(always)]
    fn candidates(&self, node: &Node<V>, place: Place, each: &mut impl FnMut(Code, i32)) {
        let least_rows = match place.depth {
            depth if depth >= RETREAT_DEPTH => -2,
            depth if depth >= SIDEWAYS_DEPTH => 0,
            _ => 1,
        };
        node.position.candidates(least_rows, &mut |action, promise| each(action.into(), promise));
    }

    #[inline]
    fn forcing(&self, node: &Node<V>, _place: Place, each: &mut impl FnMut(Code, i32)) {
        if !node.position.game.finished().is_empty() {
            node.position.all_actions(&mut |action, promise| each(action.into(), promise));
        }
    }

    fn last_resorts(&self, node: &Node<V>, each: &mut impl FnMut(Code)) {
        // In the last round the other two hooks leave nothing out.
        if node.position.game.finished().is_empty() {
            node.position.all_actions(&mut |action, _| each(action.into()));
        }
    }

    #[inline]
    fn may_rest(&self, node: &Node<V>, _place: Place) -> bool {
        node.position.game.finished().is_empty()
    }

    fn tuning(&self) -> Tuning {
        Tuning { history: 100, killer: 60, aspiration: 30 }
    }

    #[inline]
    fn reduction(&self, _node: &Node<V>, _action: Code, place: Place, tried: usize) -> i32 {
        let lateness = (tried as u32 + 1).ilog2() as i32 * (place.depth as u32 + 1).ilog2() as i32;
        (lateness * LATENESS / 12 - i32::from(place.principal)).min(place.depth - 2)
    }

    #[inline]
    fn breadth(&self, _node: &Node<V>, place: Place) -> usize {
        if place.principal { usize::MAX } else { (LEAST_BREADTH + BREADTH_PER_PLY * place.depth) as usize }
    }

    #[inline]
    fn safe_lead(&self, node: &Node<V>, place: Place) -> Option<i32> {
        (place.depth <= SAFE_DEPTH && node.position.game.finished().is_empty())
            .then(|| SAFE_LEAD + SAFE_LEAD_PER_PLY * place.depth)
    }
}
