//! The walk of the tree below the root.

use arrayvec::ArrayVec;
use parlour_core::Seat;

use super::traits::{Evaluator, Node};
use crate::Meter;
use crate::value::{MAX_POINTS, WIN};

/// The longest line that is searched.
pub(super) const MAX_PLY: usize = 96;
/// How many positions' best actions are remembered.
const HINTS: usize = 1 << 14;

/// Where in the tree a node lies, and the values between which it must be exact.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The turns of its own that the seat has yet to look at.
    pub(super) turns: u32,
    /// How many rivals have strayed since its last.
    pub(super) strayed: usize,
    pub(super) ply: usize,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

pub(super) struct Walk<'a, N: Node, J> {
    evaluator: &'a J,
    seat: Seat,
    pub(super) meter: Meter,
    /// Off during the first iteration, so that every action gets one look however small the budget.
    pub(super) may_stop: bool,
    /// The action lists of the nodes on the current line, end to end.
    stack: Vec<(i32, N::Move)>,
    hints: Vec<Option<(u64, N::Move)>>,
    /// The best line from each ply on.
    lines: Vec<ArrayVec<N::Move, MAX_PLY>>,
}

impl<'a, N: Node, J: Evaluator<N>> Walk<'a, N, J> {
    pub(super) fn new(evaluator: &'a J, seat: Seat, meter: Meter) -> Self {
        let (hints, lines) = (vec![None; HINTS], vec![ArrayVec::new(); MAX_PLY + 1]);
        Self { evaluator, seat, meter, may_stop: false, stack: Vec::with_capacity(1 << 12), hints, lines }
    }

    /// Whether the search is over, so that values returned since mean nothing.
    pub(super) fn stopped(&self) -> bool {
        self.may_stop && self.meter.is_spent()
    }

    /// What best follows the root action that was last searched.
    pub(super) fn continuation(&self) -> &[N::Move] {
        &self.lines[1]
    }

    /// The value of playing `action` in `node`, which lies at `frame`.
    pub(super) fn try_action(&mut self, node: &N, action: N::Move, frame: Frame, strays: bool) -> i32 {
        self.meter.spend(1);
        let (turns, strayed) = match node.to_act() {
            Some(seat) if seat == self.seat => (frame.turns - 1, 0),
            _ => (frame.turns, frame.strayed + usize::from(strays)),
        };
        self.value(&node.play(action), Frame { turns, strayed, ply: frame.ply + 1, ..frame })
    }

    fn value(&mut self, node: &N, frame: Frame) -> i32 {
        self.lines[frame.ply].clear();
        let Some(mover) = node.to_act() else { return self.ending(node.share(self.seat), frame.ply) };
        if frame.ply == MAX_PLY || frame.turns == 0 && (mover == self.seat || self.evaluator.is_quiet(node)) {
            return self.evaluator.evaluate(node, self.seat).clamp(-MAX_POINTS, MAX_POINTS);
        }
        let start = self.stack.len();
        let breadth = self.evaluator.breadth(frame.turns);
        let rival_breadth = if frame.strayed < breadth.strays { breadth.rival } else { 1 };
        self.list(node, if mover == self.seat { breadth.own } else { rival_breadth });
        let value = self.try_listed(node, frame, start, mover == self.seat);
        self.stack.truncate(start);
        value
    }

    /// A draw is worth the points that promise the same share.
    fn ending(&self, share: f32, ply: usize) -> i32 {
        if share >= 1.0 {
            return WIN - ply as i32;
        }
        if share <= 0.0 {
            return ply as i32 - WIN;
        }
        let (mut low, mut high) = (-MAX_POINTS, MAX_POINTS);
        while low < high {
            let middle = (low + high).div_euclid(2);
            (low, high) = if self.evaluator.chance(middle) < share { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    /// Puts the `most` likeliest actions on the stack, likeliest first.
    fn list(&mut self, node: &N, most: usize) {
        let (start, stack) = (self.stack.len(), &mut self.stack);
        self.evaluator.candidates(node, &mut |action, liking| {
            if stack.len() - start >= most.max(1) {
                if stack.last().is_some_and(|&(least, _)| least >= liking) {
                    return;
                }
                stack.pop();
            }
            let place = stack[start..].partition_point(|&(other, _)| other >= liking);
            stack.insert(start + place, (liking, action));
        });
    }

    fn try_listed(&mut self, node: &N, mut frame: Frame, start: usize, is_own: bool) -> i32 {
        let (end, likeliest) = (self.stack.len(), self.stack[start].1);
        let slot = (end - start > 1).then(|| node.key() as usize % HINTS);
        if let Some((_, hint)) = slot.and_then(|slot| self.hints[slot]).filter(|&(key, _)| key == node.key())
            && let Some(place) = self.stack[start..].iter().position(|&(_, action)| action == hint)
        {
            self.stack[start..=start + place].rotate_right(1);
        }
        let mut best = if is_own { -WIN } else { WIN };
        for place in start..end {
            let action = self.stack[place].1;
            let value = self.try_action(node, action, frame, action != likeliest);
            if if is_own { value > best } else { value < best } {
                best = value;
                self.extend_line(frame.ply, action);
                if let Some(slot) = slot {
                    self.hints[slot] = Some((node.key(), action));
                }
            }
            if is_own {
                frame.alpha = frame.alpha.max(best);
            } else {
                frame.beta = frame.beta.min(best);
            }
            if frame.alpha >= frame.beta || self.stopped() {
                break;
            }
        }
        best
    }

    fn extend_line(&mut self, ply: usize, action: N::Move) {
        let (own, below) = self.lines.split_at_mut(ply + 1);
        own[ply].clear();
        own[ply].extend([action].into_iter().chain(below[0].iter().copied()));
    }
}
