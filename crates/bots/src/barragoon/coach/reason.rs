//! The reasons that a Barragoon action can be worse than another, and their words.

use std::fmt;

use parlour_barragoon::{Dots, Face, Side, Square};
use serde::Serialize;

/// A tile where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placed {
    /// Its kind.
    pub dots: Dots,
    /// Its square.
    pub square: Square,
}

/// One tile's capture of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Capture {
    /// The tile that moves.
    pub attacker: Placed,
    /// The tile that is taken.
    pub victim: Placed,
    /// The first barragoon on its route, which is what people overlook.
    pub through: Option<(Face, Square)>,
}

/// The rule that draws a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the endings of the rules have the same names")]
pub enum Draw {
    OutOfReach,
    Repetition,
    Quiet,
}

/// Why a Barragoon action is worse than another. `rival` is the other side. A fact about what an action leaves is true
/// once the placements that follow it in its line are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's sentence says what its fields are")]
pub enum Reason {
    MissesLastCapture { rival: Side },
    MissesWall { rival: Side },
    MissesWin { moves: usize },
    AllowsLastCapture { rival: Side },
    AllowsWall { rival: Side },
    WallsSelfIn,
    Loses { rival: Side, moves: usize },
    Draws { rule: Draw },
    HangsTile { capture: Capture },
    IgnoresAttack { capture: Capture },
    LosesTile { capture: Capture, moves: usize },
    MissesCapture { capture: Capture },
    MissesTile { capture: Capture, moves: usize },
    AllowsAttack { capture: Capture },
    MissesAttack { capture: Capture },
    ShutsTileIn { tile: Placed },
    LeavesTileFree { tile: Placed },
    MissesBarragoon { face: Face, square: Square },
    AllowsBarragoon { rival: Side, square: Square },
    FewerBarragoons { has: u32, could: u32 },
    MoreBarragoons { rival: Side, has: u32, could: u32 },
    FewerMoves { has: u32, could: u32 },
    MoreMoves { rival: Side, has: u32, could: u32 },
    FewerSafeSquares { has: u32, could: u32 },
    FewerPosts { has: u32, could: u32 },
    MorePosts { rival: Side, has: u32, could: u32 },
    FewerPlacements { has: usize, could: usize, moves: usize },
    CrampedLater { has: u32, could: u32, moves: usize },
    Outlook { played: u8, better: u8 },
}

impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.dots, self.square)
    }
}

impl fmt::Display for Reason {
    #[allow(clippy::too_many_lines, reason = "one sentence for each reason")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use parlour_core::text::counted;
        let barragoon = |face: Face| face.title().to_lowercase();
        f.write_str(&match *self {
            Self::MissesLastCapture { rival } => {
                format!("This misses a win: you could capture the last tile that {rival} needs to play on.")
            }
            Self::MissesWall { rival } => {
                format!("This misses a win: you could wall {rival} in, with too few tiles that can move.")
            }
            Self::MissesWin { moves } => {
                format!("This lets a win slip: the better line wins in {}.", counted(moves, "move"))
            }
            Self::AllowsLastCapture { rival } => {
                format!("This loses at once: {rival} captures the last tile that you need to play on.")
            }
            Self::AllowsWall { rival } => {
                format!("This loses at once: {rival} walls you in, with too few tiles that can move.")
            }
            Self::WallsSelfIn => "This loses at once: it leaves you too few tiles that can move.".into(),
            Self::Loses { rival, moves } => format!("This lets {rival} win in {}.", counted(moves, "move")),
            Self::Draws { rule: Draw::OutOfReach } => {
                "This leads to a draw, because nothing can ever be captured again.".into()
            }
            Self::Draws { rule: Draw::Repetition } => {
                "This leads to a draw, because the same position stands for the third time.".into()
            }
            Self::Draws { rule: Draw::Quiet } => {
                "This leads to a draw, because too many moves pass with no tile captured.".into()
            }
            Self::HangsTile { capture: Capture { attacker, victim, through: None } } => {
                format!("This lets the {attacker} take your {victim}.")
            }
            Self::HangsTile { capture: Capture { attacker, victim, through: Some((face, square)) } } => {
                format!("This lets the {attacker} take your {victim} through the {} on {square}.", barragoon(face))
            }
            Self::IgnoresAttack { capture: Capture { attacker, victim, .. } } => {
                format!("The {attacker} already attacks your {victim}, and this leaves it to be taken.")
            }
            Self::LosesTile { capture: Capture { attacker, victim, .. }, moves } => {
                format!("This costs a tile: within {}, a {attacker} takes your {victim}.", counted(moves, "move"))
            }
            Self::MissesCapture { capture: Capture { attacker, victim, through: None } } => {
                format!("This misses a capture: your {attacker} can take the {victim}.")
            }
            Self::MissesCapture { capture: Capture { attacker, victim, through: Some((face, square)) } } => format!(
                "This misses a capture: your {attacker} can take the {victim} through the {} on {square}.",
                barragoon(face)
            ),
            Self::MissesTile { capture: Capture { attacker, victim, .. }, moves } => format!(
                "This misses a way to win a tile: {} into the better line, a {attacker} takes a {victim}.",
                counted(moves, "move")
            ),
            Self::AllowsAttack { capture: Capture { attacker, victim, .. } } => {
                format!("This leaves your {victim} under attack from the {attacker}, when all your tiles could be safe.")
            }
            Self::MissesAttack { capture: Capture { attacker, victim, .. } } => {
                format!("This attacks nothing. The better action leaves your {attacker} attacking the {victim}.")
            }
            Self::ShutsTileIn { tile } => format!("This leaves your {tile} without a move."),
            Self::LeavesTileFree { tile } => format!("This misses the chance to leave the {tile} without a move."),
            Self::MissesBarragoon { face, square } => format!(
                "This passes up a placement: you could capture the {} on {square}, and then place it as you like.",
                barragoon(face)
            ),
            Self::AllowsBarragoon { rival, square } => {
                format!("This lets {rival} capture the barragoon on {square} and place it against you.")
            }
            Self::FewerBarragoons { has, could } => format!(
                "Each barragoon captured is one to place. This leaves {} within your reach, when there could be {could}.",
                counted(has, "barragoon")
            ),
            Self::MoreBarragoons { rival, has, could } => format!(
                "This leaves {rival} {} to capture and place against you, when there need be only {could}.",
                counted(has, "barragoon")
            ),
            Self::FewerMoves { has, could } => {
                format!("This cramps your tiles: it leaves you {}, when you could have {could}.", counted(has, "move"))
            }
            Self::MoreMoves { rival, has, could } => {
                format!("This leaves {rival} {}, when you could cut that to {could}.", counted(has, "move"))
            }
            Self::FewerSafeSquares { has, could } => format!(
                "This leaves your tiles {} to go to, when they could have {could}.",
                counted(has, "safe square")
            ),
            Self::FewerPosts { has, could } => format!(
                "This leaves you {} from which to attack a tile, when you could have {could}.",
                counted(has, "safe square")
            ),
            Self::MorePosts { rival, has, could } => format!(
                "This leaves {rival} {} from which to attack your tiles, when you could cut that to {could}.",
                counted(has, "safe square")
            ),
            Self::FewerPlacements { has, could, moves } => format!(
                "This gives up the initiative: over {} you get to place {}, and in the better line {could}.",
                counted(moves, "move"),
                counted(has, "barragoon")
            ),
            Self::CrampedLater { has, could, moves } => format!(
                "This runs out of room: after {} your tiles have {} between them, and in the better line {could}.",
                counted(moves, "turn"),
                counted(has, "move")
            ),
            Self::Outlook { played, better } => format!(
                "No one tile or barragoon decides it, but the search gives you {played}% after this and {better}% otherwise."
            ),
        })
    }
}
