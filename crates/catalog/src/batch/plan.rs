//! What a batch plays, and who holds its seats.

use parlour_bots::{HasBots, Question, Settings, Sight, Trial};
use parlour_core::chance::split;
use parlour_core::{Options, Seat};
use parlour_search::{Limits, Line};

use super::story::SEAT_STREAM;
use crate::{BotName, Error, any_engine};

/// What a batch plays.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The options of every game.
    pub options: Options,
    /// The seats that are the caller's.
    pub seating: Seating,
    /// The bot that plays the other seats. With none, a game [waits](super::Batch::waiting) for their actions too.
    pub opponent: Option<Thinker>,
}

/// Which seats are the caller's.
#[derive(Clone, Copy, Debug)]
pub enum Seating {
    /// All of them.
    Every,
    /// This one in every game.
    Fixed(Seat),
    /// In game `i` of the batch the `i`-th, round and round.
    Round,
    /// One that is drawn for each game.
    Drawn,
}

impl Plan {
    /// The caller's one seat in the game at `index` that has this `seed`; none if it has them all.
    pub(super) fn own_seat(&self, index: usize, seed: u64) -> Option<Seat> {
        let seats = self.options.seats().len();
        match self.seating {
            Seating::Every => None,
            Seating::Fixed(seat) => Some(seat),
            Seating::Round => Some(Seat::new(index % seats)),
            Seating::Drawn => Some(Seat::new((split(seed, SEAT_STREAM) % seats as u64) as usize)),
        }
    }
}

/// A bot with its budget.
#[derive(Clone, Debug)]
pub struct Thinker {
    /// Which bot it is.
    pub name: BotName,
    /// How long it may think about one action.
    pub limits: Limits,
}

/// A bot is made afresh for each decision, so that thousands of games need no tables and none affects another.
const SETTINGS: Settings = Settings::new(1, 1);

impl Thinker {
    /// Refuses a bot that the game `G` does not have.
    pub(super) fn check<G: HasBots>(&self) -> Result<(), Error> {
        any_engine::engine::<G>(&self.name, SETTINGS, &Trial::default()).map(drop)
    }

    /// The best line of this [checked](Thinker::check) bot, for a seat that is waited for.
    pub(super) fn think<G: HasBots>(&self, sight: &Sight<G>, book: bool, seed: u64) -> Line<G::Action> {
        let mut engine = any_engine::engine::<G>(&self.name, SETTINGS, &Trial::default()).expect("it was checked");
        let report = engine.think(sight, &Question::new(self.limits.clone(), seed).with_book(book), &mut |_| {});
        report.lines.into_iter().next().expect("a seat that is waited for always gets an action")
    }
}
