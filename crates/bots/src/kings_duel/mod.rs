//! What the Kings' Duel bot knows.

mod belief;
mod coach;
mod encoding;
mod instinct;
mod levels;
mod memory;
mod model;
mod policy;
mod searcher;
#[cfg(feature = "tuning")]
pub mod tuning;
mod value;
mod yardstick;

use parlour_kings_duel::KingsDuel;

use crate::{Baseline, Knowledge, Level, Settings, Thinker};
use searcher::Searcher;
use yardstick::Yardstick;

impl Knowledge for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[
        Baseline { name: "heuristic", make: || Box::new(Yardstick(&policy::TUNED)) },
        Baseline { name: "untuned", make: || Box::new(Yardstick(&policy::UNTUNED)) },
    ];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Searcher { level, settings })
    }
}
