//! What sets the eight levels apart: how far each has come from a beginner's habits. Only the top one searches.

use crate::Level;

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The share of its opinions that are the policy's. The rest are a beginner's.
    pub(super) insight: f32,
    /// Whether it remembers what it saw of the other hands, and plays jokers out of turn.
    pub(super) is_attentive: bool,
}

const SKILLS: [Skill; 8] = [
    Skill { insight: 0.0, is_attentive: false },
    Skill { insight: 0.03, is_attentive: false },
    Skill { insight: 0.052, is_attentive: false },
    Skill { insight: 0.077, is_attentive: false },
    Skill { insight: 0.11, is_attentive: false },
    Skill { insight: 0.16, is_attentive: false },
    Skill { insight: 0.26, is_attentive: true },
    Skill { insight: 1.0, is_attentive: true },
];

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        SKILLS[usize::from(level.number() - 1)]
    }
}
