//! What the Barragoon bot knows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the search that it is inlined into")]

mod baselines;
mod board;
mod bot;
mod coach;
mod encoding;
mod evaluation;
mod heuristics;
mod inputs;
mod learned;
mod levels;
mod node;
mod openings;
mod placements;
mod root;
#[cfg(any(test, feature = "tuning"))]
mod self_play;

use std::sync::Arc;

use parlour_barragoon::Barragoon;

use self::bot::Bot;
pub use self::coach::reason::{Capture, Draw, Placed, Reason};
use self::learned::NETWORK;
use self::levels::Skill;
#[cfg(any(test, feature = "tuning"))]
pub use self::self_play::SelfPlay;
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
        Box::new(Bot::new(
            level,
            settings,
            Skill::of(level).with_network.map(|_| (NETWORK.clone(), heuristics::LEARNED)),
        ))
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
