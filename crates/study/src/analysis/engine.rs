//! The best lines of a position, deeper and deeper.

use parlour_catalog::{Bot, BotName, Entry, Error, Limits, Question, Report, Score, Settings, Sight};
use parlour_core::Chance;
use serde::Serialize;
use ts_rs::TS;

use super::Line;
use crate::Refusal;

const LINES: usize = 3;

/// What a search has found so far.
#[derive(Serialize, TS)]
pub struct BestLines {
    /// The best first. None if the seat has nothing to play now.
    lines: Vec<BestLine>,
    /// How deep the search has gone.
    pub depth: u32,
    nodes: u64,
    /// Whether the search has ended.
    done: bool,
}

#[derive(Serialize, TS)]
struct BestLine {
    actions: Vec<String>,
    /// The share of the game's point that the seat may expect.
    chance: f32,
    /// After how many actions the search saw a win.
    win_in: Option<u32>,
    /// After how many it saw a loss.
    loss_in: Option<u32>,
}

impl BestLines {
    fn new(report: &Report<String>, done: bool) -> Self {
        let line = |line: &parlour_catalog::Line<String>| {
            let (win_in, loss_in) = match line.score {
                Score::WinIn(actions) => (Some(actions), None),
                Score::LossIn(actions) => (None, Some(actions)),
                Score::Points(_) => (None, None),
            };
            BestLine { actions: line.actions.clone(), chance: line.chance, win_in, loss_in }
        };
        Self { lines: report.lines.iter().map(line).collect(), depth: report.depth, nodes: report.nodes, done }
    }
}

/// A position to search, as one seat knows it.
pub struct Analysis {
    game: &'static Entry,
    sight: Sight,
}

impl Analysis {
    /// The end of `line`, from what its viewer knows.
    pub fn of(line: &Line, chance: &mut dyn Chance) -> Result<Self, Refusal> {
        let play = line.play(chance)?;
        Ok(Self { game: play.game(), sight: play.sight(line.viewer(&play)?) })
    }

    /// The top level's three best lines within `limits`. `progress` is told of each better answer on the way.
    pub fn search(&self, limits: Limits, progress: &mut dyn FnMut(BestLines)) -> Result<BestLines, Error> {
        // A forced action is valued only if it is named.
        let only = Some(self.sight.legal()).filter(|legal| legal.len() == 1).unwrap_or_default();
        let question = Question::new(limits, 0).with_lines(LINES).with_only(only);
        let mut bot = Bot::new(self.game, &BotName::default(), Settings::default())?;
        let report = bot.think(&self.sight, &question, &mut |report| progress(BestLines::new(report, false)))?;
        Ok(BestLines::new(&report, true))
    }
}
