//! The eight levels.

use parlour_search::Limits;

/// A bot's strength, from 1 (for a child) to 8 (the best that we can do).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const TOP: Self = Self(8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in a table of levels, from 0.
    #[doc(hidden)]
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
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

/// By how much a level misjudges the position with this `hash`: up to `blur` either way, and always the same.
#[inline]
pub(crate) fn misjudgement(hash: u64, blur: i32) -> i32 {
    let fraction = (hash >> 48) as i32;
    ((fraction * (2 * blur + 1)) >> 16) - blur
}
