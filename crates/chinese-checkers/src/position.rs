//! Positions as text.

use parlour_core::fields::{FieldError, Fields, items};
use parlour_core::text::excerpt;
use parlour_core::{Message, Options, Say, Seat, all_of, message};

use crate::refusal::no_such_hole;
use crate::{ChineseCheckers, Corner, Hole, Holes};

/// Stands for the seat to move once the game is over.
const NOBODY: &str = "none";

/// Why text is not a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each error's message documents it")]
#[error("{}", self.message())]
pub enum PositionError {
    Field(#[from] FieldError),
    NotASeat { name: String, seats: &'static [&'static str] },
    NoSuchHole(String),
    SharedHole(Hole),
    PieceCount { seat: &'static str, count: usize },
    Round { round: String, max_rounds: u16 },
    FinishedTwice(&'static str),
    NotFinished(&'static str),
    FinishedToMove(&'static str),
    NotOver,
}

impl Say for PositionError {
    fn message(&self) -> Message {
        match self {
            Self::Field(cause) => cause.message(),
            Self::NotASeat { name, seats } => {
                message!("chinese-checkers-position-not-a-seat", name, seats = all_of(*seats))
            }
            Self::NoSuchHole(name) => no_such_hole(name),
            Self::SharedHole(hole) => message!("chinese-checkers-position-shared-hole", hole),
            Self::PieceCount { seat, count } => message!("chinese-checkers-position-piece-count", seat, count),
            Self::Round { round, max_rounds } => message!("chinese-checkers-position-round", round, max_rounds),
            Self::FinishedTwice(seat) => message!("chinese-checkers-position-finished-twice", seat),
            Self::NotFinished(seat) => message!("chinese-checkers-position-not-finished", seat),
            Self::FinishedToMove(seat) => message!("chinese-checkers-position-finished-to-move", seat),
            Self::NotOver => message!("chinese-checkers-position-not-over"),
        }
    }
}

impl ChineseCheckers {
    pub(crate) fn read(options: &Options, text: &str) -> Result<Self, PositionError> {
        let colours = Corner::ALL.map(Corner::name);
        let fields = Fields::parse(text, &[&colours[..], &["turn", "round", "finished"]].concat())?;
        for colour in colours.into_iter().filter(|colour| fields.get(colour).is_some()) {
            read_seat(options, colour)?;
        }
        let mut game = Self::empty(options);
        for seat in game.seats() {
            game.read_pieces(seat, fields.require(game.name(seat))?)?;
        }
        game.read_round(fields.get("round").unwrap_or("1"))?;
        game.read_finished(options, fields.get("finished").unwrap_or(""))?;
        game.read_turn(options, fields.require("turn")?)?;
        Ok(game)
    }

    fn read_pieces(&mut self, seat: Seat, names: &str) -> Result<(), PositionError> {
        for name in items(names) {
            let hole = Hole::named(name).ok_or_else(|| PositionError::NoSuchHole(excerpt(name)))?;
            if self.occupied.contains(hole) {
                return Err(PositionError::SharedHole(hole));
            }
            self.toggle(seat, Holes::only(hole));
        }
        match self.pieces(seat).len() {
            Self::PIECES => Ok(()),
            count => Err(PositionError::PieceCount { seat: self.name(seat), count }),
        }
    }

    fn read_round(&mut self, text: &str) -> Result<(), PositionError> {
        let max_rounds = self.rules.max_rounds;
        let round = text.parse().ok().filter(|round| (1..=max_rounds).contains(round));
        self.round = round.ok_or_else(|| PositionError::Round { round: excerpt(text), max_rounds })?;
        Ok(())
    }

    /// A seat that is listed need not fill its target any more: a stranger may have left it since.
    fn read_finished(&mut self, options: &Options, names: &str) -> Result<(), PositionError> {
        for name in items(names) {
            let seat = read_seat(options, name)?;
            if self.finished.contains(seat) {
                return Err(PositionError::FinishedTwice(self.name(seat)));
            }
            if (self.pieces(seat) & self.target(seat).holes()).is_empty() {
                return Err(PositionError::NotFinished(self.name(seat)));
            }
            self.finished = self.finished.with(seat);
        }
        let has_finished = |&seat: &Seat| self.finished.contains(seat) || self.has_filled_target(seat);
        self.finished = self.seats().filter(has_finished).collect();
        Ok(())
    }

    fn read_turn(&mut self, options: &Options, name: &str) -> Result<(), PositionError> {
        self.turn = if name == NOBODY { None } else { Some(read_seat(options, name)?) };
        match self.turn {
            None if self.finished.is_empty() && self.rounds_left() > 0 => return Err(PositionError::NotOver),
            Some(seat) if self.finished.contains(seat) => return Err(PositionError::FinishedToMove(self.name(seat))),
            _ if self.rules.first_wins && !self.finished.is_empty() => self.turn = None,
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn write(&self) -> String {
        let holes = |seat| self.pieces(seat).sorted().map(Hole::name).collect::<Vec<_>>().join(",");
        let mut fields: Vec<String> = self.seats().map(|seat| format!("{}={}", self.name(seat), holes(seat))).collect();
        fields.push(format!("turn={} round={}", self.turn.map_or(NOBODY, |seat| self.name(seat)), self.round));
        if !self.finished.is_empty() {
            fields.push(format!("finished={}", self.names(self.finished).join(",")));
        }
        fields.join(" ")
    }
}

fn read_seat(options: &Options, name: &str) -> Result<Seat, PositionError> {
    options.seat(name).ok_or_else(|| PositionError::NotASeat { name: excerpt(name), seats: options.seats() })
}
