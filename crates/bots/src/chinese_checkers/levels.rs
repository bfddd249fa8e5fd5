//! What sets the eight levels apart. Weak ones overlook long chains and misjudge a little; none plays at random.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its own budget.
    pub(super) nodes: u64,
    /// Its chance of noticing that a chain of its own goes on after a jump, unless it notices every move.
    pub(super) follows: Option<f32>,
    /// The most by which it misjudges a position, in hundredths of a move.
    pub(super) blur: i32,
    /// It plans its way home once nobody is in its way and no more than this many holes are left to fill.
    pub(super) plans_from: usize,
    /// Whether with two seats it has the network's help.
    pub(super) has_learned: bool,
}

const SKILLS: [Skill; 8] = [
    Skill { nodes: 1, follows: Some(0.15), blur: 90, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.42), blur: 80, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.72), blur: 55, plans_from: 3, has_learned: false },
    Skill { nodes: 1, follows: None, blur: 25, plans_from: 4, has_learned: false },
    Skill { nodes: 400, follows: None, blur: 27, plans_from: 6, has_learned: false },
    Skill { nodes: 4_000, follows: None, blur: 13, plans_from: 10, has_learned: false },
    Skill { nodes: 20_000, follows: None, blur: 10, plans_from: 10, has_learned: true },
    Skill { nodes: 1_500_000, follows: None, blur: 2, plans_from: 10, has_learned: true },
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
