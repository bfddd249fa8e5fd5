//! `parlour backup`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on, contents, interruption, report_damage};
use crate::failure::{Done, Failure};
use crate::{files, screen};

/// Copy every table and player of the server to a file, even while it runs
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
            // A pipe leaves no unfinished file to delete, so a signal may simply end the wait for it.
            if file.is_none() {
                return database.back_up(None).await.map_err(Failure::input);
            }
            let interrupted = interruption()?;
            tokio::select! {
                copied = database.back_up(file) => copied.map_err(Failure::input),
                () = interrupted => Err(Failure::input("stopped: no backup was made")),
            }
        })?;
        screen::note(format_args!("Saved {}", contents(&copied)));
        report_damage(&copied, "the backup was made, but the database has the damage above: keep your older backups")
    }
}
