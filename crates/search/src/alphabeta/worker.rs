//! One thread's walk of the tree: principal variation search, then quiescence.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use arrayvec::ArrayVec;
use parlour_core::processor::fastest;

use super::MAX_PLY;
use super::claims::{Claims, Share};
use super::order::Order;
use super::table::{Bound, Table, Transposition};
use super::traits::{Heuristics, Move, Node, NodeContext, Rank, Verdict};
use crate::Meter;
use crate::value::{INFINITE, MAX_POINTS, WIN, is_decided, shift};

/// Below this depth a node is searched sooner than threads could agree on who does what.
const SHARED_DEPTH: i32 = 3;

/// Values at or below `alpha`, and at or above `beta`, need not be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// The window that only asks whether a value is above `alpha`.
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub(super) struct Worker<'a, N: Node, J> {
    heuristics: &'a J,
    table: &'a Table,
    /// None for a thread that searches alone.
    pub(super) claims: Option<&'a Claims>,
    pub(super) meter: Meter,
    /// Off during the first iteration, so that every action gets one look however small the budget.
    pub(super) may_stop: bool,
    root_side: usize,
    /// The keys of the positions before the current one: the game's, then the line's.
    path: Vec<u64>,
    order: Order,
    /// The best line from each ply on.
    lines: Vec<ArrayVec<N::Move, MAX_PLY>>,
}

/// A node's search so far.
struct Progress<M> {
    window: Window,
    value: i32,
    best: Option<M>,
    tried: usize,
}

impl<'a, N: Node, J: Heuristics<N>> Worker<'a, N, J> {
    pub(super) fn new(heuristics: &'a J, table: &'a Table, meter: Meter, root: &N, earlier: &[u64]) -> Self {
        let mut path = Vec::with_capacity(earlier.len() + MAX_PLY + 1);
        path.extend(earlier.iter().chain([&root.key()]));
        let (order, lines) = (Order::new(heuristics.tuning()), vec![ArrayVec::new(); MAX_PLY + 1]);
        Self { heuristics, table, claims: None, meter, may_stop: false, root_side: root.side(), path, order, lines }
    }

    /// Whether the search is over, so that values returned since mean nothing.
    #[inline]
    pub(super) fn stopped(&self) -> bool {
        self.may_stop && self.meter.is_spent()
    }

    /// What best follows the root action that was last searched with an open window.
    pub(super) fn continuation(&self) -> &[N::Move] {
        &self.lines[1]
    }

    /// The value of `action` for the side that plays it: a scout's look first, unless it ranks first.
    #[inline]
    pub(super) fn try_action(
        &mut self,
        node: &N,
        action: N::Move,
        context: NodeContext,
        window: Window,
        rank: Rank,
    ) -> i32 {
        fastest(
            #[inline(always)]
            || self.try_here(node, action, context, window, rank),
        )
    }

    #[inline(always)]
    fn try_here(&mut self, node: &N, action: N::Move, context: NodeContext, window: Window, rank: Rank) -> i32 {
        let child = node.play(action);
        let depth = context.depth - self.heuristics.cost(node, action);
        if depth > 0 {
            self.table.prefetch(child.key());
        }
        self.meter.spend(1);
        let scout = Window::above(window.alpha);
        let mut look = if rank.before > 0 && depth > 0 {
            (depth - self.heuristics.reduction(node, action, context, rank).clamp(0, depth), scout)
        } else {
            (depth, window)
        };
        // A look that beats alpha is taken again at full depth, and then with the full window.
        loop {
            let value = self.descend(node, &child, look.0, context.ply, look.1);
            look = match look {
                _ if value <= window.alpha => return value,
                (shortened, _) if shortened < depth => (depth, scout),
                (_, narrowed) if narrowed.beta < window.beta => (depth, window),
                _ => return value,
            };
        }
    }

    /// The value of `child` for the side of its parent `node`, which lies at `ply`.
    #[inline(always)]
    fn descend(&mut self, node: &N, child: &N, depth: i32, ply: usize, window: Window) -> i32 {
        let context = NodeContext { depth, ply: ply + 1, principal: window.is_open() };
        let (sign, window) = if child.side() == node.side() {
            (1, window)
        } else {
            (-1, Window { alpha: -window.beta, beta: -window.alpha })
        };
        self.lines[context.ply].clear();
        let soonest_win = WIN - context.ply as i32 - 1;
        sign * match self.settled(child, context.ply) {
            Some(value) => value,
            // A game that is not over here cannot be won sooner than one that is already known to be.
            None if window.alpha >= soonest_win => soonest_win,
            None if window.beta <= -soonest_win => -soonest_win,
            None if depth <= 0 => self.quiesce(child, context, window),
            None => self.search(child, context, window),
        }
    }

    /// The value of a node that has no future to search.
    #[inline(always)]
    fn settled(&self, node: &N, ply: usize) -> Option<i32> {
        let recurs = || self.path.iter().rev().take(node.reversible()).any(|&key| key == node.key());
        match node.verdict().or_else(|| recurs().then_some(Verdict::Draw)) {
            Some(Verdict::Win) => Some(WIN - ply as i32),
            Some(Verdict::Loss) => Some(ply as i32 - WIN),
            Some(Verdict::Draw) if node.side() == self.root_side => Some(-self.heuristics.contempt()),
            Some(Verdict::Draw) => Some(self.heuristics.contempt()),
            None => (ply >= MAX_PLY).then(|| self.evaluate(node)),
        }
    }

    #[inline(always)]
    fn evaluate(&self, node: &N) -> i32 {
        self.heuristics.evaluate(node).clamp(-MAX_POINTS, MAX_POINTS)
    }

    #[inline(never)]
    fn search(&mut self, node: &N, context: NodeContext, window: Window) -> i32 {
        fastest(
            #[inline(always)]
            || self.search_here(node, context, window),
        )
    }

    #[inline(always)]
    fn search_here(&mut self, node: &N, context: NodeContext, window: Window) -> i32 {
        // Only a node whose exact value is not wanted, and that is not about a forced win, may be cut by a guess.
        // Making it first gives the table's bucket time to arrive.
        let estimate = if context.principal || is_decided(window.beta) { None } else { Some(self.evaluate(node)) };
        let key = node.key();
        let known = self.table.probe(key);
        if let Some(entry) = known.filter(|entry| !context.principal && entry.depth >= context.depth) {
            let value = shift(entry.value, -(context.ply as i32));
            let wrong_way = if value >= window.beta { Bound::AtMost } else { Bound::AtLeast };
            if entry.bound != wrong_way {
                return value;
            }
        }
        self.path.push(key);
        let hint = known.and_then(|entry| entry.code);
        let value = if let Some(value) = estimate.and_then(|estimate| self.prune(node, context, window, estimate)) {
            value
        } else {
            let progress = self.try_all(node, context, window, hint.map(N::Move::from_code));
            let bound = match progress.best {
                Some(_) if progress.value >= window.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
                None => Bound::AtMost,
            };
            if progress.tried > 0 && !self.stopped() {
                let (code, value) = (progress.best.map(Move::code).or(hint), shift(progress.value, context.ply as i32));
                self.table.store(key, Transposition { code, value, depth: context.depth, bound });
            }
            progress.value
        };
        self.path.pop();
        value
    }

    /// A value at or above beta, if the node is so good that its actions need no search.
    #[inline(always)]
    fn prune(&mut self, node: &N, context: NodeContext, window: Window, estimate: i32) -> Option<i32> {
        if estimate < window.beta {
            return None;
        }
        if let Some(lead) = self.heuristics.safe_lead(node, context).filter(|lead| estimate - lead >= window.beta) {
            return Some(estimate - lead);
        }
        let (child, saving) = self.heuristics.null_move(node, context)?;
        let value = self.descend(node, &child, context.depth - saving.max(1), context.ply, window);
        (value >= window.beta).then_some(value.min(MAX_POINTS))
    }

    /// Tries the table's `hint` before any list is made, since it often ends the node, and then the candidates.
    #[inline(always)]
    fn try_all(&mut self, node: &N, context: NodeContext, window: Window, hint: Option<N::Move>) -> Progress<N::Move> {
        let mut progress = Progress { window, value: -INFINITE, best: None, tried: 0 };
        let start = self.order.top();
        let mut next = start;
        let mut done = hint.is_some_and(|action| self.step(node, action, context, &mut progress));
        if !done {
            let order = &mut self.order;
            self.heuristics
                .candidates(node, context, &mut |action, rank| order.push(node.side(), context.ply, action, rank));
        }
        let mut highest = i32::MIN;
        let mut share = Share::new(self.claims.filter(|_| context.depth >= SHARED_DEPTH), node.key(), progress.tried);
        while !done {
            let likeliest = |before| loop {
                let (action, order) = self.order.select::<N::Move>(next)?;
                highest = highest.max(order);
                let gap = highest - order;
                // While every action tried loses by force, none may be skipped: that would claim a loss without proof.
                if progress.value >= -MAX_POINTS && self.heuristics.is_too_late(node, context, Rank { before, gap }) {
                    return None;
                }
                next += 1;
                if hint != Some(action) {
                    return Some((action, gap));
                }
            };
            let Some((action, rank)) = share.next(likeliest) else { break };
            done = self.step_ranked(rank, node, action, context, &mut progress);
        }
        if !done && progress.tried > 0 && progress.value < -MAX_POINTS {
            self.try_last_resorts(node, context, &mut progress);
        }
        if let Some(action) = progress.best.filter(|_| progress.value >= window.beta) {
            self.order.reward(node.side(), context.ply, context.depth, action, start..next);
        }
        self.order.drop_from(start);
        if progress.tried == 0 {
            progress.value = self.evaluate(node);
        }
        progress
    }

    /// Goes on through every legal action for as long as the node seems lost by force.
    #[inline(never)]
    fn try_last_resorts(&mut self, node: &N, context: NodeContext, progress: &mut Progress<N::Move>) {
        let (start, order) = (self.order.top(), &mut self.order);
        self.heuristics.last_resorts(node, &mut |action| order.push(node.side(), context.ply, action, 0));
        if self.order.top() > start && !context.principal && progress.window.alpha >= -MAX_POINTS {
            // A scout asks only whether the node beats alpha, so it may drop the claim instead of proving it.
            progress.value = progress.window.alpha;
            self.order.drop_from(start);
        }
        for next in start..self.order.top() {
            // The first iteration cannot be stopped, but it can go without a proof that the budget has no room for.
            if self.meter.is_spent() {
                progress.value = self.evaluate(node);
                break;
            }
            let action = self.order.get(next);
            if self.step(node, action, context, progress) || progress.value >= -MAX_POINTS {
                break;
            }
        }
        self.order.drop_from(start);
    }

    /// Searches one action into `progress`, and returns whether the node is done.
    #[inline]
    fn step(&mut self, node: &N, action: N::Move, context: NodeContext, progress: &mut Progress<N::Move>) -> bool {
        self.step_ranked(Rank { before: progress.tried, gap: 0 }, node, action, context, progress)
    }

    /// Likewise for an action of this `rank`, whether or not those before it have been searched.
    #[inline]
    fn step_ranked(
        &mut self,
        rank: Rank,
        node: &N,
        action: N::Move,
        context: NodeContext,
        progress: &mut Progress<N::Move>,
    ) -> bool {
        let value = self.try_action(node, action, context, progress.window, rank);
        progress.tried += 1;
        progress.value = progress.value.max(value);
        if value > progress.window.alpha {
            (progress.window.alpha, progress.best) = (value, Some(action));
            if context.principal {
                let (own, below) = self.lines.split_at_mut(context.ply + 1);
                own[context.ply].clear();
                own[context.ply].extend([action].into_iter().chain(below[0].iter().copied()));
            }
        }
        value >= progress.window.beta || self.stopped()
    }

    #[inline(always)]
    fn quiesce(&mut self, node: &N, context: NodeContext, window: Window) -> i32 {
        let value = if self.heuristics.may_rest(node, context) { self.evaluate(node) } else { -INFINITE };
        if value >= window.beta {
            return value;
        }
        let (start, order) = (self.order.top(), &mut self.order);
        self.heuristics.forcing(node, context, &mut |action, rank| order.push(node.side(), context.ply, action, rank));
        match (self.order.top() > start, value) {
            (true, _) => self.try_forcing(node, context, window, value, start),
            (false, value) if value == -INFINITE => self.evaluate(node),
            (false, value) => value,
        }
    }

    #[inline(never)]
    fn try_forcing(&mut self, node: &N, context: NodeContext, window: Window, value: i32, start: usize) -> i32 {
        let window = Window { alpha: window.alpha.max(value), ..window };
        let mut progress = Progress { window, value, best: None, tried: 0 };
        self.path.push(node.key());
        let mut done = false;
        while !done && let Some((action, _)) = self.order.select(start + progress.tried) {
            done = self.step(node, action, context, &mut progress);
        }
        if !done && progress.value < -MAX_POINTS {
            self.try_last_resorts(node, context, &mut progress);
        }
        self.path.pop();
        self.order.drop_from(start);
        progress.value
    }
}
