//! What sets the levels apart: how far and how clearly each sees.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its own budget with the hand-written evaluation.
    pub(super) nodes: u64,
    /// The most turns that it looks ahead.
    pub(super) depth: Option<u32>,
    /// Whether it counts tiles and nothing else.
    pub(super) is_naive: bool,
    /// The most by which it misjudges a position, in hundredths of a tile.
    pub(super) blur: i32,
    /// If it uses a network wherever there is one, its budget then.
    pub(super) with_network: Option<u64>,
}

const SKILLS: [Skill; Level::COUNT] = [
    Skill { nodes: 100, depth: Some(1), is_naive: true, blur: 170, with_network: None }, // 1
    Skill { nodes: 100, depth: Some(1), is_naive: true, blur: 85, with_network: None },
    Skill { nodes: 100, depth: Some(2), is_naive: true, blur: 230, with_network: None },
    Skill { nodes: 130, depth: Some(2), is_naive: true, blur: 175, with_network: None },
    Skill { nodes: 300, depth: Some(2), is_naive: true, blur: 105, with_network: None }, // 2
    Skill { nodes: 300, depth: Some(2), is_naive: true, blur: 45, with_network: None },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 175, with_network: None },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 130, with_network: None },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 95, with_network: None }, // 3
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 75, with_network: None },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 110, with_network: None },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 90, with_network: None },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 75, with_network: None }, // 4
    Skill { nodes: 1_100, depth: None, is_naive: false, blur: 66, with_network: None },
    Skill { nodes: 1_400, depth: None, is_naive: false, blur: 58, with_network: None },
    Skill { nodes: 1_900, depth: None, is_naive: false, blur: 50, with_network: None },
    Skill { nodes: 2_500, depth: None, is_naive: false, blur: 43, with_network: None }, // 5
    Skill { nodes: 3_300, depth: None, is_naive: false, blur: 37, with_network: None },
    Skill { nodes: 4_500, depth: None, is_naive: false, blur: 31, with_network: None },
    Skill { nodes: 6_000, depth: None, is_naive: false, blur: 25, with_network: None },
    Skill { nodes: 8_000, depth: None, is_naive: false, blur: 20, with_network: None }, // 6
    Skill { nodes: 14_000, depth: None, is_naive: false, blur: 16, with_network: None },
    Skill { nodes: 18_000, depth: None, is_naive: false, blur: 15, with_network: Some(1_800) },
    Skill { nodes: 24_000, depth: None, is_naive: false, blur: 12, with_network: Some(3_400) },
    Skill { nodes: 30_000, depth: None, is_naive: false, blur: 10, with_network: Some(6_500) }, // 7
    Skill { nodes: 70_000, depth: None, is_naive: false, blur: 8, with_network: Some(15_000) },
    Skill { nodes: 170_000, depth: None, is_naive: false, blur: 5, with_network: Some(42_000) },
    Skill { nodes: 400_000, depth: None, is_naive: false, blur: 3, with_network: Some(135_000) },
    Skill { nodes: 1_000_000, depth: None, is_naive: false, blur: 0, with_network: Some(600_000) }, // 8
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }

    pub(super) fn budget(self, has_network: bool) -> u64 {
        self.with_network.filter(|_| has_network).unwrap_or(self.nodes)
    }
}
