//! The reasons that a move in Chinese Checkers can be worse than another, and their words.

use std::fmt;

use parlour_chinese_checkers::{Action, Hole};
use parlour_core::text::{capital, counted};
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
#[allow(missing_docs, reason = "each variant's sentence says what its fields are")]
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

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = |rows: i32| counted(rows.abs(), "row");
        f.write_str(&match *self {
            Self::MissesFinish { piece } => format!("This misses the finish: your piece on {piece} could fill your target at once."),
            Self::FinishesRival { rival } => format!("This fills the last hole of {}'s target.", capital(rival)),
            Self::AllowsFinish { rival, finish } => {
                format!("This lets {} finish with {}, which you could prevent.", capital(rival), finish.action)
            }
            Self::LastRound { has, could } => format!(
                "In the last round distance decides, and this leaves you {} to go where {could} would do.",
                counted(has, "step")
            ),
            Self::SlowerHome { has, could } => format!(
                "This takes the long way: the search gets you home in {} with it, and in {could} at best.",
                counted(has, "move")
            ),
            Self::GoesBack { has, could } => format!("This goes back {}, when you could gain {could}.", rows(has)),
            Self::MissesLadder { has, ladder } => format!(
                "This gains {}, when a ladder of {} would gain {}.",
                rows(has),
                counted(ladder.jumps, "jump"),
                ladder.rows
            ),
            Self::GainsLess { has, could } => format!("This gains {}, when you could gain {could}.", rows(has)),
            Self::ShufflesInTarget { piece } => {
                format!("This moves a piece that is home already, while the one on {piece} still has a way to go.")
            }
            Self::OpensLadder { rival, ladder, could } => format!(
                "This opens the way for {}: {} gains {}, when you could hold them to {could}.",
                capital(rival),
                ladder.action,
                rows(ladder.rows)
            ),
            Self::LeavesLadder { rival, ladder, could } => format!(
                "This leaves {} free to gain {} with {}, when you could hold them to {could}.",
                capital(rival),
                rows(ladder.rows),
                ladder.action
            ),
            Self::BreaksLadder { ladder } => {
                format!("This spoils your own {}, which would gain {} next turn.", ladder.action, rows(ladder.rows))
            }
            Self::MissesPreparation { has, ladder } => format!(
                "After this your longest move gains {}. The better move prepares {}, which gains {}.",
                rows(has),
                ladder.action,
                ladder.rows
            ),
            Self::LeavesStraggler { piece, gap } => {
                format!("This leaves your piece on {piece} {} behind the rest, where it has little to jump over.", rows(gap))
            }
            Self::NeglectsRear { piece, behind } => format!(
                "This pushes on in front, when it was time to bring up your piece on {piece}, {} further back.",
                rows(behind)
            ),
            Self::Strays { hole } => format!("This strays to {hole}, away from the straight way to your target."),
            Self::FallsBehind { steps, moves } => format!(
                "This falls behind: after {} you have {} more to go than in the better line.",
                counted(moves, "move"),
                counted(steps, "step")
            ),
            Self::LetsThrough { rival, steps, moves } => format!(
                "This lets {} through: after {} they have {} less to go than in the better line.",
                capital(rival),
                counted(moves, "move"),
                counted(steps, "step")
            ),
            Self::Outlook { played, better } => format!(
                "No one ladder or straggler decides it, but the search gives you {played}% after this and {better}% otherwise."
            ),
        })
    }
}
