//! How far each level sees.

use crate::Level;

/// A level's budget and its blind spots.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub nodes: u64,
    /// How many actions it notices.
    pub breadth: usize,
    /// How much chance, rather than judgement, decides which ones those are.
    pub distraction: f32,
    /// Whether it remembers what it saw of the other hands, and plays jokers out of turn.
    pub attentive: bool,
}

const fn skill(nodes: u64, breadth: usize, distraction: f32, attentive: bool) -> Skill {
    Skill { nodes, breadth, distraction, attentive }
}

const SKILLS: [Skill; 8] = [
    skill(12, 2, 10.0, false),
    skill(12, 2, 8.4, false),
    skill(16, 3, 9.3, false),
    skill(24, 3, 7.0, false),
    skill(48, 4, 5.5, false),
    skill(100, 5, 2.2, false),
    skill(400, 8, 1.0, true),
    skill(400_000, 40, 0.0, true),
];

impl Skill {
    pub fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
