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
mod tells;
mod tempo;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod value;
mod weights;
mod world;

use std::sync::Arc;

use parlour_core::words::english_text;
use parlour_kings_duel::KingsDuel;

use self::bot::Bot;
pub use self::coach::reason::{Percent, Prize, Reason};
use self::weights::TRAINED;
use crate::{Baseline, Engine, HasBots, Ladder, Length, Level, Settings};

impl HasBots for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[baselines::HEURISTIC, baselines::UNTUNED];
    const LADDER: Ladder = Ladder { has_quarters: false, step: 60 };
    const LENGTHS: &'static [Length] = &[
        Length {
            players: 2,
            label: english_text("kings-duel-length-survivor"),
            option: ("finish", "survivor"),
            rounds: 9,
        },
        Length {
            players: 3,
            label: english_text("kings-duel-length-survivor"),
            option: ("finish", "survivor"),
            rounds: 13,
        },
        Length {
            players: 3,
            label: english_text("kings-duel-length-first-out"),
            option: ("finish", "first-out"),
            rounds: 9,
        },
        Length {
            players: 4,
            label: english_text("kings-duel-length-survivor"),
            option: ("finish", "survivor"),
            rounds: 16,
        },
        Length {
            players: 4,
            label: english_text("kings-duel-length-first-out"),
            option: ("finish", "first-out"),
            rounds: 8,
        },
    ];

    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>> {
        Box::new(Bot { weights: Arc::clone(&TRAINED), rivals: Arc::clone(&TRAINED), level, settings })
    }
}
