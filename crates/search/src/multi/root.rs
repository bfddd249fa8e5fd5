//! Iterative deepening at the root, a turn of the searching seat at a time.

use std::cmp::Reverse;

use super::traits::{Evaluator, Node};
use super::walk::{Frame, MAX_PLY, Walk};
use crate::choice::Choice;
use crate::value::{WIN, is_decided};
use crate::{Limits, Meter, Report};

/// Beyond this depth, only the root actions that have done best so far are searched.
const FULL_WIDTH_TURNS: u32 = 2;

/// What to search, and for how long.
#[derive(Clone, Debug)]
pub struct Request<'a, N: Node> {
    /// The position.
    pub node: &'a N,
    /// The legal actions to choose among, likeliest first. Of equal ones, the earlier is chosen.
    pub actions: &'a [N::Move],
    /// When to stop. Every action is looked at once, whatever these say. Depth counts the seat's own turns.
    pub limits: &'a Limits,
    /// How many of the best lines to value exactly.
    pub lines: usize,
}

/// Searches for the seat that acts until a limit is met or the end is in sight, telling `progress` of each depth.
pub fn search<N: Node, J: Evaluator<N>>(
    evaluator: &J,
    request: &Request<'_, N>,
    progress: &mut dyn FnMut(&Report<N::Move>),
) -> Report<N::Move> {
    let Some(seat) = request.node.to_act().filter(|_| !request.actions.is_empty()) else { return Report::idle() };
    let lines = request.lines.clamp(1, request.actions.len());
    let mut walk = Walk::new(evaluator, seat, Meter::new(request.limits));
    let mut choices: Vec<_> = request.actions.iter().map(|&action| Choice::new(action, -WIN)).collect();
    let mut report = Report::idle();
    for turns in 1..=request.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 / 2) {
        let width = if turns > FULL_WIDTH_TURNS { 2 * evaluator.breadth(turns).own + lines } else { usize::MAX };
        let width = width.min(choices.len());
        let searched = search_choices(&mut walk, request.node, &mut choices[..width], turns, lines);
        // The best of the last depth come first, so once they are searched again, a part of a depth is worth having.
        if searched >= lines {
            choices[..searched].sort_by_key(|choice| Reverse(choice.value));
            report.lines =
                choices[..lines].iter().map(|choice| choice.to_line(|points| evaluator.chance(points))).collect();
        }
        report.nodes = walk.meter.nodes();
        if searched < width {
            break;
        }
        (report.depth, walk.may_stop) = (turns, true);
        progress(&report);
        if walk.stopped() || choices[..lines].iter().all(|choice| is_decided(choice.value)) {
            break;
        }
    }
    report
}

/// Values the choices in order, the best `lines` of them exactly, and returns how many it got through.
fn search_choices<N: Node, J: Evaluator<N>>(
    walk: &mut Walk<'_, N, J>,
    node: &N,
    choices: &mut [Choice<N::Move>],
    turns: u32,
    lines: usize,
) -> usize {
    let mut best = vec![-WIN; lines];
    for (searched, choice) in choices.iter_mut().enumerate() {
        let frame = Frame { turns, strayed: 0, ply: 0, alpha: best[0], beta: WIN };
        let value = walk.try_action(node, choice.action(), frame, false);
        if walk.stopped() {
            return searched;
        }
        choice.update(value, walk.continuation());
        best[0] = best[0].max(value);
        best.sort_unstable();
    }
    choices.len()
}
