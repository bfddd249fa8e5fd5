//! `info` lines, written and read.

use std::time::Duration;

use parlour_catalog::{Line, Report, Score};
use parlour_core::text::excerpt;

use super::around;

/// `nodes 2130 time 123 nps 17317`
pub(super) fn effort(report: &Report<String>, elapsed: Duration) -> String {
    let speed = u128::from(report.nodes) * 1_000_000 / elapsed.as_micros().max(1);
    format!("nodes {} time {} nps {speed}", report.nodes, elapsed.as_millis())
}

/// An `info` line for each line of `report`.
pub(super) fn write(report: &Report<String>, elapsed: Duration) -> Vec<String> {
    let info = |(line, rank): (&Line<String>, usize)| {
        let score = match line.score {
            Score::Points(points) => format!("cp {points}"),
            Score::WinIn(actions) => format!("mate {actions}"),
            Score::LossIn(actions) => format!("mate -{actions}"),
        };
        let (depth, effort, actions) = (report.depth, effort(report, elapsed), line.actions.join(" "));
        format!("info depth {depth} multipv {rank} score {score} {effort} pv {actions}")
    };
    report.lines.iter().zip(1..).map(info).collect()
}

/// Adds what follows an engine's `info` to `report`, and returns whether that renews its best line. What cannot be
/// read is passed over, and the actions are unchecked.
pub(super) fn read(text: &str, report: &mut Report<String>) -> bool {
    let (text, _) = around(text, "string");
    let (figures, actions) = around(&text, "pv");
    let figure = |name| figures.split(' ').skip_while(|&word| word != name).nth(1)?.parse::<i64>().ok();
    report.nodes = figure("nodes").and_then(|nodes| nodes.try_into().ok()).unwrap_or(report.nodes);
    report.depth = figure("depth").and_then(|depth| depth.try_into().ok()).unwrap_or(report.depth);
    let place = usize::try_from(figure("multipv").unwrap_or(1)).ok().and_then(|rank| rank.checked_sub(1));
    let Some(place) = place.filter(|&place| place <= report.lines.len() && !actions.is_empty()) else { return false };
    let (score, chance) = match figure("mate").and_then(|actions| i32::try_from(actions).ok()) {
        Some(actions @ 1..) => (Score::WinIn(actions.unsigned_abs()), 1.0),
        Some(actions) => (Score::LossIn(actions.unsigned_abs()), 0.0),
        None => (Score::Points(figure("cp").and_then(|points| points.try_into().ok()).unwrap_or(0)), 0.5),
    };
    let line = Line::new(actions.into_iter().take(64).map(excerpt).collect(), score, chance);
    match report.lines.get_mut(place) {
        Some(old) => *old = line,
        None if place < super::settings::MOST_LINES => report.lines.push(line),
        None => {}
    }
    place == 0
}
