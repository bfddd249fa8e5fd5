//! `parlour best`.

use std::io::Write;
use std::time::{Duration, Instant};

use clap::value_parser;
use parlour_arena::matches::Entrant;
use parlour_arena::players::Seated;
use parlour_catalog::{Limits, Line, Question, Report, Score, Settings};

use crate::bots::{BOT, Hiring};
use crate::failure::{Done, Failure};
use crate::setup::{SEAT, Setup};
use crate::{screen, values};

/// Print a bot's action, alone on the last line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour best barragoon --after \"d2-d5 c8-c6\" --movetime 500
  parlour best chinese-checkers --nodes 100000 --lines 3
  parlour best --record game.pgn --bot level:4")]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    #[arg(long, help = SEAT)]
    seat: Option<String>,
    #[arg(long, help = BOT, default_value = "level:8")]
    bot: String,
    /// Think for this many milliseconds
    #[arg(long, value_name = "MS", group = "budget", value_parser = value_parser!(u64).range(1..))]
    movetime: Option<u64>,
    /// Think for this many nodes, which repeats exactly with --seed on one thread
    #[arg(long, value_name = "N", group = "budget", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Look this many moves ahead, in a game without cards
    #[arg(long, value_name = "N", group = "budget", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// First print the N best lines with their scores
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    lines: Option<u16>,
    /// Search even where the opening book has an action, as --lines also does
    #[arg(long)]
    no_book: bool,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads())]
    threads: u16,
    /// Use at most this many megabytes for the search's table
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = values::megabytes())]
    hash: u32,
    #[command(flatten)]
    hiring: Hiring,
}

impl Args {
    pub fn run(self) -> Done {
        let game = self.setup.game()?;
        let play = &game.play;
        let over = || Failure::input("the game is over, so there is no action to choose");
        let seat = game.asker(self.seat.as_deref())?.ok_or_else(over)?;
        let settings = Settings::new(self.threads.into(), self.hash as usize);
        let mut bot =
            self.hiring.hire(play.game(), &Entrant { name: self.bot.clone(), settings, ..Entrant::default() })?;
        let blame = |fault| Failure::of_bot(&self.bot, fault);
        bot.new_game(play.options(), game.seed).map_err(blame)?;
        let time = self.movetime.map(Duration::from_millis);
        let limits = Limits::default().with_nodes(self.nodes).with_time(time).with_depth(self.depth);
        let question = Question::new(limits, game.seed).with_lines(self.lines.unwrap_or(1).into());
        let question = question.with_book(!self.no_book && self.lines.is_none());
        let started = Instant::now();
        let progress = &mut |report: &Report<String>| progress(report, started.elapsed());
        let report = bot.think(Seated::new(play, seat), &question, progress).map_err(blame)?;
        let mut out = screen::out();
        for line in report.lines.iter().take(self.lines.unwrap_or(0).into()) {
            writeln!(out, "{}", describe(line))?;
        }
        match report.action() {
            Some(action) => writeln!(out, "{action}")?,
            None => screen::note(format_args!("{} plays nothing now", play.seat_name(seat))),
        }
        Ok(())
    }
}

fn progress(report: &Report<String>, elapsed: Duration) {
    if let Some(line) = report.lines.first() {
        let Report { depth, nodes, .. } = report;
        screen::note(format_args!("depth {depth:2} {nodes:10} nodes {:6} ms {}", elapsed.as_millis(), describe(line)));
    }
}

fn describe(line: &Line<String>) -> String {
    let score = match line.score {
        Score::Points(points) => format!("{points:+}"),
        Score::WinIn(actions) => format!("win in {actions}"),
        Score::LossIn(actions) => format!("loss in {actions}"),
    };
    format!("{score:>10}  {}", line.actions.join(" "))
}
