//! Why an action is refused.

use parlour_core::{Message, Say, message};

use crate::Hole;

/// Why an action cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each refusal's message documents it")]
#[error("{}", self.message())]
pub enum Refusal {
    Unreadable,
    NoSuchHole(String),
    GameOver,
    NeedlessPass,
    NoPiece(Hole),
    NotYours { hole: Hole, owner: &'static str, mover: &'static str },
    BackAtStart,
    Taken(Hole),
    TargetLock,
    ClosedCorner(Hole),
    ThroughClosedCorner(Hole),
    StepInChain { from: Hole, to: Hole },
    NothingToJump { from: Hole, over: Hole, to: Hole },
    NotAJump { from: Hole, to: Hole },
    LongJump { from: Hole, to: Hole },
    LineBlocked { from: Hole, to: Hole },
    Unreachable { from: Hole, to: Hole },
}

impl Say for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable => message!("chinese-checkers-unreadable"),
            Self::NoSuchHole(name) => no_such_hole(name),
            Self::GameOver => message!("game-over"),
            Self::NeedlessPass => message!("chinese-checkers-needless-pass"),
            Self::NoPiece(hole) => message!("chinese-checkers-no-piece", hole),
            Self::NotYours { hole, owner, mover } => message!("chinese-checkers-not-yours", hole, owner, mover),
            Self::BackAtStart => message!("chinese-checkers-back-at-start"),
            Self::Taken(hole) => message!("chinese-checkers-taken", hole),
            Self::TargetLock => message!("chinese-checkers-target-lock"),
            Self::ClosedCorner(hole) => message!("chinese-checkers-closed-corner", hole),
            Self::ThroughClosedCorner(hole) => message!("chinese-checkers-through-closed-corner", hole),
            Self::StepInChain { from, to } => message!("chinese-checkers-step-in-chain", from, to),
            Self::NothingToJump { from, over, to } => message!("chinese-checkers-nothing-to-jump", from, over, to),
            Self::NotAJump { from, to } => message!("chinese-checkers-not-a-jump", from, to),
            Self::LongJump { from, to } => message!("chinese-checkers-long-jump", from, to),
            Self::LineBlocked { from, to } => message!("chinese-checkers-line-blocked", from, to),
            Self::Unreachable { from, to } => message!("chinese-checkers-unreachable", from, to),
        }
    }
}

/// Says what is wrong with the name of a hole that does not exist.
pub(crate) fn no_such_hole(name: &str) -> Message {
    let row: Vec<Hole> = name.chars().take(1).flat_map(Hole::in_row).collect();
    match row[..] {
        [] => message!("chinese-checkers-no-such-row", name),
        [only] => message!("chinese-checkers-no-such-hole-at-tip", name, row = only.row(), only),
        [first, .., last] => message!("chinese-checkers-no-such-hole", name, row = first.row(), first, last),
    }
}
