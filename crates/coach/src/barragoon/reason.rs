//! The reasons that a Barragoon action can be worse than another, and their messages.

use parlour_barragoon::{Dots, Face, Side, Square};
use parlour_core::{Message, Say, message};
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
#[allow(missing_docs, reason = "each variant's message says what its fields are")]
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

/// The message `id`, which names both tiles of `capture` and their squares.
macro_rules! about {
    ($id:literal, $capture:ident $(, $more:ident)*) => {{
        let Capture { attacker, victim, .. } = $capture;
        message!($id, attacker = attacker.dots, from = attacker.square, victim = victim.dots, to = victim.square $(, $more)*)
    }};
}

impl Say for Reason {
    fn message(&self) -> Message {
        match *self {
            Self::MissesLastCapture { rival } => message!("barragoon-reason-misses-last-capture", rival),
            Self::MissesWall { rival } => message!("barragoon-reason-misses-wall", rival),
            Self::MissesWin { moves } => message!("barragoon-reason-misses-win", moves),
            Self::AllowsLastCapture { rival } => message!("barragoon-reason-allows-last-capture", rival),
            Self::AllowsWall { rival } => message!("barragoon-reason-allows-wall", rival),
            Self::WallsSelfIn => message!("barragoon-reason-walls-self-in"),
            Self::Loses { rival, moves } => message!("barragoon-reason-loses", rival, moves),
            Self::Draws { rule: Draw::OutOfReach } => message!("barragoon-reason-draws-out-of-reach"),
            Self::Draws { rule: Draw::Repetition } => message!("barragoon-reason-draws-repetition"),
            Self::Draws { rule: Draw::Quiet } => message!("barragoon-reason-draws-quiet"),
            Self::HangsTile { capture: capture @ Capture { through: None, .. } } => {
                about!("barragoon-reason-hangs-tile", capture)
            }
            Self::HangsTile { capture: capture @ Capture { through: Some((face, square)), .. } } => {
                about!("barragoon-reason-hangs-tile-through", capture, face, square)
            }
            Self::IgnoresAttack { capture } => about!("barragoon-reason-ignores-attack", capture),
            Self::LosesTile { capture, moves } => about!("barragoon-reason-loses-tile", capture, moves),
            Self::MissesCapture { capture: capture @ Capture { through: None, .. } } => {
                about!("barragoon-reason-misses-capture", capture)
            }
            Self::MissesCapture { capture: capture @ Capture { through: Some((face, square)), .. } } => {
                about!("barragoon-reason-misses-capture-through", capture, face, square)
            }
            Self::MissesTile { capture, moves } => about!("barragoon-reason-misses-tile", capture, moves),
            Self::AllowsAttack { capture } => about!("barragoon-reason-allows-attack", capture),
            Self::MissesAttack { capture } => about!("barragoon-reason-misses-attack", capture),
            Self::ShutsTileIn { tile } => {
                message!("barragoon-reason-shuts-tile-in", tile = tile.dots, square = tile.square)
            }
            Self::LeavesTileFree { tile } => {
                message!("barragoon-reason-leaves-tile-free", tile = tile.dots, square = tile.square)
            }
            Self::MissesBarragoon { face, square } => message!("barragoon-reason-misses-barragoon", face, square),
            Self::AllowsBarragoon { rival, square } => message!("barragoon-reason-allows-barragoon", rival, square),
            Self::FewerBarragoons { has, could } => message!("barragoon-reason-fewer-barragoons", has, could),
            Self::MoreBarragoons { rival, has, could } => {
                message!("barragoon-reason-more-barragoons", rival, has, could)
            }
            Self::FewerMoves { has, could } => message!("barragoon-reason-fewer-moves", has, could),
            Self::MoreMoves { rival, has, could } => message!("barragoon-reason-more-moves", rival, has, could),
            Self::FewerSafeSquares { has, could } => message!("barragoon-reason-fewer-safe-squares", has, could),
            Self::FewerPosts { has, could } => message!("barragoon-reason-fewer-posts", has, could),
            Self::MorePosts { rival, has, could } => message!("barragoon-reason-more-posts", rival, has, could),
            Self::FewerPlacements { has, could, moves } => {
                message!("barragoon-reason-fewer-placements", moves, has, could)
            }
            Self::CrampedLater { has, could, moves } => message!("barragoon-reason-cramped-later", moves, has, could),
            Self::Outlook { played, better } => message!("barragoon-reason-outlook", played, better),
        }
    }
}
