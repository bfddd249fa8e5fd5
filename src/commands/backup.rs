//! `parlour backup`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on, interruption, report_damage};
use crate::failure::{Done, Failure};
use crate::{files, screen};

/// Copy every table of the server to a file, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour backup monday.jsonl.gz
  parlour backup monday.jsonl.gz --database postgres://parlour@db/parlour")]
pub struct Args {
    /// The file to write, which must be new; one named .gz is compressed (- is standard output)
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let (database, file) = (self.database.get()?, files::named(&self.file));
        let copied = block_on(&database, async {
            // An unfinished file is deleted. A pipe leaves nothing to delete, and a signal must end the wait for it.
            let interrupted = file.map(|_| interruption()).transpose()?;
            tokio::select! {
                copied = database.back_up(file) => copied.map_err(Failure::input),
                Some(()) = async { interrupted?.await.into() } => Err(Failure::input("stopped: no backup was made")),
            }
        })?;
        screen::note(format_args!("Saved {}", screen::count(copied.tables, "table")));
        report_damage(&copied, "the backup was made, but the database has the damage above: keep your older backups")
    }
}
