//! `parlour restore`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on, contents, report_damage};
use crate::failure::{Done, Failure};
use crate::{files, screen};

/// Fill a database from a backup
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour restore monday.jsonl.gz --replace
  parlour restore monday.jsonl.gz --database postgres://parlour@db/parlour")]
pub struct Args {
    /// A file that `parlour backup` wrote (- is standard input)
    file: PathBuf,
    /// Replace what the database holds, and keep that in a file of its own
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let (database, file) = (self.database.get()?, files::named(&self.file));
        let copied = block_on(&database, async {
            let copied = if self.replace { database.replace(file).await } else { database.restore(file).await };
            copied.map_err(Failure::input)
        })?;
        screen::note(format_args!("Restored {} to {database}", contents(&copied)));
        if let Some(replaced) = &copied.replaced {
            screen::note(format_args!("What it held before is in {}", replaced.display()));
        }
        report_damage(&copied, "what is named above was left out; the other tables were restored")
    }
}
