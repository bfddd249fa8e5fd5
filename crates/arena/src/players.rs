//! Whatever chooses a seat's actions in a match or a terminal: a built-in bot or an outside engine.

use std::time::Duration;

use parlour_catalog::{Bot, BotName, Clock, Entry, Error, Play, Question, Report, Settings, Sight};
use parlour_core::{Options, Seat};
use serde_json::Value;

/// Told of each better answer that a search finds.
pub type Progress<'a> = &'a mut dyn FnMut(&Report<String>);

/// A seat at a game. It gives a [`Player`] no way to the other seats' cards.
#[derive(Clone, Copy, Debug)]
pub struct Seated<'a> {
    pub(crate) play: &'a Play,
    pub(crate) seat: Seat,
    /// Each seat's, if the game has any.
    pub(crate) clocks: &'a [Option<Clock>],
    pub(crate) testimony: Option<&'a Testimony>,
}

/// What a server says that a seat has seen, where the game itself is known only as a position that looks the same.
#[derive(Debug, Default, serde::Deserialize)]
pub struct Testimony {
    pub(crate) view: Value,
    pub(crate) opening: Vec<Value>,
    pub(crate) steps: Vec<Value>,
}

impl<'a> Seated<'a> {
    /// `seat` in `play`.
    pub fn new(play: &'a Play, seat: Seat) -> Self {
        Self { play, seat, clocks: &[], testimony: None }
    }

    /// The same with each seat's clock.
    #[must_use]
    pub fn with_clocks(self, clocks: &'a [Option<Clock>]) -> Self {
        Self { clocks, ..self }
    }

    /// The same, where an outside engine is to be told the `testimony` in place of the play's own past.
    #[must_use]
    pub fn with_testimony(self, testimony: Option<&'a Testimony>) -> Self {
        Self { testimony, ..self }
    }

    /// All that the seat knows.
    pub fn sight(self) -> Sight {
        self.play.sight(self.seat)
    }
}

/// Why a player gave no action. Each message reads on from the player's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It hangs.
    #[error("did not send {awaited} within {:.1} s", waited.as_secs_f64())]
    Silent {
        /// The answer that did not come.
        awaited: &'static str,
        /// How long it was given.
        waited: Duration,
    },
    /// Its answer came after its clock had run out.
    #[error("ran out of time")]
    OutOfTime,
    /// It ended, or closed its output, before it gave this answer.
    #[error("ended before it sent {0}")]
    Crashed(&'static str),
    /// The rules refuse its action.
    #[error("played {0}")]
    Illegal(#[from] Error),
    /// It declined to act while the game waited for it.
    #[error("gave no action on its turn")]
    Declined,
    /// It speaks plain UGI, and the game has hidden cards.
    #[error("cannot play a game with hidden cards: it does not list the option Views")]
    Unfit,
    /// It answered one of the options that were asked for with an error.
    #[error("refused an option: {0}")]
    Refused(String),
}

/// Chooses actions for one seat of one game at a time.
pub trait Player: Send {
    /// Forgets any earlier game and gets ready for one under `options`. This is not thinking time.
    fn new_game(&mut self, options: &Options, seed: u64) -> Result<(), Fault>;

    /// Chooses a legal action. A seat that is not waited for may choose none.
    fn think(
        &mut self,
        seated: Seated<'_>,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Fault>;
}

/// One of Parlour's own bots, which starts each game with empty tables.
pub struct BuiltIn {
    game: &'static Entry,
    name: BotName,
    settings: Settings,
    bot: Bot,
    used: bool,
}

impl BuiltIn {
    /// The bot called `name` for `game`.
    pub fn new(game: &'static Entry, name: BotName, settings: Settings) -> Result<Self, Error> {
        Ok(Self { bot: Bot::new(game, &name, settings)?, game, name, settings, used: false })
    }
}

impl Player for BuiltIn {
    fn new_game(&mut self, _options: &Options, _seed: u64) -> Result<(), Fault> {
        if std::mem::take(&mut self.used) {
            self.bot = Bot::new(self.game, &self.name, self.settings)?;
        }
        Ok(())
    }

    fn think(
        &mut self,
        seated: Seated<'_>,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Fault> {
        self.used = true;
        Ok(self.bot.think(&seated.sight(), question, progress)?)
    }
}

/// Those of [`Play::asking_order`] that have an action. Where nobody sees how long it takes, the rest need no asking.
pub fn seats_to_ask(play: &Play) -> Vec<Seat> {
    play.asking_order().filter(|&seat| play.to_act() == Some(seat) || !play.legal(seat).is_empty()).collect()
}

/// The seed of what `seat` is asked now, in a game whose bots have the seed `seed`.
pub fn question_seed(seed: u64, play: &Play, seat: Seat) -> u64 {
    parlour_core::chance::split(seed, (play.steps().len() * Seat::MAX + seat.index()) as u64)
}
