//! What sets the eight levels apart. Weak ones overlook long chains and misjudge a little; none plays at random.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// Its own budget.
    pub(super) nodes: u64,
    /// The most jumps in a chain of its own that it notices, unless it notices all.
    pub(super) longest_chain: Option<usize>,
    /// The most by which it misjudges a position, in hundredths of a move.
    pub(super) blur: i32,
    /// It plans its way home once nobody is in its way and no more than this many holes are left to fill.
    pub(super) plans_from: usize,
    /// Whether with two seats it has the network's help.
    pub(super) has_learned: bool,
}

const STYLES: [Style; 8] = [
    Style { nodes: 1, longest_chain: Some(1), blur: 90, plans_from: 2, has_learned: false },
    Style { nodes: 1, longest_chain: Some(2), blur: 70, plans_from: 2, has_learned: false },
    Style { nodes: 1, longest_chain: Some(3), blur: 45, plans_from: 3, has_learned: false },
    Style { nodes: 1, longest_chain: None, blur: 20, plans_from: 4, has_learned: false },
    Style { nodes: 1_000, longest_chain: None, blur: 20, plans_from: 6, has_learned: false },
    Style { nodes: 10_000, longest_chain: None, blur: 10, plans_from: 10, has_learned: false },
    Style { nodes: 200_000, longest_chain: None, blur: 5, plans_from: 10, has_learned: true },
    Style { nodes: 4_000_000, longest_chain: None, blur: 2, plans_from: 10, has_learned: true },
];

impl Style {
    pub(super) fn of(level: Level) -> Self {
        STYLES[level.index()]
    }
}
