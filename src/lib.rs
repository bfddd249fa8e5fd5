//! Chinese Checkers, Barragoon and Kings' Duel: exact rules, records and bots.
//!
//! [`find`] a game, start a [`Play`], and act in it with the game's notation. A [`Bot`] is only ever handed a
//! [`Sight`]: what one seat knows.
//!
//! ```
//! use parlour::{Bot, Limits, Play, Question, Reader, Replay, Settings, find, seeded};
//!
//! let mut chance = seeded(1);
//! let mut play = Play::new(find("barragoon")?, [("setup", "open")], None, &mut chance)?;
//! play.act(None, "d2-d5", &mut chance)?;
//!
//! // A refusal names the rule.
//! let refusal = play.act(None, "d8-d4", &mut chance).unwrap_err();
//! assert_eq!(refusal.to_string(), "d8-d4: a 3-tile moves 2 or 3 squares, not 4");
//!
//! // Let a bot play the game out.
//! let mut bot = Bot::new(play.game(), &"level:2".parse()?, Settings::default())?;
//! while let Some(seat) = play.to_act() {
//!     let report = bot.think(&play.sight(seat), &Question::new(Limits::nodes(500), 7), &mut |_| {})?;
//!     play.act(Some(seat), report.action().unwrap(), &mut chance)?;
//! }
//!
//! // Write its record, and read it back.
//! let text = play.record().to_string();
//! let record = Reader::new(text.as_bytes()).next().unwrap()?;
//! assert_eq!(Replay::of(&record)?.ending.outcome, play.outcome());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here keeps working in every later release. Messages and other sentences for people may be
//! reworded, and bots may choose better.

pub use parlour_catalog::{
    Bot, BotName, Clock, Ending, Entry, Error, GAMES, Level, Limits, Line, Play, Question, RecordError, Replay, Report,
    Reveal, Score, SeenEvent, SeenStep, Settings, Sight, Step, Stop, Termination, find,
};
pub use parlour_core::chance::{ScriptError, Unforeseeable};
pub use parlour_core::{Card, CardError, Cards, Chance, Diagram, GameInfo, Ink, Options, Outcome, Seat, Seats, Span};

#[doc(no_inline)]
pub use self::record::{Reader, Record};

/// What there is to choose about a game.
pub mod options {
    pub use parlour_core::fields::FieldError;
    pub use parlour_core::options::{Choice, OptionError, OptionInfo, Values};
}

/// Records in PGN's syntax: a lenient [`Reader`], and a strict writer in `Display`. A [`Replay`] checks the rules.
pub mod record {
    pub use parlour_core::record::{Entry, Fault, ReadError, Reader, Record, Tag, Variation};
}

/// Chance that is the same for a seed on every machine.
// A type of our own, so that the generator's crate and its version are no part of the interface.
#[derive(Clone, Debug)]
pub struct Seeded(parlour_core::chance::Seeded);

/// The chance for `seed`.
pub fn seeded(seed: u64) -> Seeded {
    Seeded(parlour_core::chance::seeded(seed))
}

impl Chance for Seeded {
    fn pick(&mut self, from: Cards) -> Card {
        self.0.pick(from)
    }
}
