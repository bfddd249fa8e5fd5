//! What the Chinese Checkers bot knows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the search that it is inlined into")]

mod alphabeta;
mod baselines;
mod best_reply;
pub mod bot;
pub mod evaluation;
pub mod learned;
mod levels;
pub mod openings;
mod perception;
pub mod position;
pub mod race;
mod valuation;

use parlour_chinese_checkers::ChineseCheckers;

use self::bot::Bot;
use self::evaluation::STANDARD;
use self::learned::Networks;
use self::levels::Skill;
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
        Self::on_trial(level, settings, &Trial::default()).expect("only a file can fail to be a network")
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
