//! What sets the levels apart: how far and how clearly each sees.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its own budget.
    pub(super) nodes: u64,
    /// The most turns that it looks ahead.
    pub(super) depth: Option<u32>,
    /// Whether it counts tiles and nothing else.
    pub(super) is_naive: bool,
    /// The most by which it misjudges a position, in hundredths of a tile.
    pub(super) blur: i32,
    /// Whether it has the network's help.
    pub(super) has_learned: bool,
}

const SKILLS: [Skill; Level::COUNT] = [
    Skill { nodes: 100, depth: Some(1), is_naive: true, blur: 170, has_learned: false }, // 1
    Skill { nodes: 100, depth: Some(1), is_naive: true, blur: 85, has_learned: false },
    Skill { nodes: 100, depth: Some(2), is_naive: true, blur: 230, has_learned: false },
    Skill { nodes: 130, depth: Some(2), is_naive: true, blur: 175, has_learned: false },
    Skill { nodes: 300, depth: Some(2), is_naive: true, blur: 105, has_learned: false }, // 2
    Skill { nodes: 300, depth: Some(2), is_naive: true, blur: 45, has_learned: false },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 175, has_learned: false },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 130, has_learned: false },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 95, has_learned: false }, // 3
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 75, has_learned: false },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 110, has_learned: false },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 90, has_learned: false },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 75, has_learned: false }, // 4
    Skill { nodes: 1_100, depth: None, is_naive: false, blur: 66, has_learned: false },
    Skill { nodes: 1_400, depth: None, is_naive: false, blur: 58, has_learned: false },
    Skill { nodes: 1_900, depth: None, is_naive: false, blur: 50, has_learned: false },
    Skill { nodes: 2_500, depth: None, is_naive: false, blur: 43, has_learned: false }, // 5
    Skill { nodes: 3_300, depth: None, is_naive: false, blur: 37, has_learned: false },
    Skill { nodes: 4_500, depth: None, is_naive: false, blur: 31, has_learned: false },
    Skill { nodes: 6_000, depth: None, is_naive: false, blur: 25, has_learned: false },
    Skill { nodes: 8_000, depth: None, is_naive: false, blur: 20, has_learned: false }, // 6
    Skill { nodes: 14_000, depth: None, is_naive: false, blur: 16, has_learned: false },
    Skill { nodes: 9_000, depth: None, is_naive: false, blur: 15, has_learned: true },
    Skill { nodes: 16_000, depth: None, is_naive: false, blur: 12, has_learned: true },
    Skill { nodes: 30_000, depth: None, is_naive: false, blur: 10, has_learned: true }, // 7
    Skill { nodes: 70_000, depth: None, is_naive: false, blur: 8, has_learned: true },
    Skill { nodes: 170_000, depth: None, is_naive: false, blur: 5, has_learned: true },
    Skill { nodes: 400_000, depth: None, is_naive: false, blur: 3, has_learned: true },
    Skill { nodes: 1_000_000, depth: None, is_naive: false, blur: 0, has_learned: true }, // 8
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
