//! What sets the levels apart. Weak ones overlook long chains and misjudge a little; none plays at random.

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

const SKILLS: [Skill; Level::COUNT] = [
    Skill { nodes: 1, follows: Some(0.15), blur: 90, plans_from: 2, has_learned: false }, // 1
    Skill { nodes: 1, follows: Some(0.22), blur: 87, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.29), blur: 85, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.35), blur: 82, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.42), blur: 80, plans_from: 2, has_learned: false }, // 2
    Skill { nodes: 1, follows: Some(0.5), blur: 74, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.57), blur: 68, plans_from: 2, has_learned: false },
    Skill { nodes: 1, follows: Some(0.65), blur: 61, plans_from: 3, has_learned: false },
    Skill { nodes: 1, follows: Some(0.72), blur: 55, plans_from: 3, has_learned: false }, // 3
    Skill { nodes: 1, follows: Some(0.8), blur: 48, plans_from: 3, has_learned: false },
    Skill { nodes: 1, follows: Some(0.88), blur: 41, plans_from: 3, has_learned: false },
    Skill { nodes: 1, follows: Some(0.95), blur: 33, plans_from: 4, has_learned: false },
    Skill { nodes: 1, follows: None, blur: 25, plans_from: 4, has_learned: false }, // 4
    Skill { nodes: 1, follows: None, blur: 12, plans_from: 4, has_learned: false },
    Skill { nodes: 400, follows: None, blur: 66, plans_from: 5, has_learned: false },
    Skill { nodes: 400, follows: None, blur: 45, plans_from: 5, has_learned: false },
    Skill { nodes: 400, follows: None, blur: 27, plans_from: 6, has_learned: false }, // 5
    Skill { nodes: 700, follows: None, blur: 23, plans_from: 7, has_learned: false },
    Skill { nodes: 1_300, follows: None, blur: 20, plans_from: 8, has_learned: false },
    Skill { nodes: 1_900, follows: None, blur: 17, plans_from: 9, has_learned: false },
    Skill { nodes: 4_000, follows: None, blur: 13, plans_from: 10, has_learned: false }, // 6
    Skill { nodes: 12_000, follows: None, blur: 10, plans_from: 10, has_learned: false },
    Skill { nodes: 3_200, follows: None, blur: 14, plans_from: 10, has_learned: true },
    Skill { nodes: 8_000, follows: None, blur: 11, plans_from: 10, has_learned: true },
    Skill { nodes: 20_000, follows: None, blur: 10, plans_from: 10, has_learned: true }, // 7
    Skill { nodes: 55_000, follows: None, blur: 8, plans_from: 10, has_learned: true },
    Skill { nodes: 160_000, follows: None, blur: 6, plans_from: 10, has_learned: true },
    Skill { nodes: 480_000, follows: None, blur: 4, plans_from: 10, has_learned: true },
    Skill { nodes: 1_500_000, follows: None, blur: 2, plans_from: 10, has_learned: true }, // 8
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
