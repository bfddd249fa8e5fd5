//! `parlour replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlour_catalog::{Play, Replay, Termination};
use parlour_core::record::Record;
use parlour_core::text::{excerpt, printable};
use serde_json::json;

use crate::failure::Done;
use crate::files::{self, Records};
use crate::screen::{self, count};
use crate::tally::Tally;

/// Check records against the rules, and show how each game stands
#[derive(clap::Args)]
#[command(after_help = "\
Each bad game is named as FILE:LINE: ACTION: CAUSE, and the games after it are still checked.

Examples:
  parlour replay club-night.pgn
  parlour replay --board game.pgn
  parlour replay --trace - < games.pgn")]
pub struct Args {
    /// Files of records (- is standard input)
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print each position with its legal actions, and then the result, as JSON Lines
    #[arg(long)]
    trace: bool,
    /// Draw each game's last position
    #[arg(long, conflicts_with = "trace")]
    board: bool,
}

impl Args {
    pub fn run(self) -> Done {
        let mut tally = Tally::default();
        let read = self
            .files
            .iter()
            .try_for_each(|path| tally.read(path, |records, record| self.game(path, records, &record)));
        if read.is_ok() && !self.trace && tally.good + tally.bad > 1 {
            screen::note(format_args!("{}, {}", count(tally.good, "good game"), count(tally.bad, "fault")));
        }
        tally.conclude(read)
    }

    fn game(&self, path: &Path, records: &Records<'_>, record: &Record) -> Done {
        if self.trace {
            return trace(records, record);
        }
        let (replay, out) = (records.replay(record, &mut |_| {})?, &mut screen::out());
        let line = format!("{}:{}: {}", files::name(path), record.line(), standing(record, &replay));
        writeln!(out, "{}", printable(&line))?;
        if self.board {
            screen::draw(out, &replay.play.diagram(None))?;
        }
        Ok(())
    }
}

fn trace(records: &Records<'_>, record: &Record) -> Done {
    let (mut out, mut written) = (io::BufWriter::new(io::stdout().lock()), Ok(()));
    let replay = records.replay(record, &mut |play| {
        if written.is_ok() {
            written = writeln!(out, "{}", trace_line(play));
        }
    });
    written.and_then(|()| out.flush())?;
    replay.map(drop)
}

fn trace_line(play: &Play) -> serde_json::Value {
    match play.to_act() {
        Some(seat) => json!({"position": play.position(), "to_act": play.seat_name(seat), "legal": play.legal(seat)}),
        None => json!({"result": play.outcome().map(|outcome| outcome.text(play.seats()))}),
    }
}

/// `barragoon, Ada v level:5, 31 actions, result white: White wins ...`
fn standing(record: &Record, Replay { play, ending, .. }: &Replay) -> String {
    let name = |seat: &&str| record.tag(seat).map_or_else(|| (*seat).to_owned(), excerpt);
    let players = play.seats().iter().map(name).collect::<Vec<_>>().join(" v ");
    let result = ending.result(play.seats());
    let why = match ending.termination {
        None => play.status(),
        Some(Termination::Normal) => "no cause given".to_owned(),
        Some(termination) => termination.to_string(),
    };
    format!("{}, {players}, {}, result {result}: {why}", play.game().info.name, count(play.steps().len(), "action"))
}
