//! Why an action is refused.

use parlour_core::{Message, Say, all_of, message, one_of};

use crate::{Dots, Face, Move, Side, Square};

/// Why an action cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[error("{}", self.message())]
pub enum Refusal {
    Unreadable(String),
    NoSuchSquare(String),
    NoSuchFace(String),
    NothingToCapture(Move),
    GameOver,
    PlacementDue(Side),
    MoveDue(Side),
    Taken(Square),
    NoTile(Square),
    NotATile(Square),
    NotYours { square: Square, mover: Side },
    Length { dots: Dots, length: u32 },
    OwnTile(Square),
    ShortCapture,
    AllTurns,
    NoSuchRoute(Move),
    Blocked(Vec<Message>),
}

impl Say for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(text) => message!("barragoon-unreadable", text),
            Self::NoSuchSquare(square) => message!("barragoon-no-such-square", square),
            Self::NoSuchFace(name) => no_such_face(name),
            Self::NothingToCapture(Move { from, to }) => message!("barragoon-nothing-to-capture", from, to),
            Self::GameOver => message!("game-over"),
            Self::PlacementDue(seat) => message!("barragoon-placement-due", seat),
            Self::MoveDue(seat) => message!("barragoon-move-due", seat),
            Self::Taken(square) => message!("barragoon-taken", square),
            Self::NoTile(square) => message!("barragoon-no-tile", square),
            Self::NotATile(square) => message!("barragoon-not-a-tile", square),
            Self::NotYours { square, mover } => message!("barragoon-not-yours", square, mover, owner = !*mover),
            Self::Length { dots, length } => message!("barragoon-length", dots, short = dots.short(), length),
            Self::OwnTile(square) => message!("barragoon-own-tile", square),
            Self::ShortCapture => message!("barragoon-short-capture"),
            Self::AllTurns => message!("barragoon-all-turns"),
            Self::NoSuchRoute(Move { from, to }) => message!("barragoon-no-such-route", from, to),
            Self::Blocked(causes) => blocked(causes),
        }
    }
}

/// `causes` has one for each route, and a move has one route or two.
fn blocked(causes: &[Message]) -> Message {
    if let [first, second] = causes {
        message!("barragoon-blocked-twice", first, second)
    } else {
        message!("barragoon-blocked", obstacle = all_of(causes))
    }
}

pub(crate) fn no_such_face(name: &str) -> Message {
    let faces = one_of(Face::all());
    if name.is_empty() { message!("barragoon-no-face", faces) } else { message!("barragoon-no-such-face", name, faces) }
}
