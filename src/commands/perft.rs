//! `parlour perft`.

use std::io::Write;
use std::time::Instant;

use clap::value_parser;

use crate::failure::Done;
use crate::setup::{Game, Start};
use crate::{screen, values};

/// Count the action sequences of a given length, to test and time the rules
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour perft chinese-checkers 5
  parlour perft barragoon 4 --set setup=open --threads 2
  parlour perft barragoon 3 --after d2-d5 --divide")]
pub struct Args {
    /// chinese-checkers or barragoon
    game: String,
    #[command(flatten)]
    start: Start,
    /// The length of the sequences, in actions
    #[arg(value_parser = value_parser!(u32).range(..=64))]
    depth: u32,
    /// First print the count that follows each legal action
    #[arg(long)]
    divide: bool,
    /// Count on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads())]
    threads: u16,
}

impl Args {
    pub fn run(self) -> Done {
        let mut game = self.start.game(&self.game, None)?;
        // This also refuses a game with chance, before anything is printed.
        let empty_sequences = game.play.perft(0, 1)?;
        let started = Instant::now();
        let count = match self.depth {
            0 => empty_sequences,
            _ if self.divide => self.divided(&mut game)?,
            depth => game.play.perft(depth, self.threads.into())?,
        };
        let seconds = started.elapsed().as_secs_f64();
        if seconds >= 0.01 {
            screen::note(format_args!("{seconds:.3} s, {:.1} million a second", count as f64 / seconds / 1e6));
        }
        Ok(writeln!(screen::out(), "{count}")?)
    }

    fn divided(&self, game: &mut Game) -> Done<u64> {
        let mut total = 0;
        for action in game.asker(None)?.map(|seat| game.play.legal(seat)).unwrap_or_default() {
            let mut next = game.play.clone();
            next.act(None, &action, &mut game.chance)?;
            let count = next.perft(self.depth - 1, self.threads.into())?;
            writeln!(screen::out(), "{action} {count}")?;
            total += count;
        }
        Ok(total)
    }
}
