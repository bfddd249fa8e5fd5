//! A database in a SQLite file, which people copy, rename and delete like any other.

mod files;
mod hold;
mod lock;
mod served;
mod stamp;

use std::path::Path;

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};

pub use self::files::Files;
pub use self::hold::Hold;
pub use self::lock::Lock;
pub use self::served::Served;
pub use self::stamp::stamp_anew;
use super::CONNECTIONS;
use super::link::Links;
use crate::Error;

/// Connects to the file, which is made if it is missing, unless another file's log lies beside it.
pub async fn connect(files: &Files) -> Result<Links, Error> {
    stamp::check(files).await?;
    files.create().map_err(|cause| files.unusable(&cause))?;
    Ok(pool(options(&files.database)))
}

/// Connects to a file as an operator may find it: cut short, or in a folder where no log can be started.
pub async fn connect_as_found(files: &Files) -> Result<Links, Error> {
    stamp::check(files).await?;
    let is_sealed = !files.log().exists() && !files.may_write_beside();
    // Most other settings read the file, which fails for a short one until this is set.
    let options = SqliteConnectOptions::new().filename(&files.database).pragma("writable_schema", "on");
    Ok(pool(durable(options).immutable(is_sealed)))
}

fn pool(options: SqliteConnectOptions) -> Links {
    let pool = SqlitePoolOptions::new().max_connections(CONNECTIONS).test_before_acquire(false);
    // A full disk may have no room to open the log's index again, so connections stay.
    Links::Sqlite(pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options))
}

fn options(path: &Path) -> SqliteConnectOptions {
    durable(SqliteConnectOptions::new().filename(path).synchronous(SqliteSynchronous::Full))
}

fn durable(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options
        // A plain sync on macOS stops at the drive's cache.
        .pragma("fullfsync", "on")
        // The server checkpoints by itself, without holding up a commit, and stamps the log each time.
        .pragma("wal_autocheckpoint", "0")
        .pragma("journal_size_limit", "40000000")
        .row_buffer_size(1024)
        .disable_statement_logging()
}
