//! `parlour players`.

use std::io::Write;

use parlour_server::{Database, Error, PublicUrl};

use crate::database::{DatabaseArg, block_on};
use crate::failure::{Done, Failure};
use crate::screen;

/// Invite, reset or ban the server's players, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour players invite --count 12 --public-url https://games.example.org
  parlour players reset Ada
  parlour players ban Mallory")]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print links that each let one person become a player, within 30 days
    Invite {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
        count: u16,
        #[command(flatten)]
        site: Site,
    },
    /// Print a link that signs a player in within two days, takes away their password and signs out their other devices
    Reset {
        /// The player's name or id
        player: String,
        #[command(flatten)]
        site: Site,
    },
    /// Sign a player out everywhere, and keep them out
    Ban(Whom),
    /// Let a banned player sign in again
    Unban(Whom),
}

#[derive(clap::Args)]
struct Site {
    /// The address that links carry
    #[arg(long, value_name = "URL", default_value = "http://localhost:7275")]
    public_url: PublicUrl,
    #[command(flatten)]
    database: DatabaseArg,
}

#[derive(clap::Args)]
struct Whom {
    /// The player's name or id
    player: String,
    #[command(flatten)]
    database: DatabaseArg,
}

fn ask<T>(database: &DatabaseArg, work: impl AsyncFnOnce(&Database) -> Result<T, Error>) -> Done<T> {
    let database = database.get()?;
    block_on(&database, async { work(&database).await.map_err(Failure::input) })
}

impl Args {
    pub fn run(self) -> Done {
        match self.task {
            Task::Invite { count, site } => {
                for path in ask(&site.database, async |database| database.invite(count.into()).await)? {
                    writeln!(screen::out(), "{}{path}", site.public_url)?;
                }
            }
            Task::Reset { player, site } => {
                let (name, path) = ask(&site.database, async |database| database.reset(&player).await)?;
                writeln!(screen::out(), "{}{path}", site.public_url)?;
                screen::note(format_args!("Whoever opens this link first becomes {name}"));
            }
            Task::Ban(Whom { player, database }) => {
                let name = ask(&database, async |database| database.set_banned(&player, true).await)?;
                screen::note(format_args!("Banned {name}"));
            }
            Task::Unban(Whom { player, database }) => {
                let name = ask(&database, async |database| database.set_banned(&player, false).await)?;
                screen::note(format_args!(
                    "{name} may sign in again, with their password or a link from `parlour players reset`"
                ));
            }
        }
        Ok(())
    }
}
