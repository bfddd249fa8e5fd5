//! What the server's commands share: the `--database` argument, and a runtime.

use parlour_server::Database;

use crate::failure::{Done, Failure};

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// Where games are kept: `sqlite:PATH` or `postgres://...` [default: a file in your data folder]
    #[arg(long, value_name = "URL", env = "PARLOUR_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseArg {
    pub fn get(&self) -> Done<Database> {
        // Read here rather than by the parser, whose errors would repeat a password.
        match &self.database {
            Some(url) => url.parse().map_err(|cause| Failure::Usage(format!("--database: {cause}"))),
            None => Database::in_data_folder().map_err(Failure::input),
        }
    }
}

pub fn block_on<T>(work: impl Future<Output = Done<T>>) -> Done<T> {
    let runtime = tokio::runtime::Runtime::new();
    runtime.map_err(|cause| Failure::input(format!("cannot start threads: {cause}")))?.block_on(work)
}
