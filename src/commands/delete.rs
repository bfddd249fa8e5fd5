//! `parlour delete`.

use crate::database::{DatabaseArg, block_on};
use crate::failure::{Done, Failure};
use crate::screen;

/// Delete a table or a tournament from the server for good, even while it runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  parlour delete Xk3vQ9mB2LwZp7Ra
  parlour delete https://games.example.org/t/Xk3vQ9mB2LwZp7Ra")]
pub struct Args {
    /// Its id, or its link
    table: String,
    #[command(flatten)]
    database: DatabaseArg,
}

impl Args {
    pub fn run(self) -> Done {
        let database = self.database.get()?;
        block_on(&database, async { database.delete_table(&self.table).await.map_err(Failure::input) })?;
        screen::note("Deleted it");
        Ok(())
    }
}
