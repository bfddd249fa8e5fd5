//! The levels.

use std::fmt;

use parlour_search::Limits;

/// A bot's strength, in quarters from 1 (for a child) to 8 (the best that we can do). It displays as `3` or `3.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    /// The quarters above level 1.
    step: u8,
}

impl Level {
    /// Full strength.
    pub const TOP: Self = Self { step: 28 };
    /// How many there are.
    pub(crate) const COUNT: usize = Self::TOP.step as usize + 1;

    /// The whole level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::at(number.into())
    }

    /// The level with this number, such as 3.25, if there is one.
    pub fn at(number: f64) -> Option<Self> {
        Self::all().find(|level| level.exactly().total_cmp(&number).is_eq())
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::TOP.step).map(|step| Self { step })
    }

    /// Its number from 1, without its quarters.
    pub fn number(self) -> u8 {
        1 + self.step / 4
    }

    /// Whether it has no quarters.
    pub fn is_whole(self) -> bool {
        self.step.is_multiple_of(4)
    }

    fn exactly(self) -> f64 {
        1.0 + f64::from(self.step) / 4.0
    }

    /// Its place in a table of all levels, from 0.
    pub(crate) fn index(self) -> usize {
        self.step.into()
    }

    /// The limits that this level searches under, given its own budget of `nodes` and what was `asked`.
    ///
    /// A budget that was asked for replaces the top level's own, and only caps a lower level's.
    #[doc(hidden)]
    pub fn limits(self, nodes: u64, asked: &Limits) -> Limits {
        let has_budget = asked.nodes.is_some() || asked.time.is_some() || asked.depth.is_some();
        if has_budget && self == Self::TOP { asked.clone() } else { asked.capped(nodes) }
    }

    /// As [`Level::limits`], for a search that a depth alone would never end.
    pub(crate) fn finite_limits(self, nodes: u64, asked: &Limits) -> Limits {
        let limits = self.limits(nodes, asked);
        if limits.nodes.is_none() && limits.time.is_none() { limits.capped(nodes) } else { limits }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exactly().fmt(f)
    }
}

/// By how much a level misjudges the position with this `hash`: up to `blur` either way, and always the same.
#[inline]
pub(crate) fn misjudgement(hash: u64, blur: i32) -> i32 {
    let fraction = (hash >> 48) as i32;
    ((fraction * (2 * blur + 1)) >> 16) - blur
}
