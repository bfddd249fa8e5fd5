//! `parlour review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use parlour_catalog::{Draws, Limits, Play};
use parlour_core::record::Record;
use parlour_core::text::{capital, counted, excerpt};
use parlour_study::review::{self, Judgement, Review, annotate, usual_limits};

use crate::failure::Done;
use crate::screen::{self, BOLD};
use crate::tally::Tally;
use crate::{values, work};

/// Grade each action of recorded games, and say what was better and why
#[derive(clap::Args)]
#[command(after_help = "\
In Kings' Duel each action is judged on what its seat knew then.
Each bad game is named as FILE:LINE: ACTION: CAUSE, and the games after it are still reviewed.

Examples:
  parlour review game.pgn
  parlour review game.pgn --annotate > reviewed.pgn
  parlour review game.pgn --json --nodes 1000000")]
pub struct Args {
    /// A file of records (- is standard input)
    file: PathBuf,
    /// Print each game's review as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print each record with the review written into it
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
    /// Search each position for this many milliseconds; the review then varies from run to run
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Search each position for this many nodes [default: as the site does]
    #[arg(long, value_name = "N", conflicts_with = "movetime", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Judge this many actions at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads())]
    threads: Option<u16>,
}

impl Args {
    pub fn run(self) -> Done {
        let mut tally = Tally::default();
        let read = tally.read(&self.file, |records, record| {
            let play = records.replay(&record, &mut |_| {})?.play;
            self.review(record, &play)
        });
        tally.conclude(read)
    }

    fn review(&self, mut record: Record, play: &Play) -> Done {
        let timed = self.movetime.map(Duration::from_millis).map(Limits::time);
        let limits = timed.or(self.nodes.map(Limits::nodes)).map_or_else(|| usual_limits(play), Ok)?;
        let bar = work::bar(play.steps().len() as u64);
        let review = review::run(play, &limits, work::threads(self.threads), &|judgement| {
            bar.inc(1);
            if judgement.grade.is_error() {
                bar.set_message(format!("{}. {}: {}", judgement.round, judgement.action, judgement.grade.name()));
            }
        })?;
        bar.finish_and_clear();
        let out = &mut screen::out();
        if self.json {
            writeln!(out, "{}", serde_json::json!(review))?;
        } else if self.annotate {
            play.ending().unwrap_or_default().write(&mut record, play.seats());
            annotate(&review.actions, play, &mut record);
            writeln!(out, "{record}")?;
        } else {
            print(out, &record, play, &review)?;
        }
        Ok(())
    }
}

fn print(out: &mut impl Write, record: &Record, play: &Play, review: &Review) -> io::Result<()> {
    let name =
        |seat: &str| record.tag(seat).map_or_else(|| capital(seat), |name| format!("{} ({seat})", excerpt(name)));
    let players: Vec<String> = play.seats().iter().map(|seat| name(seat)).collect();
    writeln!(out, "{BOLD}{}: {}{BOLD:#}\n{}", play.game().info.title, players.join(" v "), play.status())?;
    for seat in &review.seats {
        writeln!(out, "\n{BOLD}{}{BOLD:#}\n  Chances  {}", name(seat.seat), graph(&seat.chances))?;
        writeln!(
            out,
            "  Errors   inaccuracies {}, mistakes {}, blunders {}",
            seat.inaccuracies, seat.mistakes, seat.blunders
        )?;
        writeln!(out, "  Skill    gave away {:.1} points in 100 an action", seat.average_loss * 100.0)?;
        if let (Some(luck), Some(Draws { cards, high })) = (seat.luck, seat.draws) {
            writeln!(out, "  Luck     {}: {} among the {cards} drawn", fortune(luck), counted(high, "high card"))?;
        }
        for lesson in seat.lessons.iter().map(|&index| &review.actions[index]) {
            writeln!(out, "  Learn    {}. {} ({})", lesson.round, lesson.action, lesson.grade.name())?;
            explain(out, lesson)?;
        }
    }
    writeln!(out, "\n{BOLD}Each action, with its seat's chances{BOLD:#}")?;
    for judgement in &review.actions {
        let Judgement { index, round, seat, action, grade, after, .. } = judgement;
        let turn = if review.turning_points.contains(index) { ", a turning point" } else { "" };
        let is_lesson = review.seats.iter().any(|seat| seat.lessons.contains(index));
        let pointer = if is_lesson { " (see above)" } else { "" };
        writeln!(out, "{round:4}. {seat:7} {action:18} {:3.0}%  {}{turn}{pointer}", after * 100.0, grade.name())?;
        if !is_lesson {
            explain(out, judgement)?;
        }
    }
    writeln!(out)
}

fn explain(out: &mut impl Write, judgement: &Judgement) -> io::Result<()> {
    let Some(better) = &judgement.better else { return Ok(()) };
    writeln!(out, "           {}", better.reason)?;
    if better.shown.first() == Some(&judgement.action) {
        writeln!(out, "           Then: {}", better.shown[1..].join(" "))?;
    }
    writeln!(out, "           Better: {} ({:.0}%)", better.line.join(" "), judgement.before * 100.0)
}

/// A seat's luck in a word. Half of all deals are even, and one in ten is bad or great.
fn fortune(luck: f32) -> &'static str {
    ["bad", "poor", "even", "good", "great"][[-0.9, -0.5, 0.5, 0.9].partition_point(|&at| luck > at)]
}

/// The chances from the start to the end, as one line of bars.
fn graph(chances: &[f32]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |run: &[f32]| BARS[((run[run.len() - 1] * BARS.len() as f32) as usize).min(BARS.len() - 1)];
    chances.chunks(chances.len().div_ceil(64)).map(bar).collect()
}
