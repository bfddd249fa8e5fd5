//! A view as browsers and outside bots get it.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::{Colour, Spaces, View};

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (table, rules) = (self.table(), self.table().rules());
        let numbers: Map<_, _> =
            Spaces::ALL.iter().filter_map(|space| Some((space.to_string(), json!(rules.number(space)?)))).collect();
        let players: Map<_, _> =
            rules.colours().iter().map(|&colour| (colour.to_string(), player(self, colour))).collect();
        let duel = table.phase.duel().map(|duel| {
            json!({
                "from": duel.from,
                "to": duel.to,
                "attacker": table.turn,
                "defender": duel.defender,
                "card": self.face_down(),
            })
        });
        let view = json!({
            "seat": self.viewer(),
            "seats": rules.colours(),
            "board": { "greens": rules.greens(), "bonus": rules.bonus(), "numbers": numbers },
            "players": players,
            "hand": self.viewer().map(|_| self.hand()),
            "discards": table.discards,
            "draw_pile": self.draw_pile_size(),
            "turn": table.turn,
            "to_act": table.waited_for(),
            "round": table.round(),
            "max_rounds": rules.max_rounds(),
            "phase": table.phase.name(),
            "duel": duel,
        });
        view.serialize(serializer)
    }
}

fn player(view: &View, colour: Colour) -> Value {
    let table = view.table();
    json!({
        "knights": table.knights(colour),
        "horseman": table.horseman(colour),
        "hand_size": view.hand_size(colour),
        "pile": table.pile(colour),
        "out": table.knights(colour).is_empty(),
    })
}
