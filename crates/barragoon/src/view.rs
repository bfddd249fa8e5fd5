//! The game as it is sent to a board.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::{Barragoon, Dots, Face, Side, Square};

/// What a seat or a spectator sees, which is everything.
#[derive(Clone, Debug, TS)]
#[ts(as = "Shown")]
pub struct View(pub(crate) Barragoon);

impl View {
    /// The game itself.
    pub fn game(&self) -> &Barragoon {
        &self.0
    }
}

#[derive(Serialize, TS)]
struct Shown {
    seats: [Side; 2],
    /// By seat, then square.
    tiles: BTreeMap<&'static str, BTreeMap<String, Dots>>,
    /// By square.
    barragoons: BTreeMap<String, Face>,
    turn: Side,
    /// The seats that have a barragoon to place, in order.
    placing: Vec<Side>,
    reserve: u32,
    /// The tiles that each seat has lost.
    captured: BTreeMap<&'static str, Vec<Dots>>,
    quiet_turns: u32,
    /// 0 if there is none.
    quiet_limit: u32,
    repetitions: u32,
}

fn by_square<T>(pieces: impl Iterator<Item = (Square, T)>) -> BTreeMap<String, T> {
    pieces.map(|(square, piece)| (square.to_string(), piece)).collect()
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, position) = (&self.0, self.0.board());
        Shown {
            seats: Side::BOTH,
            tiles: Side::BOTH.map(|side| (side.name(), by_square(position.listed_tiles(side)))).into(),
            barragoons: by_square(position.listed_barragoons()),
            turn: position.turn(),
            placing: position.placers().collect(),
            reserve: position.reserve(),
            captured: Side::BOTH.map(|side| (side.name(), game.lost(side))).into(),
            quiet_turns: position.quiet_turns(),
            quiet_limit: position.quiet_limit().unwrap_or(0),
            repetitions: game.repetitions(),
        }
        .serialize(serializer)
    }
}
