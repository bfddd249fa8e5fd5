//! What the Kings' Duel bot knows.

mod baselines;
mod beginner;
mod belief;
mod bot;
mod coach;
mod distances;
mod encoding;
mod hands;
mod instinct;
mod layer;
mod levels;
mod memory;
mod model;
mod policy;
mod puzzles;
mod stages;
#[cfg(feature = "tuning")]
pub mod tuning;
mod value;

use parlour_kings_duel::KingsDuel;

use self::bot::Bot;
pub use self::coach::reason::{Percent, Prize, Reason};
use crate::{Baseline, Knowledge, Ladder, Length, Level, Settings, Thinker};

impl Knowledge for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[baselines::HEURISTIC, baselines::UNTUNED];
    const LADDER: Ladder = Ladder { has_quarters: false, step: 60 };
    const LENGTHS: &'static [Length] = &[
        Length { players: 2, label: "Full game", option: ("finish", "survivor"), rounds: 9 },
        Length { players: 3, label: "Full game", option: ("finish", "survivor"), rounds: 14 },
        Length { players: 3, label: "Short game", option: ("finish", "first-out"), rounds: 9 },
        Length { players: 4, label: "Full game", option: ("finish", "survivor"), rounds: 18 },
        Length { players: 4, label: "Short game", option: ("finish", "first-out"), rounds: 8 },
    ];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Bot { level, settings })
    }
}
