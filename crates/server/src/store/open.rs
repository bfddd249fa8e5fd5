//! Opening a database and bringing its schema up to date.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, Executor, SqlStr};

use super::link::{Fault, Links};
use crate::{Database, Error};

/// One writes, and the rest read.
const CONNECTIONS: u32 = 6;
const PATIENCE: Duration = Duration::from_secs(3);
/// A hosted database may have to wake up.
const FIRST_PATIENCE: Duration = Duration::from_secs(15);

/// Each change of the schema, from version 1 on. A database keeps their checksums, so a released file is never edited.
const SQLITE_MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("../../migrations/sqlite/0001_tables.sql"))];
const POSTGRES_MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("../../migrations/postgres/0001_tables.sql"))];

/// In place of `sqlx::migrate!`, for which all of sqlx, SQLite and rustls would be built a second time.
fn migrator(migrations: &[(&'static str, &'static str)]) -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, _))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(migrations).map(migration).collect())
}

pub async fn connect(database: &Database) -> Result<Links, Error> {
    let opened = match database {
        Database::Sqlite(path) => {
            create(path).map_err(|cause| unusable(database, &cause))?;
            sqlite(path).await
        }
        Database::Postgres(url) => postgres(url).await,
    };
    opened.map_err(|error| match error {
        MigrateError::VersionMissing(_) => Error::NewerDatabase { database: database.to_string() },
        MigrateError::Execute(error) => unusable(database, &Fault::Sql(error)),
        other => unusable(database, &other),
    })
}

pub fn unusable(database: &Database, cause: &impl ToString) -> Error {
    Error::Database { database: database.to_string(), cause: cause.to_string() }
}

/// Options for a file that only its owner may read: it will hold hidden cards.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true);
    options
}

fn create(path: &Path) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // Closing a file drops this process's locks on it, so one that exists is never opened here.
    match private_file().open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

async fn sqlite(path: &Path) -> Result<Links, MigrateError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        // A plain sync on macOS stops at the drive's cache.
        .pragma("fullfsync", "on")
        // The store checkpoints a busy log sooner than this, and without holding up a commit.
        .pragma("wal_autocheckpoint", "8000")
        .pragma("journal_size_limit", "40000000")
        .row_buffer_size(1024)
        .disable_statement_logging();
    let mut first = options.connect().await?;
    migrator(&SQLITE_MIGRATIONS).run_direct(None, &mut first, false).await?;
    // This changes the file, so it waits until the file is known not to be a newer version's.
    first.execute("PRAGMA journal_mode = WAL").await?;
    let pool = SqlitePoolOptions::new().max_connections(CONNECTIONS).test_before_acquire(false);
    // A full disk may have no room to open the log's index again, so connections stay.
    let pool = pool.idle_timeout(None).max_lifetime(None).connect_with(options).await?;
    first.close().await?;
    Ok(Links::Sqlite(pool))
}

async fn postgres(url: &str) -> Result<Links, MigrateError> {
    let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
    let first = tokio::time::timeout(FIRST_PATIENCE, options.connect()).await;
    let mut first = first.unwrap_or(Err(sqlx::Error::PoolTimedOut))?;
    first.execute("SET client_min_messages = warning").await?;
    migrator(&POSTGRES_MIGRATIONS).run_direct(None, &mut first, false).await?;
    first.close().await?;
    // A commit waits for the disk whatever the server's default, and a frozen process cannot keep rows locked.
    let settings =
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
        SET idle_in_transaction_session_timeout = '10s'";
    let pool = PgPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(PATIENCE);
    let pool = pool.after_connect(move |link, _| Box::pin(async move { link.execute(settings).await.map(drop) }));
    Ok(Links::Postgres(pool.connect_with(options).await?))
}

/// SQLite goes on writing to a file that has been deleted, and such a write must not be acknowledged.
pub struct FileWatch {
    path: PathBuf,
    identity: Option<u64>,
}

impl FileWatch {
    pub fn of(database: &Database) -> Option<Self> {
        let Database::Sqlite(path) = database else { return None };
        Some(Self { path: path.clone(), identity: identity(path) })
    }

    pub fn check(&self) -> Result<(), Fault> {
        if identity(&self.path) == self.identity { Ok(()) } else { Err(Fault::Moved) }
    }
}

fn identity(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&metadata));
    #[cfg(not(unix))]
    return Some(metadata.is_file().into());
}
