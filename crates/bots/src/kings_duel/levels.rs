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
    /// How many turns it plays out, the present one included.
    pub turns: u32,
    /// Whether it remembers what it saw of the other hands, and plays jokers out of turn.
    pub attentive: bool,
}

const fn skill(nodes: u64, breadth: usize, distraction: f32, turns: u32, attentive: bool) -> Skill {
    Skill { nodes, breadth, distraction, turns, attentive }
}

const SKILLS: [Skill; 8] = [
    skill(12, 2, 10.0, 1, false),
    skill(24, 3, 6.0, 1, false),
    skill(48, 4, 3.5, 1, false),
    skill(100, 5, 2.0, 1, false),
    skill(300, 8, 1.0, 1, true),
    skill(1_500, 12, 0.0, 1, true),
    skill(15_000, 24, 0.0, 1, true),
    skill(400_000, 40, 0.0, 2, true),
];

impl Skill {
    pub fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
