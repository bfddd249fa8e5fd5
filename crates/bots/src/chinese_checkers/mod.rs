//! What the Chinese Checkers bot knows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the search that it is inlined into")]

mod baselines;
mod bot;
mod coach;
mod crowd;
mod duel;
mod encoding;
mod evaluation;
mod judge;
mod learned;
mod levels;
mod position;
mod race;
#[cfg(feature = "tuning")]
mod self_play;

use parlour_chinese_checkers::ChineseCheckers;

use self::bot::Bot;
pub use self::coach::reason::{Reason, Stride};
use self::evaluation::STANDARD;
#[cfg(feature = "tuning")]
pub use self::evaluation::fit::fit;
use self::learned::NETWORK;
use self::levels::Skill;
use crate::{Baseline, Knowledge, Level, Settings, Thinker};

impl Knowledge for ChineseCheckers {
    const BASELINES: &'static [Baseline<Self>] = &[
        baselines::GREEDY,
        baselines::HOME,
        baselines::SEALER,
        Baseline { name: "hand", make: || Box::new(Bot::new(Level::TOP, Settings::default(), &STANDARD, None)) },
    ];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Bot::new(level, settings, &STANDARD, Skill::of(level).has_learned.then(|| &*NETWORK)))
    }
}
