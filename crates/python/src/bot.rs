//! Search, with the interpreter's lock released.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlour_catalog::{BotName, Limits, Question, Score, Settings, find};
use pyo3::prelude::*;

use crate::refused;
use crate::sight::Sight;

/// A line's actions and chance, and the actions to a forced end: positive for a win.
type Line = (Vec<String>, f32, Option<i64>);

/// The budget of `nodes` and `seconds`.
pub fn limits(nodes: Option<u64>, seconds: Option<f64>) -> PyResult<Limits> {
    let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(refused)?;
    Ok(Limits::default().with_nodes(nodes).with_time(time))
}

/// A bot for one game. Threads that share it take turns.
#[pyclass(module = "parlour._native", frozen)]
pub struct Bot(Mutex<parlour_catalog::Bot>);

#[pymethods]
impl Bot {
    #[new]
    fn new(game: &str, name: &str, threads: usize) -> PyResult<Self> {
        let settings = Settings::default().with_threads(threads);
        let bot = find(game).and_then(|game| parlour_catalog::Bot::new(game, &name.parse()?, settings));
        Ok(Self(Mutex::new(bot.map_err(refused)?)))
    }

    /// The proper spelling of a bot's `name`.
    #[staticmethod]
    fn spell(name: &str) -> PyResult<String> {
        Ok(name.parse::<BotName>().map_err(refused)?.to_string())
    }

    fn think(
        &self,
        py: Python<'_>,
        sight: &Sight,
        nodes: Option<u64>,
        seconds: Option<f64>,
        lines: usize,
        seed: u64,
    ) -> PyResult<Vec<Line>> {
        let question = Question::new(limits(nodes, seconds)?, seed).with_lines(lines);
        let mut signal = Ok(());
        // Taking the lock back can cost milliseconds, so only a search that is already long looks for Ctrl-C.
        let mut progress = |report: &parlour_catalog::Report<String>| {
            if report.nodes > 500_000 && signal.is_ok() {
                #[allow(clippy::redundant_closure_for_method_calls, reason = "the method alone has one fixed lifetime")]
                let checked = Python::attach(|py| py.check_signals());
                signal = checked.inspect_err(|_| question.limits.stop.set());
            }
        };
        let report = py
            .detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).think(&sight.0, &question, &mut progress));
        signal?;
        let line = |line: parlour_catalog::Line<String>| {
            let forced = match line.score {
                Score::Points(_) => None,
                Score::WinIn(actions) => Some(actions.into()),
                Score::LossIn(actions) => Some(-i64::from(actions)),
            };
            (line.actions, line.chance, forced)
        };
        Ok(report.map_err(refused)?.lines.into_iter().map(line).collect())
    }
}
