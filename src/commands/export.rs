//! `parlour export`.

use std::io::{self, BufWriter, ErrorKind};
use std::time::SystemTime;

use parlour_server::{Error, Export};

use crate::database::{DatabaseArg, block_on, report_damage};
use crate::failure::{Done, Failure};
use crate::screen;

/// Print the server's finished games as records, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour export > all.pgn
  parlour export --player Ada --game barragoon --since 2026-09-01")]
pub struct Args {
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only this game
    #[arg(long)]
    game: Option<String>,
    /// Only games that ended on this day or later, in UTC
    #[arg(long, value_name = "DATE", value_parser = day)]
    since: Option<SystemTime>,
    #[command(flatten)]
    database: DatabaseArg,
}

fn day(text: &str) -> Result<SystemTime, &'static str> {
    // Records write a date with dots.
    humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.replace('.', "-")))
        .map_err(|_| "a date is written 2026-09-01")
}

impl Args {
    pub fn run(self) -> Done {
        let game = self.game.as_deref().map(parlour::find).transpose().map_err(Failure::input)?;
        let wanted =
            Export { player: self.player.as_deref(), game: game.map(|game| game.info.name), since: self.since };
        let database = self.database.get()?;
        let copied = block_on(&database, async {
            match database.export(&wanted, BufWriter::new(io::stdout())).await {
                Err(Error::File { cause, .. }) if cause.kind() == ErrorKind::BrokenPipe => Err(cause.into()),
                copied => copied.map_err(Failure::input),
            }
        })?;
        screen::note(format_args!("Exported {}", screen::count(copied.tables, "game")));
        report_damage(&copied, "the games above are damaged, and were left out")
    }
}
