//! Why an action is refused.

use parlour_core::text::list;

use crate::{Dots, Face, Move, Side, Square};

/// Why an action cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Refusal {
    #[error("\"{0}\" is not an action: write d2-d5 to move, d5xe5 to capture or @c4:ne to place a barragoon")]
    Unreadable(String),
    #[error("there is no square {0}: the files are a to g and the ranks 1 to 9")]
    NoSuchSquare(String),
    #[error("{}", no_such_face(.0))]
    NoSuchFace(String),
    #[error("there is nothing to capture on {}: the move is {}-{}", .0.to, .0.from, .0.to)]
    NothingToCapture(Move),
    #[error("the game is over")]
    GameOver,
    #[error("{0} has to place a barragoon before any tile moves")]
    PlacementDue(Side),
    #[error("a barragoon is placed only after a capture: {0} has to move a tile")]
    MoveDue(Side),
    #[error("a barragoon goes on an empty square, and {0} is taken")]
    Taken(Square),
    #[error("there is no tile on {0}")]
    NoTile(Square),
    #[error("{0} holds a barragoon, and only tiles move")]
    NotATile(Square),
    #[error("the tile on {square} is {}'s, and it is {mover}'s move", !*.mover)]
    NotYours { square: Square, mover: Side },
    #[error("a {dots} moves {} or {} squares, not {length}", .dots.short(), .dots.full())]
    Length { dots: Dots, length: u32 },
    #[error("a tile cannot stop on a tile of its own side, as on {0}")]
    OwnTile(Square),
    #[error("a short move cannot capture")]
    ShortCapture,
    #[error("a 2-tile cannot capture All Turns")]
    AllTurns,
    #[error("no route from {} to {} goes that way: a tile walks along ranks and files, with at most one turn", .0.from, .0.to)]
    NoSuchRoute(Move),
    #[error("the way is blocked: {0}")]
    Blocked(String),
}

pub(crate) fn no_such_face(name: &str) -> String {
    let fault = if name.is_empty() { "the face is missing".to_owned() } else { format!("there is no face \"{name}\"") };
    format!("{fault}: use {}", list(Face::all().map(Face::name), "or"))
}
