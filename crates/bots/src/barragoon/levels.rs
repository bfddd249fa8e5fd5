//! What sets the eight levels apart: how far and how clearly each sees.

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

const SKILLS: [Skill; 8] = [
    Skill { nodes: 100, depth: Some(1), is_naive: true, blur: 170, has_learned: false },
    Skill { nodes: 300, depth: Some(2), is_naive: true, blur: 105, has_learned: false },
    Skill { nodes: 600, depth: Some(1), is_naive: false, blur: 95, has_learned: false },
    Skill { nodes: 800, depth: None, is_naive: false, blur: 75, has_learned: false },
    Skill { nodes: 2_500, depth: None, is_naive: false, blur: 43, has_learned: false },
    Skill { nodes: 8_000, depth: None, is_naive: false, blur: 20, has_learned: false },
    Skill { nodes: 30_000, depth: None, is_naive: false, blur: 10, has_learned: true },
    Skill { nodes: 1_000_000, depth: None, is_naive: false, blur: 0, has_learned: true },
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
