//! What the Barragoon bot knows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the search that it is inlined into")]

mod baselines;
pub mod board;
mod bot;
pub mod evaluation;
mod heuristics;
pub mod inputs;
mod learned;
mod levels;
mod node;
pub mod openings;
pub mod placements;
pub mod root;

use std::sync::Arc;

use parlour_barragoon::Barragoon;

use self::bot::Bot;
use self::learned::NETWORK;
use self::levels::Skill;
use crate::network::Network;
use crate::{Baseline, Engine, HasBots, Level, NotANetwork, Settings, Trial};

impl HasBots for Barragoon {
    const BASELINES: &'static [Baseline<Self>] = &[
        baselines::GREEDY,
        baselines::UCT,
        Baseline { name: "hand", make: || Box::new(Bot::new(Level::TOP, Settings::default(), None)) },
    ];
    const OPENINGS: Option<crate::Openings<Self>> = Some(openings::OPENINGS);

    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>> {
        Self::on_trial(level, settings, &Trial::default()).expect("only a file can fail to be a network")
    }

    fn margins() -> Vec<(&'static str, i32)> {
        heuristics::LEARNED.list()
    }

    fn on_trial(level: Level, settings: Settings, trial: &Trial) -> Result<Box<dyn Engine<Self>>, NotANetwork> {
        let network = match &trial.network {
            Some(bytes) => Arc::new(Network::read(bytes, inputs::SHAPE).ok_or(NotANetwork)?),
            None => NETWORK.clone(),
        };
        let learning = Skill::of(level).with_network.map(|_| (network, trial.adjust(heuristics::LEARNED)));
        Ok(Box::new(Bot::new(level, settings, learning)))
    }
}
