//! What the Chinese Checkers bot knows.

mod baselines;
mod coach;
mod themes;

use parlour_chinese_checkers::ChineseCheckers;

use crate::{Baseline, Knowledge, Level, Settings, Thinker};

impl Knowledge for ChineseCheckers {
    const BASELINES: &'static [Baseline<Self>] = baselines::ALL;

    fn thinker(_level: Level, _settings: Settings) -> Box<dyn Thinker<Self>> {
        (baselines::ALL[0].make)()
    }
}
