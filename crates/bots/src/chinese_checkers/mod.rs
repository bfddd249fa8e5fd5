//! What the Chinese Checkers bot knows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the search that it is inlined into")]

mod alphabeta;
mod baselines;
mod best_reply;
mod bot;
mod coach;
mod encoding;
mod evaluation;
mod learned;
mod levels;
mod openings;
mod perception;
mod position;
mod race;
#[cfg(any(test, feature = "tuning"))]
mod self_play;
mod valuation;

use parlour_chinese_checkers::ChineseCheckers;

use self::bot::Bot;
pub use self::coach::reason::{Reason, Stride};
use self::evaluation::STANDARD;
#[cfg(feature = "tuning")]
pub use self::evaluation::fit::fit;
use self::learned::Networks;
use self::levels::Skill;
#[cfg(any(test, feature = "tuning"))]
pub use self::self_play::SelfPlay;
use crate::{Baseline, Engine, HasBots, Level, NotANetwork, Settings, Trial};

impl HasBots for ChineseCheckers {
    const BASELINES: &'static [Baseline<Self>] = &[
        baselines::GREEDY,
        baselines::HOME,
        baselines::SEALER,
        Baseline { name: "hand", make: || Box::new(Bot::new(Level::TOP, Settings::default(), &STANDARD, None)) },
    ];
    const OPENINGS: Option<crate::Openings<Self>> = Some(openings::OPENINGS);

    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>> {
        let learning = Skill::of(level).with_network.map(|_| (Networks::built_in(), alphabeta::LEARNED));
        Box::new(Bot::new(level, settings, &STANDARD, learning))
    }

    fn margins() -> Vec<(&'static str, i32)> {
        alphabeta::LEARNED.list()
    }

    fn on_trial(level: Level, settings: Settings, trial: &Trial) -> Result<Box<dyn Engine<Self>>, NotANetwork> {
        let networks =
            trial.network.iter().try_fold(Networks::built_in(), |own, bytes| own.with(bytes)).ok_or(NotANetwork)?;
        let learning = Skill::of(level).with_network.map(|_| (networks, trial.adjust(alphabeta::LEARNED)));
        Ok(Box::new(Bot::new(level, settings, &STANDARD, learning)))
    }
}
