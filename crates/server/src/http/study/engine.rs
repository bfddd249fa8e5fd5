//! The best lines of a position, deeper and deeper.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::Response;
use parking_lot::Mutex;
use parlour_catalog::{Bot, BotName, Entry, Error, Limits, Question, Report, Score, Settings, Sight, Stop};
use serde::Serialize;

use super::line::Line;
use super::stream::{Events, Listener, Study};
use crate::http::aside::aside;
use crate::http::body::{LARGE_BODY, Raw};
use crate::refusal::Refusal;

const LINES: usize = 3;
/// The search starts again for each, so that other clients get their turn in between. Its table carries over.
const SPELLS: [Duration; 3] = [Duration::from_secs(1), Duration::from_secs(3), Duration::from_secs(5)];
/// The least time between two answers of the same depth.
const PACE: Duration = Duration::from_millis(250);

#[derive(Serialize)]
pub struct BestLines<'a> {
    /// The best first. None if the seat has nothing to play now.
    lines: Vec<BestLine<'a>>,
    depth: u32,
    nodes: u64,
    /// Whether this is the last event.
    done: bool,
}

#[derive(Serialize)]
struct BestLine<'a> {
    actions: &'a [String],
    /// The share of the game's point that the seat may expect.
    chance: f32,
    /// After how many actions the search saw a win.
    win_in: Option<u32>,
    /// After how many it saw a loss.
    loss_in: Option<u32>,
}

impl<'a> BestLines<'a> {
    fn new(report: &'a Report<String>, done: bool) -> Self {
        let line = |line: &'a parlour_catalog::Line<String>| {
            let (win_in, loss_in) = match line.score {
                Score::WinIn(actions) => (Some(actions), None),
                Score::LossIn(actions) => (None, Some(actions)),
                Score::Points(_) => (None, None),
            };
            BestLine { actions: &line.actions, chance: line.chance, win_in, loss_in }
        };
        Self { lines: report.lines.iter().map(line).collect(), depth: report.depth, nodes: report.nodes, done }
    }
}

/// The three best lines at the end of a line, from what its viewer knows, as server-sent events.
pub async fn best_lines(listener: Listener, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let (game, sight) = aside(move || {
        let line: Line = body.json()?;
        let play = line.play()?;
        Ok((play.game(), play.sight(line.viewer(&play)?)))
    })
    .await?;
    Ok(listener.hear(move |study| analyse(study, game, sight)))
}

async fn analyse(study: Study, game: &'static Entry, sight: Sight) -> Result<(), Refusal> {
    let bot = study.search(move |_| Bot::new(game, &BotName::default(), Settings::default())).await?;
    let best = Best { report: Report::idle(), told: Instant::now(), events: study.events.clone() };
    let analyst = Arc::new(Mutex::new(Analyst { bot, sight, best }));
    for time in SPELLS {
        let analyst = Arc::clone(&analyst);
        study.search(move |stop| analyst.lock().think(time, stop)).await?;
    }
    let report = analyst.lock().best.report.clone();
    study.events.send(BestLines::new(&report, true)).await;
    Ok(())
}

struct Analyst {
    bot: Bot,
    sight: Sight,
    best: Best,
}

impl Analyst {
    fn think(&mut self, time: Duration, stop: &Stop) -> Result<(), Error> {
        // A forced action is valued only if it is named.
        let only = Some(self.sight.legal()).filter(|legal| legal.len() == 1).unwrap_or_default();
        let question = Question::new(Limits::time(time).with_stop(stop.clone()), 0).with_lines(LINES).with_only(only);
        let report = self.bot.think(&self.sight, &question, &mut |report| self.best.consider(report))?;
        self.best.consider(&report);
        Ok(())
    }
}

/// The answer that stands, which a search that has started again does not replace until it has caught up.
struct Best {
    report: Report<String>,
    told: Instant,
    events: Events,
}

impl Best {
    fn consider(&mut self, report: &Report<String>) {
        let is_deeper = report.depth > self.report.depth;
        if !is_deeper && report.nodes < self.report.nodes {
            return;
        }
        self.report.clone_from(report);
        if is_deeper || self.told.elapsed() >= PACE {
            self.events.offer(BestLines::new(report, false));
            self.told = Instant::now();
        }
    }
}
