//! `parlour backup`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on};
use crate::failure::{Done, Failure};
use crate::{files, screen};

/// Copy every table of the server to a file, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour backup monday.jsonl
  parlour backup monday.jsonl --database postgres://parlour@db/parlour")]
pub struct Args {
    /// The file to write, which must be new (- is standard output)
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let database = self.database.get()?;
        let tables = block_on(async { database.back_up(files::named(&self.file)).await.map_err(Failure::input) })?;
        screen::note(format_args!("Saved {}", screen::count(tables, "table")));
        Ok(())
    }
}
