//! What the Barragoon bot knows.

mod bot;
mod coach;
mod encoding;
mod evaluation;
mod greedy;
mod judge;
mod learned;
mod node;
mod placements;
mod reasons;
mod root;
mod routes;
#[cfg(feature = "tuning")]
mod self_play;
mod story;
mod themes;
mod uct;

use parlour_barragoon::{Action, Barragoon};
use parlour_core::Game;

use crate::two_seats::shuffled;
use crate::{Baseline, Knowledge, Level, Question, Settings, Sight, Thinker};

/// The first level that has the network's help.
const FIRST_LEARNED: u8 = 7;

impl Knowledge for Barragoon {
    const BASELINES: &'static [Baseline<Self>] = &[
        Baseline { name: "greedy", make: || Box::new(greedy::Greedy) },
        Baseline { name: "uct", make: || Box::new(uct::Uct) },
        Baseline { name: "hand", make: || Box::new(bot::Bot::new(Level::TOP, Settings::default(), None)) },
    ];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(bot::Bot::new(level, settings, (level.number() >= FIRST_LEARNED).then(|| &*learned::NETWORK)))
    }
}

/// The actions to choose among, shuffled by the question's seed. A seat that is not waited for has none.
fn choices(sight: &Sight<Barragoon>, question: &Question<Action>) -> Vec<Action> {
    if sight.view.game().to_act() == Some(sight.seat) { shuffled(question, || sight.legal()) } else { Vec::new() }
}
