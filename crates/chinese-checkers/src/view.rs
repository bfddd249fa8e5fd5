//! What boards and bots are shown. Nothing in this game is hidden.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::{ChineseCheckers, Hole};

/// The game as anybody sees it, which is all of it.
#[derive(Clone, Debug, TS)]
#[ts(as = "Shown")]
pub struct View(pub(crate) ChineseCheckers);

impl View {
    /// The game.
    #[inline]
    pub fn game(&self) -> &ChineseCheckers {
        &self.0
    }
}

#[derive(Serialize, TS)]
struct Shown {
    seats: Vec<&'static str>,
    pieces: BTreeMap<&'static str, Vec<Hole>>,
    targets: BTreeMap<&'static str, &'static str>,
    turn: Option<&'static str>,
    round: u16,
    max_rounds: u16,
    finished: Vec<&'static str>,
    corners: &'static str,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(game) = self;
        Shown {
            seats: game.names(game.seats().collect()),
            pieces: game.seats().map(|seat| (game.name(seat), game.pieces(seat).sorted().collect())).collect(),
            targets: game.seats().map(|seat| (game.name(seat), game.target(seat).name())).collect(),
            turn: game.turn.map(|seat| game.name(seat)),
            round: game.round,
            max_rounds: game.rules.max_rounds,
            finished: game.names(game.finished),
            corners: if game.rules.closed_corners { "closed" } else { "open" },
        }
        .serialize(serializer)
    }
}
