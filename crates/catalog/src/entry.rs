//! A game with its types erased.

use std::fmt;

use parlour_bots::{HasBots, Ladder, Length, Settings, Trial};
use parlour_core::{Chance, GameInfo, Options, Point};

use crate::any_engine::{self, AnyEngine};
use crate::book::Books;
use crate::coaching::AnyCoach;
use crate::numbers::AnyEncoding;
use crate::referee::{Log, Referee};
use crate::{BotName, Error};

type Started = Result<Box<dyn Referee>, Error>;
type Made = Result<Box<dyn AnyEngine>, Error>;

/// A game of the catalog.
pub struct Entry {
    /// Its name and options.
    pub info: &'static GameInfo,
    /// Its levels.
    #[doc(hidden)]
    pub ladder: Ladder,
    /// How long its games take.
    #[doc(hidden)]
    pub lengths: &'static [Length],
    /// The names and values of the search margins that a trial may change.
    #[doc(hidden)]
    pub margins: fn() -> Vec<(&'static str, i32)>,
    /// Where the spaces of its board lie.
    #[doc(hidden)]
    pub spaces: fn() -> Vec<Point>,
    pub(crate) start: fn(&Options, Option<&str>, &mut dyn Chance) -> Started,
    pub(crate) engine: fn(&BotName, Settings, &Trial) -> Made,
    pub(crate) books: Books,
    pub(crate) coach: Option<&'static dyn AnyCoach>,
    pub(crate) encoding: Option<&'static dyn AnyEncoding>,
    pub(crate) random_actions: fn(&Options, u64, u64) -> u64,
    pub(crate) baselines: fn() -> Vec<&'static str>,
}

impl Entry {
    /// The entry for the game `G`, with no [coach](Entry::with_coach) and no [encoding](Entry::with_encoding).
    #[doc(hidden)]
    pub const fn of<G: HasBots>() -> Self {
        Self {
            info: G::INFO,
            ladder: G::LADDER,
            lengths: G::LENGTHS,
            margins: G::margins,
            spaces: G::spaces,
            start: Log::<G>::start,
            engine: any_engine::make::<G>,
            books: Books::of::<G>(),
            coach: None,
            encoding: None,
            random_actions: crate::bench::random_actions::<G>,
            baselines: any_engine::baselines::<G>,
        }
    }

    /// Plays `count` random actions under this game's `options`, to time its rules. Returns how many games ended.
    #[doc(hidden)]
    pub fn random_actions(&self, options: &Options, count: u64, seed: u64) -> u64 {
        (self.random_actions)(options, count, seed)
    }

    /// The names of its yardstick bots.
    pub fn baselines(&self) -> Vec<&'static str> {
        (self.baselines)()
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info.name)
    }
}
