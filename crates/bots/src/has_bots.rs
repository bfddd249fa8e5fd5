//! What a game's folder offers: its levels, its yardsticks and its book.

use parlour_core::Game;

use crate::{Engine, Ladder, Length, Level, NotANetwork, Openings, Settings, Trial};

/// A frozen yardstick that stronger bots are measured against.
pub struct Baseline<G> {
    /// Its name after `baseline:`.
    pub name: &'static str,
    /// Makes one.
    pub make: fn() -> Box<dyn Engine<G>>,
}

/// A game that bots can play.
pub trait HasBots: Game {
    /// Its yardsticks.
    const BASELINES: &'static [Baseline<Self>];
    /// Its levels.
    const LADDER: Ladder = Ladder { has_quarters: true, step: 150 };
    /// How long its games take, where the options make a great difference.
    const LENGTHS: &'static [Length] = &[];
    /// Its opening book, in a game of two seats without cards.
    const OPENINGS: Option<Openings<Self>> = None;

    /// The bot of `level`.
    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>>;

    /// The name and the top level's value of each number of its search that a [`Trial`] may change.
    fn margins() -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    /// The bot of `level`, with the changes that `trial` asks for.
    fn on_trial(level: Level, settings: Settings, trial: &Trial) -> Result<Box<dyn Engine<Self>>, NotANetwork> {
        if trial.network.is_some() { Err(NotANetwork) } else { Ok(Self::engine(level, settings)) }
    }
}
