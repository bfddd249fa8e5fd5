//! Iterative deepening at the root: several best lines, aspiration windows, and helper threads that share the work.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::MAX_PLY;
use super::claims::{Claims, Share};
use super::table::Table;
use super::traits::{Heuristics, Node, NodeContext, Rank};
use super::worker::{Window, Worker};
use crate::choice::Choice;
use crate::value::{INFINITE, MAX_POINTS, WIN, is_decided};
use crate::{Clock, Limits, Meter, Report};

/// A side with these chances looks once for a win within this depth, with nothing reduced or guessed at the root.
const QUICK_WIN: (f32, u32) = (0.9, 4);
/// The most that it spends on each action then.
const QUICK_WIN_NODES: u64 = 5_000;

/// What to search, and for how long.
#[derive(Clone, Debug)]
pub struct Request<'a, N: Node> {
    /// The position, which is not finished.
    pub node: &'a N,
    /// The legal actions to choose among, likeliest first. Of equal ones, the earlier is chosen.
    pub actions: &'a [N::Move],
    /// The keys of earlier positions that would be a draw if they came again, oldest first.
    pub earlier: &'a [u64],
    /// When to stop. Every action is looked at once, whatever these say. Nodes are shared out among the threads.
    pub limits: &'a Limits,
    /// How many of the best lines to value exactly.
    pub lines: usize,
    /// How many threads to search on.
    pub threads: usize,
}

struct Root<'a, N: Node, J> {
    request: &'a Request<'a, N>,
    heuristics: &'a J,
    worker: Worker<'a, N, J>,
    /// Best first.
    choices: Vec<Choice<N::Move>>,
    depth: u32,
}

/// Searches until a limit is met or the game is solved, telling `progress` of each finished depth.
pub fn search<N: Node, J: Heuristics<N>>(
    heuristics: &J,
    table: &mut Table,
    request: &Request<'_, N>,
    progress: &mut dyn FnMut(&Report<N::Move>),
) -> Report<N::Move> {
    if request.actions.is_empty() {
        return Report::idle();
    }
    table.grow_older();
    let (table, threads, helped) = (&*table, request.threads.max(1), AtomicU64::new(0));
    let limits = request.limits.for_one_of(threads).with_time(request.limits.hard_limit()).with_clock(None);
    let helpers = Limits { nodes: limits.nodes, ..Limits::default() };
    let claims = (threads > 1).then(Claims::new);
    let claims = claims.as_ref();
    let mut report = std::thread::scope(|scope| {
        let mut main = Root::new(heuristics, table, claims, request, &limits);
        for _ in 1..threads {
            let (helpers, helped) = (&helpers, &helped);
            scope.spawn(move || {
                let mut counted = 0;
                let mut root = Root::new(heuristics, table, claims, request, helpers);
                root.worker.may_stop = true;
                root.deepen(&mut |root| {
                    let nodes = root.worker.meter.nodes();
                    helped.fetch_add(nodes - std::mem::replace(&mut counted, nodes), Relaxed);
                });
                helped.fetch_add(root.worker.meter.nodes() - counted, Relaxed);
            });
        }
        main.deepen(&mut |root| progress(&root.report(helped.load(Relaxed))));
        helpers.stop.set();
        main.report(0)
    });
    report.nodes += helped.into_inner();
    report
}

impl<'a, N: Node, J: Heuristics<N>> Root<'a, N, J> {
    fn new(
        heuristics: &'a J,
        table: &'a Table,
        claims: Option<&'a Claims>,
        request: &'a Request<'a, N>,
        limits: &Limits,
    ) -> Self {
        let mut worker = Worker::new(heuristics, table, Meter::new(limits), request.node, request.earlier);
        worker.claims = claims;
        let choices = request.actions.iter().map(|&action| Choice::new(action, -INFINITE)).collect();
        Self { request, heuristics, worker, choices, depth: 0 }
    }

    fn lines(&self) -> usize {
        self.request.lines.clamp(1, self.choices.len())
    }

    fn deepen(&mut self, finished: &mut dyn FnMut(&Self)) {
        let deepest = self.request.limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 1);
        let mut has_looked = false;
        for depth in 1..=deepest {
            let (value, best) = (self.choices[0].value, self.choices[0].action());
            if !has_looked && depth > QUICK_WIN.1 && !is_decided(value) && self.heuristics.chance(value) >= QUICK_WIN.0
            {
                has_looked = true;
                self.look_for_a_quick_win();
            }
            for line in 0..self.lines() {
                self.settle_line(line, depth as i32);
                if self.worker.stopped() {
                    return;
                }
                self.choices[..=line].sort_by_key(|choice| Reverse(choice.value));
            }
            (self.depth, self.worker.may_stop) = (depth, true);
            finished(self);
            let is_solved = |choice: &Choice<_>| is_decided(choice.value) && WIN - choice.value.abs() <= depth as i32;
            let is_late =
                |clock: Clock| self.worker.meter.elapsed() >= clock.soft_limit(best != self.choices[0].action());
            if self.choices[..self.lines()].iter().all(is_solved)
                || self.worker.stopped()
                || self.request.limits.clock.is_some_and(is_late)
            {
                return;
            }
        }
    }

    /// Beside an action that wins material, a quiet one that wins the game is pruned, and the budget goes on proving
    /// a long win instead.
    fn look_for_a_quick_win(&mut self) {
        let context = NodeContext { depth: QUICK_WIN.1 as i32, ply: 0, principal: true };
        let window = Window { alpha: MAX_POINTS, beta: INFINITE };
        for index in 0..self.choices.len() {
            let mut whole = self.worker.meter.clone();
            self.worker.meter.allow_only(QUICK_WIN_NODES);
            let action = self.choices[index].action();
            let value = self.worker.try_action(self.request.node, action, context, window, Rank::default());
            let wins = value > window.alpha && !self.worker.stopped();
            let is_spent = whole.spend(self.worker.meter.nodes() - whole.nodes());
            self.worker.meter = whole;
            if wins {
                return self.promote(index, 0, value);
            } else if is_spent {
                return;
            }
        }
    }

    /// Gives the choice that was just searched its `value` and line, and moves it up from `index` to `line`.
    fn promote(&mut self, index: usize, line: usize, value: i32) {
        self.choices[index].update(value, self.worker.continuation());
        self.choices[line..=index].rotate_right(1);
    }

    /// Brings the best of the choices from `line` on to `line`, widening the window until it holds the value.
    fn settle_line(&mut self, line: usize, depth: i32) {
        let (guess, mut width) = (self.choices[line].value, self.heuristics.tuning().aspiration);
        let mut window = Window { alpha: -INFINITE, beta: INFINITE };
        if width > 0 && depth > 3 && !is_decided(guess) {
            window = Window { alpha: guess - width, beta: guess + width };
        }
        loop {
            let value = self.search_choices(line, depth, window);
            width *= 2;
            match value {
                _ if self.worker.stopped() => return,
                value if value <= window.alpha => window.alpha = (value - width).max(-INFINITE),
                value if value >= window.beta => window.beta = (value + width).min(INFINITE),
                _ => return,
            }
        }
    }

    fn search_choices(&mut self, line: usize, depth: i32, mut window: Window) -> i32 {
        let (context, mut best) = (NodeContext { depth, ply: 0, principal: true }, -INFINITE);
        let mut share = Share::new(self.worker.claims, self.request.node.key(), 0);
        // A promotion moves only choices that have come up already.
        while let Some((action, rank)) = share.next(|count| Some((self.choices.get(line + count)?.action(), 0))) {
            let value = self.worker.try_action(self.request.node, action, context, window, rank);
            if self.worker.stopped() {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                let index = self.choices[line..].iter().position(|choice| choice.action() == action);
                self.promote(line + index.expect("it is one of the choices"), line, value);
                if value >= window.beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&self, helped: u64) -> Report<N::Move> {
        let mut best: Vec<_> = self.choices[..self.lines()].iter().collect();
        best.sort_by_key(|choice| Reverse(choice.value));
        Report {
            lines: best.into_iter().map(|choice| choice.to_line(|points| self.heuristics.chance(points))).collect(),
            depth: self.depth,
            nodes: self.worker.meter.nodes() + helped,
        }
    }
}
