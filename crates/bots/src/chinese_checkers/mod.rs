//! What the Chinese Checkers bot knows.

mod baselines;
mod coach;
mod encoding;
mod evaluation;
mod judge;
mod levels;
mod player;
mod position;
mod race;
mod themes;

use parlour_chinese_checkers::ChineseCheckers;

use self::player::Player;
use crate::{Baseline, Knowledge, Level, Settings, Thinker};

impl Knowledge for ChineseCheckers {
    const BASELINES: &'static [Baseline<Self>] = baselines::ALL;

    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Player::new(level, settings, &evaluation::STANDARD))
    }
}
