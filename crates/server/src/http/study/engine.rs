//! The best lines of a position, deeper and deeper.

use std::time::{Duration, Instant};

use axum::response::Response;
use parlour_catalog::{Bot, BotName, Entry, Limits, Question, Report, Score, Settings, Sight};
use serde::Serialize;

use super::line::Line;
use super::stream::{Study, Subscriber};
use crate::http::blocking::run_blocking;
use crate::http::body::{LARGE_BODY, Raw};
use crate::refusal::Refusal;

const LINES: usize = 3;
const TIME: Duration = Duration::from_secs(9);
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
pub async fn best_lines(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let (game, sight) = run_blocking(move || {
        let line: Line = body.json()?;
        let play = line.play()?;
        Ok((play.game(), play.sight(line.viewer(&play)?)))
    })
    .await?;
    Ok(subscriber.stream(move |study| analyse(study, game, sight)))
}

async fn analyse(study: Study, game: &'static Entry, sight: Sight) -> Result<(), Refusal> {
    let _place = study.enter(|app| &app.analyses).await;
    let events = study.events.clone();
    let search = study.search(Some(TIME), move |stop| {
        // A forced action is valued only if it is named.
        let only = Some(sight.legal()).filter(|legal| legal.len() == 1).unwrap_or_default();
        let question = Question::new(Limits::time(TIME).with_stop(stop.clone()), 0).with_lines(LINES).with_only(only);
        let (mut depth, mut told) = (0, Instant::now());
        Bot::new(game, &BotName::default(), Settings::default())?.think(&sight, &question, &mut |report| {
            if report.depth > depth || told.elapsed() >= PACE {
                events.offer(BestLines::new(report, false));
                (depth, told) = (report.depth, Instant::now());
            }
        })
    });
    study.events.send(BestLines::new(&search.await?, true)).await;
    Ok(())
}
