//! What sets the levels apart. Weak ones overlook long chains and misjudge a little; none plays at random.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its own budget with the hand-written evaluation.
    pub(super) nodes: u64,
    /// Its chance of noticing that a chain of its own goes on after a jump, unless it notices every move.
    pub(super) follows: Option<f32>,
    /// The most by which it misjudges a position, in hundredths of a move.
    pub(super) blur: i32,
    /// It plans its way home once nobody is in its way and no more than this many holes are left to fill.
    pub(super) plans_from: usize,
    /// If it uses a network wherever there is one, its budget then.
    pub(super) with_network: Option<u64>,
}

const SKILLS: [Skill; Level::COUNT] = [
    Skill { nodes: 1, follows: Some(0.15), blur: 90, plans_from: 2, with_network: None }, // 1
    Skill { nodes: 1, follows: Some(0.22), blur: 87, plans_from: 2, with_network: None },
    Skill { nodes: 1, follows: Some(0.29), blur: 85, plans_from: 2, with_network: None },
    Skill { nodes: 1, follows: Some(0.35), blur: 82, plans_from: 2, with_network: None },
    Skill { nodes: 1, follows: Some(0.42), blur: 80, plans_from: 2, with_network: None }, // 2
    Skill { nodes: 1, follows: Some(0.5), blur: 74, plans_from: 2, with_network: None },
    Skill { nodes: 1, follows: Some(0.57), blur: 68, plans_from: 2, with_network: None },
    Skill { nodes: 1, follows: Some(0.65), blur: 61, plans_from: 3, with_network: None },
    Skill { nodes: 1, follows: Some(0.72), blur: 55, plans_from: 3, with_network: None }, // 3
    Skill { nodes: 1, follows: Some(0.8), blur: 48, plans_from: 3, with_network: None },
    Skill { nodes: 1, follows: Some(0.88), blur: 41, plans_from: 3, with_network: None },
    Skill { nodes: 1, follows: Some(0.95), blur: 33, plans_from: 4, with_network: None },
    Skill { nodes: 1, follows: None, blur: 25, plans_from: 4, with_network: None }, // 4
    Skill { nodes: 1, follows: None, blur: 12, plans_from: 4, with_network: None },
    Skill { nodes: 400, follows: None, blur: 66, plans_from: 5, with_network: None },
    Skill { nodes: 400, follows: None, blur: 45, plans_from: 5, with_network: None },
    Skill { nodes: 400, follows: None, blur: 27, plans_from: 6, with_network: None }, // 5
    Skill { nodes: 700, follows: None, blur: 23, plans_from: 7, with_network: None },
    Skill { nodes: 1_300, follows: None, blur: 20, plans_from: 8, with_network: None },
    Skill { nodes: 1_900, follows: None, blur: 17, plans_from: 9, with_network: None },
    Skill { nodes: 4_000, follows: None, blur: 13, plans_from: 10, with_network: None }, // 6
    Skill { nodes: 9_000, follows: None, blur: 11, plans_from: 10, with_network: None },
    Skill { nodes: 12_000, follows: None, blur: 14, plans_from: 10, with_network: Some(800) },
    Skill { nodes: 16_000, follows: None, blur: 11, plans_from: 10, with_network: Some(2_000) },
    Skill { nodes: 22_000, follows: None, blur: 10, plans_from: 10, with_network: Some(5_000) }, // 7
    Skill { nodes: 55_000, follows: None, blur: 8, plans_from: 10, with_network: Some(14_000) },
    Skill { nodes: 160_000, follows: None, blur: 6, plans_from: 10, with_network: Some(50_000) },
    Skill { nodes: 480_000, follows: None, blur: 4, plans_from: 10, with_network: Some(220_000) },
    Skill { nodes: 1_500_000, follows: None, blur: 2, plans_from: 10, with_network: Some(1_200_000) }, // 8
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }

    pub(super) fn budget(self, has_network: bool) -> u64 {
        self.with_network.filter(|_| has_network).unwrap_or(self.nodes)
    }
}
