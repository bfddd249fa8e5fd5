//! How long a search may run, and the meter that holds it to that.

use std::time::Duration;

use crate::Instant;
use crate::Stop;

/// What is on a seat's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time added once a turn.
    pub increment: Duration,
}

impl Clock {
    /// The time that one action may take, leaving enough for the rest of the game.
    pub fn allowance(self) -> Duration {
        (self.remaining / 30 + self.increment / 2).min(self.remaining / 3)
    }

    /// The soft limit: no new depth is begun after it. It is later if the best action changed at the last depth.
    pub(crate) fn soft_limit(self, has_changed: bool) -> Duration {
        self.allowance() / 10 * if has_changed { 10 } else { 6 }
    }
}

/// The bounds of one search; it ends at the first that it meets. The default has none.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// Actions applied. A search on one thread bounded by nodes or depth alone repeats exactly.
    pub nodes: Option<u64>,
    /// Time for this action.
    pub time: Option<Duration>,
    /// Actions looked ahead, where the search has a depth.
    pub depth: Option<u32>,
    /// The seat's clock.
    pub clock: Option<Clock>,
    /// The caller's switch.
    pub stop: Stop,
}

impl Limits {
    /// At most `nodes` nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// At most `time`.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// At most `depth` actions ahead.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// These limits with another bound on nodes, or none.
    #[must_use]
    pub fn with_nodes(self, nodes: impl Into<Option<u64>>) -> Self {
        Self { nodes: nodes.into(), ..self }
    }

    /// These limits with another time, or none.
    #[must_use]
    pub fn with_time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), ..self }
    }

    /// These limits with another depth, or none.
    #[must_use]
    pub fn with_depth(self, depth: impl Into<Option<u32>>) -> Self {
        Self { depth: depth.into(), ..self }
    }

    /// These limits with another clock, or none.
    #[must_use]
    pub fn with_clock(self, clock: impl Into<Option<Clock>>) -> Self {
        Self { clock: clock.into(), ..self }
    }

    /// These limits with another switch.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// These limits, with at most `nodes` nodes as well.
    #[must_use]
    #[doc(hidden)]
    pub fn capped(&self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self.clone() }
    }

    /// The limits of each of `threads` that share out the nodes.
    pub(crate) fn for_one_of(&self, threads: usize) -> Self {
        Self { nodes: self.nodes.map(|nodes| nodes / threads as u64), ..self.clone() }
    }

    /// The time that the search may take, by its budget and its clock.
    pub fn allowance(&self) -> Option<Duration> {
        self.time.into_iter().chain(self.clock.map(Clock::allowance)).min()
    }

    /// The most time for a search that keeps a soft limit: under a clock it may run on past its allowance, to finish
    /// a depth.
    #[doc(hidden)]
    pub fn hard_limit(&self) -> Option<Duration> {
        let by_clock = self.clock.map(|clock| clock.allowance().saturating_mul(2).min(clock.remaining / 3));
        self.time.into_iter().chain(by_clock).min()
    }
}

/// Counts a search's nodes and says when it must end.
#[derive(Clone, Debug)]
pub struct Meter {
    started: Instant,
    /// How long the switch had been paused at the start.
    paused: Duration,
    allowance: Option<Duration>,
    stop: Stop,
    nodes: u64,
    most_nodes: u64,
    /// The count at which to look at the time and the switch again; 0 once the search must end.
    next_look: u64,
}

impl Meter {
    /// Reading the time costs as much as a node does, so it is read once in this many.
    const STRIDE: u64 = 256;

    /// Starts the meter now.
    pub fn new(limits: &Limits) -> Self {
        let most_nodes = limits.nodes.unwrap_or(u64::MAX);
        let (started, allowance, stop) = (Instant::now(), limits.allowance(), limits.stop.clone());
        Self {
            started,
            paused: stop.paused(),
            allowance,
            stop,
            nodes: 0,
            most_nodes,
            next_look: Self::STRIDE.min(most_nodes),
        }
    }

    /// Counts `nodes` more, and returns whether the search must end.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        self.nodes >= self.next_look && self.look()
    }

    /// Lowers the budget to at most `nodes` more.
    pub(crate) fn allow_only(&mut self, nodes: u64) {
        self.most_nodes = self.most_nodes.min(self.nodes + nodes);
        self.next_look = self.next_look.min(self.most_nodes);
    }

    #[cold]
    fn look(&mut self) -> bool {
        self.stop.give_way();
        let late = || self.allowance.is_some_and(|allowance| self.elapsed() >= allowance);
        let over = self.is_spent() || self.nodes >= self.most_nodes || self.stop.is_set() || late();
        self.next_look = if over { 0 } else { (self.nodes + Self::STRIDE).min(self.most_nodes) };
        over
    }

    /// Whether [`Meter::spend`] has said that the search must end.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.next_look == 0
    }

    /// The nodes counted.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time since the start, less any for which the search gave way to others.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.stop.paused().saturating_sub(self.paused))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gives_a_soft_limit_below_its_allowance_and_a_hard_one_that_leaves_two_thirds() {
        let ms = Duration::from_millis;
        let clock = Clock { remaining: ms(30_000), increment: ms(0) };
        let limits = Limits::default().with_clock(clock);
        assert_eq!((clock.soft_limit(false), clock.soft_limit(true)), (ms(600), ms(1_000)));
        assert_eq!(limits.hard_limit(), Some(ms(2_000)));
        assert_eq!(limits.clone().with_time(ms(50)).hard_limit(), Some(ms(50)));
        assert_eq!(limits.with_clock(Clock { remaining: ms(900), increment: ms(5_000) }).hard_limit(), Some(ms(300)));
    }
}
