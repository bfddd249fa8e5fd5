//! What boards and bots are shown. Nothing in this game is hidden.

use std::collections::BTreeMap;

use parlour_core::Seat;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::movegen::Lifted;
use crate::{Action, ChineseCheckers, Hole};

/// The game as anybody sees it, which is all of it.
#[derive(Clone, Debug)]
pub struct View(pub(crate) ChineseCheckers);

impl View {
    /// The game.
    #[inline]
    pub fn game(&self) -> &ChineseCheckers {
        &self.0
    }
}

#[derive(Serialize)]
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

impl ChineseCheckers {
    /// A route for each legal move, and for each piece the single jumps from every hole that it can jump to.
    pub(crate) fn routes_and_hops(&self) -> Value {
        let (mut routes, mut hops) = (BTreeMap::new(), BTreeMap::new());
        if let Some(seat) = self.turn {
            self.moves(seat, |from, to| {
                routes.insert(Action::Move { from, to }.to_string(), self.route(from, to));
            });
            hops.extend(self.pieces(seat).iter().map(|from| (from.to_string(), self.hops(seat, from))));
        }
        json!({ "routes": routes, "hops": hops })
    }

    fn hops(&self, seat: Seat, from: Hole) -> BTreeMap<String, Vec<Hole>> {
        let piece = Lifted::new(self, seat, from);
        piece.flood(|_, _| {}).with(from).iter().map(|hole| (hole.to_string(), piece.jumps(hole).collect())).collect()
    }
}
