//! What an action did.

use serde::Serialize;
use ts_rs::TS;

use crate::Hole;

/// Something that happened to a seat, which is named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum Event {
    /// It moved a piece along a shortest route, both ends included.
    Move { seat: &'static str, route: Vec<Hole> },
    /// It had no move.
    Pass { seat: &'static str },
    /// Its target was filled, partly by any `foreign` marbles.
    Finish {
        seat: &'static str,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        foreign: Vec<Marble>,
    },
}

/// A marble on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Marble {
    /// Whose it is.
    pub seat: &'static str,
    /// Where it stands.
    pub hole: Hole,
}
