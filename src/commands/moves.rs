//! `parlour moves`.

use std::io::Write;

use crate::failure::Done;
use crate::screen;
use crate::setup::{SEAT, Setup};

/// Print the legal actions, one a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour moves barragoon --after \"d2-d5 c8-c6\"
  parlour moves chinese-checkers --set players=3 --set jumps=long
  parlour moves kings-duel --seed 7 --seat white")]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    #[arg(long, help = SEAT)]
    seat: Option<String>,
}

impl Args {
    pub fn run(self) -> Done {
        let game = self.setup.game()?;
        let actions = game.asker(self.seat.as_deref())?.map(|seat| game.play.legal(seat)).unwrap_or_default();
        let mut out = screen::out();
        Ok(actions.iter().try_for_each(|action| writeln!(out, "{action}"))?)
    }
}
