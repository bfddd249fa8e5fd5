//! The game as it is sent to a board.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::{Action, Barragoon, Side};

/// What a seat or a spectator sees, which is everything.
#[derive(Clone, Debug)]
pub struct View(pub(crate) Barragoon);

fn object<K: ToString>(entries: impl IntoIterator<Item = (K, impl Serialize)>) -> Map<String, Value> {
    entries.into_iter().map(|(key, value)| (key.to_string(), json!(value))).collect()
}

impl View {
    /// The game itself.
    pub fn game(&self) -> &Barragoon {
        &self.0
    }

    /// A route for each legal move.
    pub(crate) fn guide(&self) -> Value {
        let position = self.0.board();
        let moves = (self.0.ending().is_none() && !position.is_placing()).then(|| position.moves(position.turn()));
        let routes =
            moves.into_iter().flatten().map(|step| (position.action_text(Action::Move(step)), position.route(step)));
        json!({ "routes": object(routes) })
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, position) = (&self.0, self.0.board());
        let view = json!({
            "seats": Side::BOTH,
            "tiles": object(Side::BOTH.map(|side| (side.name(), object(position.listed_tiles(side))))),
            "barragoons": object(position.listed_barragoons()),
            "turn": position.turn(),
            "placing": position.placers().collect::<Vec<_>>(),
            "reserve": position.reserve(),
            "captured": object(Side::BOTH.map(|side| (side.name(), game.lost(side)))),
            "quiet_turns": position.quiet_turns(),
            "quiet_limit": position.quiet_limit().unwrap_or(0),
            "repetitions": game.repetitions(),
        });
        view.serialize(serializer)
    }
}
