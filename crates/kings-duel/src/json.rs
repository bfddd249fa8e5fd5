//! A view as browsers and outside bots get it.

use std::collections::BTreeMap;

use parlour_core::{Card, Cards};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::{Colour, Space, Spaces, View};

#[derive(Serialize, TS)]
pub(crate) struct Shown {
    /// Whose view it is; null for a spectator's.
    seat: Option<Colour>,
    seats: Vec<Colour>,
    board: Board,
    players: BTreeMap<&'static str, Player>,
    hand: Option<Cards>,
    discards: Cards,
    draw_pile: usize,
    turn: Colour,
    to_act: Option<Colour>,
    round: u32,
    max_rounds: u32,
    phase: &'static str,
    duel: Option<Duel>,
}

#[derive(Serialize, TS)]
struct Board {
    greens: Spaces,
    bonus: Space,
    /// The least card that may attack each numbered space.
    numbers: BTreeMap<String, Card>,
}

#[derive(Serialize, TS)]
struct Player {
    knights: Spaces,
    horseman: Option<Space>,
    hand_size: usize,
    pile: Cards,
    out: bool,
}

#[derive(Serialize, TS)]
struct Duel {
    from: Space,
    to: Space,
    attacker: Colour,
    defender: Colour,
    /// The card that lies face down, for the attacker alone.
    card: Option<Card>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (table, rules) = (self.table(), self.table().rules());
        let numbers = Spaces::ALL.iter().filter_map(|space| Some((space.to_string(), rules.number(space)?))).collect();
        let player = |colour| Player {
            knights: table.knights(colour),
            horseman: table.horseman(colour),
            hand_size: self.hand_size(colour),
            pile: table.pile(colour),
            out: table.knights(colour).is_empty(),
        };
        let duel = |crate::Duel { from, to, defender, .. }| Duel {
            from,
            to,
            attacker: table.turn,
            defender,
            card: self.face_down(),
        };
        Shown {
            seat: self.viewer(),
            seats: rules.colours().to_vec(),
            board: Board { greens: rules.greens(), bonus: rules.bonus(), numbers },
            players: rules.colours().iter().map(|&colour| (colour.name(), player(colour))).collect(),
            hand: self.viewer().map(|_| self.hand()),
            discards: table.discards,
            draw_pile: self.draw_pile_size(),
            turn: table.turn,
            to_act: table.waited_for(),
            round: table.round(),
            max_rounds: rules.max_rounds(),
            phase: table.phase.name(),
            duel: table.phase.duel().map(duel),
        }
        .serialize(serializer)
    }
}
