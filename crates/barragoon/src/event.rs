//! What an action did.

use parlour_core::{Message, Say, message};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Dots, Face, Position, Route, Side, Square};

/// What a move took off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Captured {
    /// An enemy tile.
    Tile(Dots),
    /// A barragoon.
    Barragoon(Face),
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    /// A tile moved.
    Move {
        /// Whose it is.
        seat: Side,
        /// What it shows.
        dots: Dots,
        /// The way it went.
        route: Route,
        /// What stood where it stopped.
        captured: Option<Captured>,
    },
    /// A barragoon was placed.
    Place {
        /// By whom.
        seat: Side,
        /// Where.
        square: Square,
        /// Showing what.
        face: Face,
    },
}

impl Event {
    /// What `action` does in `position`, where it is legal.
    pub(crate) fn of(position: &Position, action: Action) -> Option<Self> {
        let seat = position.actor();
        Some(match action {
            Action::Place(square, face) => Self::Place { seat, square, face },
            Action::Move(step) => {
                let tile = position.tile(step.to).map(|tile| Captured::Tile(tile.dots));
                let captured = tile.or(position.face(step.to).map(Captured::Barragoon));
                Self::Move { seat, dots: position.tile(step.from)?.dots, route: position.route(step)?, captured }
            }
        })
    }
}

impl Say for Event {
    fn message(&self) -> Message {
        match self {
            Self::Place { seat, square, face } => message!("barragoon-placed", seat, face, square),
            Self::Move { seat, dots, route, captured } => {
                let squares = route.squares();
                let (from, to) = (squares[0], squares[squares.len() - 1]);
                match captured {
                    None => message!("barragoon-moved", seat, dots, from, to),
                    Some(Captured::Tile(victim)) => message!("barragoon-took-tile", seat, dots, from, victim, to),
                    Some(Captured::Barragoon(face)) => message!("barragoon-took-barragoon", seat, dots, from, face, to),
                }
            }
        }
    }
}
