//! The reasons that a move in Chinese Checkers can be worse than another, and their messages.

use parlour_chinese_checkers::{Action, Hole};
use parlour_core::{Message, Say, message};
use serde::{Serialize, Serializer};

/// A move, with what it achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stride {
    /// The move.
    #[serde(serialize_with = "notation")]
    pub action: Action,
    /// The rows that it gains towards the target; negative if it goes back.
    pub rows: i32,
    /// Its jumps: 0 for a step.
    pub jumps: usize,
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn notation<S: Serializer>(action: &Action, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(action)
}

/// Why a move is worse than another. A `rival` is a seat's name, and `could` is what the better move makes of `has`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's message says what its fields are")]
pub enum Reason {
    MissesFinish { piece: Hole },
    FinishesRival { rival: &'static str },
    AllowsFinish { rival: &'static str, finish: Stride },
    LastRound { has: u32, could: u32 },
    SlowerHome { has: usize, could: usize },
    GoesBack { has: i32, could: i32 },
    MissesLadder { has: i32, ladder: Stride },
    GainsLess { has: i32, could: i32 },
    ShufflesInTarget { piece: Hole },
    OpensLadder { rival: &'static str, ladder: Stride, could: i32 },
    LeavesLadder { rival: &'static str, ladder: Stride, could: i32 },
    BreaksLadder { ladder: Stride },
    MissesPreparation { has: i32, ladder: Stride },
    LeavesStraggler { piece: Hole, gap: i32 },
    NeglectsRear { piece: Hole, behind: i32 },
    Strays { hole: Hole },
    FallsBehind { steps: u32, moves: usize },
    LetsThrough { rival: &'static str, steps: u32, moves: usize },
    Outlook { played: u8, better: u8 },
}

impl Say for Reason {
    fn message(&self) -> Message {
        match *self {
            Self::MissesFinish { piece } => message!("chinese-checkers-reason-misses-finish", piece),
            Self::FinishesRival { rival } => message!("chinese-checkers-reason-finishes-rival", rival),
            Self::AllowsFinish { rival, finish } => {
                message!("chinese-checkers-reason-allows-finish", rival, action = finish.action)
            }
            Self::LastRound { has, could } => message!("chinese-checkers-reason-last-round", has, could),
            Self::SlowerHome { has, could } => message!("chinese-checkers-reason-slower-home", has, could),
            Self::GoesBack { has, could } => message!("chinese-checkers-reason-goes-back", has = has.abs(), could),
            Self::MissesLadder { has, ladder } => message!(
                "chinese-checkers-reason-misses-ladder",
                has = has.abs(),
                jumps = ladder.jumps,
                rows = ladder.rows
            ),
            Self::GainsLess { has, could } => message!("chinese-checkers-reason-gains-less", has = has.abs(), could),
            Self::ShufflesInTarget { piece } => message!("chinese-checkers-reason-shuffles-in-target", piece),
            Self::OpensLadder { rival, ladder, could } => message!(
                "chinese-checkers-reason-opens-ladder",
                rival,
                action = ladder.action,
                rows = ladder.rows.abs(),
                could
            ),
            Self::LeavesLadder { rival, ladder, could } => message!(
                "chinese-checkers-reason-leaves-ladder",
                rival,
                rows = ladder.rows.abs(),
                action = ladder.action,
                could
            ),
            Self::BreaksLadder { ladder } => {
                message!("chinese-checkers-reason-breaks-ladder", action = ladder.action, rows = ladder.rows.abs())
            }
            Self::MissesPreparation { has, ladder } => message!(
                "chinese-checkers-reason-misses-preparation",
                has = has.abs(),
                action = ladder.action,
                rows = ladder.rows
            ),
            Self::LeavesStraggler { piece, gap } => {
                message!("chinese-checkers-reason-leaves-straggler", piece, gap = gap.abs())
            }
            Self::NeglectsRear { piece, behind } => {
                message!("chinese-checkers-reason-neglects-rear", piece, behind = behind.abs())
            }
            Self::Strays { hole } => message!("chinese-checkers-reason-strays", hole),
            Self::FallsBehind { steps, moves } => message!("chinese-checkers-reason-falls-behind", moves, steps),
            Self::LetsThrough { rival, steps, moves } => {
                message!("chinese-checkers-reason-lets-through", rival, moves, steps)
            }
            Self::Outlook { played, better } => message!("chinese-checkers-reason-outlook", played, better),
        }
    }
}
