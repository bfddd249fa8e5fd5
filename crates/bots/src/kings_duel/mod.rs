//! What the Kings' Duel bot knows.

mod baselines;
mod belief;
mod bot;
mod coach;
mod encoding;
mod instinct;
mod levels;
mod memory;
mod model;
mod policy;
mod puzzles;
#[cfg(feature = "tuning")]
pub mod tuning;
mod value;

use parlour_kings_duel::KingsDuel;

use self::bot::Bot;
pub use self::coach::reason::{Percent, Prize, Reason};
use crate::{Baseline, Knowledge, Level, Settings, Thinker};

impl Knowledge for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[baselines::HEURISTIC, baselines::UNTUNED];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Bot { level, settings })
    }
}
