//! Positions as text.

use std::fmt;

use parlour_core::fields::{FieldError, Fields, items};
use parlour_core::text::excerpt;
use parlour_core::{Message, Options, Say, message};

use crate::options::Rules;
use crate::position::{BARRAGOONS, Placing};
use crate::refusal::no_such_face;
use crate::{Dots, Face, Position, Side, Square, Tile};

const MOST_TILES: u32 = 7;

/// Why text is not a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[error("{}", self.message())]
pub enum PositionError {
    Field(#[from] FieldError),
    Tile(String),
    Barragoon(String),
    Face(Square, String),
    Repeated(Square),
    TileCount(Side, u32),
    BarragoonCount(u32),
    Turn(String),
    Placing(String, Side),
}

impl Say for PositionError {
    fn message(&self) -> Message {
        match self {
            Self::Field(cause) => cause.message(),
            Self::Tile(text) => message!("barragoon-position-tile", text),
            Self::Barragoon(text) => message!("barragoon-position-barragoon", text),
            Self::Face(square, name) => message!("barragoon-position-face", square, cause = no_such_face(name)),
            Self::Repeated(square) => message!("barragoon-position-repeated", square),
            Self::TileCount(seat, count) => message!("barragoon-position-tile-count", seat, count, most = MOST_TILES),
            Self::BarragoonCount(count) => message!("barragoon-position-barragoon-count", count, most = BARRAGOONS),
            Self::Turn(text) => message!("barragoon-position-turn", text),
            Self::Placing(text, mover) => message!("barragoon-position-placing", text, mover, other = !*mover),
        }
    }
}

impl Position {
    /// The set-up, which is most plainly stated in the notation.
    pub(crate) fn start(options: &Options) -> Self {
        const TILES: &str = "white=4b1,3c1,2c2,3d2,3e1,2e2,4f1 brown=4b9,2c8,3c9,3d8,2e8,3e9,4f9";
        let face = if options.get("setup") == "open" { "all" } else { "x" };
        let barragoons = ["a5", "b4", "b6", "c5", "e5", "f4", "f6", "g5"].map(|square| format!("{square}:{face}"));
        let text = format!("{TILES} barragoons={} turn=white", barragoons.join(","));
        Self::parse(options, &text).expect("the start is a possible position")
    }

    pub(crate) fn parse(options: &Options, text: &str) -> Result<Self, PositionError> {
        let fields = Fields::parse(text, &["white", "brown", "barragoons", "turn", "placing"])?;
        let mut position = Self::bare(Rules::new(options));
        for side in Side::BOTH {
            items(fields.require(side.name())?).try_for_each(|item| position.read_tile(side, item))?;
            let count = position.tiles(side).len();
            if !(1..=MOST_TILES).contains(&count) {
                return Err(PositionError::TileCount(side, count));
            }
        }
        items(fields.require("barragoons")?).try_for_each(|item| position.read_barragoon(item))?;
        let turn = fields.require("turn")?;
        position.turn = side_named(turn).ok_or_else(|| PositionError::Turn(excerpt(turn)))?;
        position.placing = position.read_placing(fields.get("placing").unwrap_or_default())?;
        let count = position.barragoons().len() + position.placers().count() as u32;
        if count > BARRAGOONS { Err(PositionError::BarragoonCount(count)) } else { Ok(position) }
    }

    fn vacant(&self, square: Square) -> Result<Square, PositionError> {
        if self.empty().contains(square) { Ok(square) } else { Err(PositionError::Repeated(square)) }
    }

    fn read_tile(&mut self, side: Side, item: &str) -> Result<(), PositionError> {
        let read = |dots: Dots| Some((dots, Square::named(item.strip_prefix(&dots.full().to_string())?)?));
        let (dots, square) = Dots::ALL.into_iter().find_map(read).ok_or_else(|| PositionError::Tile(excerpt(item)))?;
        self.toggle_tile(self.vacant(square)?, Tile { side, dots });
        Ok(())
    }

    fn read_barragoon(&mut self, item: &str) -> Result<(), PositionError> {
        let (square, face) = item.split_once(':').unwrap_or((item, ""));
        let square = Square::named(square).ok_or_else(|| PositionError::Barragoon(excerpt(item)))?;
        let face = Face::named(face).ok_or_else(|| PositionError::Face(square, excerpt(face)))?;
        self.toggle_barragoon(self.vacant(square)?, face);
        Ok(())
    }

    fn read_placing(&self, value: &str) -> Result<Placing, PositionError> {
        let is_mover: Option<Vec<bool>> = items(value).map(|name| Some(side_named(name)? == self.turn)).collect();
        match is_mover.as_deref() {
            Some([]) => Ok(Placing::Nobody),
            Some([true]) => Ok(Placing::Mover),
            Some([false, true]) => Ok(Placing::VictimThenMover),
            // Play reaches this when the victim gets the last barragoon, and whatever is written must read back.
            Some([false]) if self.barragoons().len() == BARRAGOONS - 1 => Ok(Placing::Victim),
            _ => Err(PositionError::Placing(excerpt(value), self.turn)),
        }
    }

    /// The tiles of `side`, by file and then rank.
    pub(crate) fn listed_tiles(&self, side: Side) -> impl Iterator<Item = (Square, Dots)> {
        let own = Square::by_file().filter(move |&square| self.tiles(side).contains(square));
        own.filter_map(|square| Some((square, self.tile(square)?.dots)))
    }

    /// The barragoons, by file and then rank.
    pub(crate) fn listed_barragoons(&self) -> impl Iterator<Item = (Square, Face)> {
        Square::by_file().filter_map(|square| Some((square, self.face(square)?)))
    }
}

fn side_named(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.name() == name)
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::BOTH {
            let tiles = self.listed_tiles(side).map(|(square, dots)| format!("{}{square}", dots.full()));
            write!(f, "{}={} ", side.name(), commas(tiles))?;
        }
        let barragoons = self.listed_barragoons().map(|(square, face)| format!("{square}:{}", face.name()));
        write!(f, "barragoons={} turn={}", commas(barragoons), self.turn.name())?;
        if self.is_placing() {
            write!(f, " placing={}", commas(self.placers().map(|side| side.name().to_owned())))?;
        }
        Ok(())
    }
}
