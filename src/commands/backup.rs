//! `parlour backup`.

use std::path::PathBuf;

use crate::database::{DatabaseArg, block_on};
use crate::failure::{Done, Failure};
use crate::{screen, values};

/// Copy every table of the server to a file, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour backup monday.jsonl
  parlour backup monday.jsonl --database postgres://parlour@db/parlour")]
pub struct Args {
    /// The file to write, which must be new
    #[arg(value_parser = values::named_file())]
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let database = self.database.get()?;
        let tables = block_on(async { database.back_up(&self.file).await.map_err(Failure::input) })?;
        screen::note(format_args!("Saved {} to {}", screen::count(tables, "table"), self.file.display()));
        Ok(())
    }
}
