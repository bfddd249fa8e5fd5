//! `parlour restore`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on};
use crate::failure::{Done, Failure};
use crate::{files, screen};

/// Fill an empty database from a backup
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour restore monday.jsonl --database sqlite:restored.db
  parlour restore monday.jsonl --database postgres://parlour@db/parlour")]
pub struct Args {
    /// A file that `parlour backup` wrote (- is standard input)
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let database = self.database.get()?;
        let tables = block_on(async { database.restore(files::named(&self.file)).await.map_err(Failure::input) })?;
        screen::note(format_args!("Restored {} to {database}", screen::count(tables, "table")));
        Ok(())
    }
}
