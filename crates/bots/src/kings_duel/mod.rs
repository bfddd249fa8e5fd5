//! What the Kings' Duel bot knows.

mod baselines;
mod beginner;
pub mod belief;
pub mod bot;
pub mod distances;
pub mod hands;
pub mod instinct;
pub mod layer;
mod levels;
mod memory;
mod model;
pub mod policy;
pub mod stages;
pub mod tells;
mod tempo;
pub mod value;
pub mod weights;
pub mod world;

use std::sync::Arc;

use parlour_core::words::english_text;
use parlour_kings_duel::KingsDuel;

use self::bot::Bot;
use self::weights::TRAINED;
use crate::{Baseline, Engine, HasBots, Ladder, Length, Level, Settings};

const fn survivor(players: usize, rounds: u32) -> Length {
    Length { players, label: english_text("kings-duel-length-survivor"), option: ("finish", "survivor"), rounds }
}

const fn first_out(players: usize, rounds: u32) -> Length {
    Length { players, label: english_text("kings-duel-length-first-out"), option: ("finish", "first-out"), rounds }
}

impl HasBots for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[baselines::HEURISTIC, baselines::UNTUNED];
    const LADDER: Ladder = Ladder { has_quarters: false, step: 60 };
    const LENGTHS: &'static [Length] =
        &[survivor(2, 9), survivor(3, 13), first_out(3, 9), survivor(4, 16), first_out(4, 8)];

    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>> {
        Box::new(Bot { weights: Arc::clone(&TRAINED), rivals: Arc::clone(&TRAINED), level, settings })
    }
}
