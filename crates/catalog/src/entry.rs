//! A game with its types erased.

use std::fmt;

use parlour_bots::{Coach, Encoding, HasBots, Ladder, Length, Settings, Sizes, Trial};
use parlour_core::{Chance, GameInfo, Message, Options};

use crate::any_engine::{self, AnyEngine};
use crate::batch::{self, Batch, Plan};
use crate::book::Books;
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
    pub(crate) start: fn(&Options, Option<&str>, &mut dyn Chance) -> Started,
    pub(crate) engine: fn(&BotName, Settings, &Trial) -> Made,
    pub(crate) books: Books,
    batch: fn(Plan, usize, u64, usize) -> Result<Batch, Error>,
    sizes: fn(&Options) -> Sizes,
    random_actions: fn(&Options, u64, u64) -> u64,
    baselines: fn() -> Vec<&'static str>,
    themes: fn() -> Vec<&'static str>,
    task: fn(&str, u32) -> Option<Message>,
}

impl Entry {
    /// The entry for the game `G`.
    #[doc(hidden)]
    pub const fn of<G: HasBots + Coach + Encoding>() -> Self {
        Self {
            info: G::INFO,
            ladder: G::LADDER,
            lengths: G::LENGTHS,
            margins: G::margins,
            start: Log::<G>::start,
            engine: any_engine::make::<G>,
            books: Books::of::<G>(),
            batch: batch::start::<G>,
            sizes: G::sizes,
            random_actions: crate::bench::random_actions::<G>,
            baselines: any_engine::baselines::<G>,
            themes: || G::THEMES.iter().map(|theme| theme.name).collect(),
            task: |name, moves| Some(G::THEMES.iter().find(|theme| theme.name == name)?.task(moves)),
        }
    }

    /// Starts `count` games, fixed by `seed`, to be stepped on `threads` threads (0: one for each core).
    #[doc(hidden)]
    pub fn batch(&self, plan: Plan, count: usize, seed: u64, threads: usize) -> Result<Batch, Error> {
        (self.batch)(plan, count, seed, threads)
    }

    /// How many numbers its observations and actions take under `options`.
    #[doc(hidden)]
    pub fn sizes(&self, options: &Options) -> Sizes {
        (self.sizes)(options)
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

    /// The names of its kinds of puzzle.
    #[doc(hidden)]
    pub fn themes(&self) -> Vec<&'static str> {
        (self.themes)()
    }

    /// What a puzzle of `theme` in so many `moves` asks for, if the game has that theme.
    #[doc(hidden)]
    pub fn task(&self, theme: &str, moves: u32) -> Option<Message> {
        (self.task)(theme, moves)
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info.name)
    }
}
