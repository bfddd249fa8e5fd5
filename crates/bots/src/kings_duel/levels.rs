//! What sets the eight levels apart: how much each notices and remembers.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// Its own budget.
    pub(super) nodes: u64,
    /// How many actions it notices.
    pub(super) breadth: usize,
    /// How much chance, rather than judgement, decides which ones those are.
    pub(super) distraction: f32,
    /// Whether it remembers what it saw of the other hands, and plays jokers out of turn.
    pub(super) is_attentive: bool,
}

const SKILLS: [Skill; 8] = [
    Skill { nodes: 12, breadth: 2, distraction: 10.0, is_attentive: false },
    Skill { nodes: 12, breadth: 2, distraction: 8.4, is_attentive: false },
    Skill { nodes: 16, breadth: 3, distraction: 9.3, is_attentive: false },
    Skill { nodes: 24, breadth: 3, distraction: 7.0, is_attentive: false },
    Skill { nodes: 48, breadth: 4, distraction: 5.5, is_attentive: false },
    Skill { nodes: 100, breadth: 5, distraction: 2.2, is_attentive: false },
    Skill { nodes: 400, breadth: 8, distraction: 1.0, is_attentive: true },
    Skill { nodes: 400_000, breadth: 40, distraction: 0.0, is_attentive: true },
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[level.index()]
    }
}
