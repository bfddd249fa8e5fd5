//! What the Barragoon bot knows.

mod baselines;
mod board;
mod bot;
mod coach;
mod encoding;
mod evaluation;
mod judge;
mod learned;
mod levels;
mod node;
mod placements;
mod root;
mod routes;
#[cfg(feature = "tuning")]
mod self_play;

use parlour_barragoon::Barragoon;

use self::bot::Bot;
pub use self::coach::reason::{Capture, Draw, Placed, Reason};
use self::learned::NETWORK;
use self::levels::Skill;
use crate::{Baseline, Knowledge, Level, Settings, Thinker};

impl Knowledge for Barragoon {
    const BASELINES: &'static [Baseline<Self>] = &[
        baselines::GREEDY,
        baselines::UCT,
        Baseline { name: "hand", make: || Box::new(Bot::new(Level::TOP, Settings::default(), None)) },
    ];

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Bot::new(level, settings, Skill::of(level).has_learned.then(|| &*NETWORK)))
    }
}
