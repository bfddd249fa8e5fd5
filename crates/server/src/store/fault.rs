//! What can go wrong with a database, in words for its operator.

use sqlx::sqlite::SqliteError;

use super::disk::largest_file;

const SQLITE_IOERR: i32 = 10;
const SQLITE_CORRUPT: i32 = 11;

/// Why the store cannot be read or written now.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", cause(.0))]
    Sql(#[from] sqlx::Error),
    #[error("it does not answer")]
    Silent,
    #[error("its file has been moved, replaced or deleted")]
    Moved,
    #[error(
        "its file or its -wal file has been written over: stop the server, and restore a backup if it will not start"
    )]
    Overwritten,
    #[error("its -wal file has been deleted, and what that held cannot be saved while a backup is reading")]
    LogGone,
    #[error("its -lock file has been deleted, and cannot be taken again: {0}")]
    Unlocked(String),
    #[error(
        "its encoding is {0}, which cannot hold every name: make one with `createdb --encoding UTF8 --template \
        template0`, and move any tables there with `parlour backup` and `parlour restore`"
    )]
    Encoding(String),
}

impl Fault {
    /// Whether what was asked for is damaged, while the rest of the database may be sound.
    pub fn is_damage(&self) -> bool {
        let Self::Sql(error) = self else { return false };
        let code = error.as_database_error().and_then(sqlx::error::DatabaseError::code);
        matches!(error, sqlx::Error::ColumnDecode { .. })
            || sqlite_code(error) == Some(SQLITE_CORRUPT)
            || matches!(code.as_deref(), Some("XX001" | "XX002"))
    }

    pub fn is_out_of_reach(&self) -> bool {
        matches!(self, Self::Silent | Self::Sql(sqlx::Error::PoolTimedOut | sqlx::Error::Io(_) | sqlx::Error::Tls(_)))
    }

    pub fn is_lack_of_room(&self) -> bool {
        let words = self.to_string();
        ["is full", "No space", "ulimit"].iter().any(|sign| words.contains(sign))
    }
}

fn sqlite_code(error: &sqlx::Error) -> Option<i32> {
    let error = error.as_database_error().filter(|error| error.try_downcast_ref::<SqliteError>().is_some())?;
    Some(error.code()?.parse::<i32>().ok()? & 0xff)
}

/// The database's own words, without the values that PostgreSQL quotes in its details.
fn cause(error: &sqlx::Error) -> String {
    let words = match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::PoolTimedOut => "it does not answer".to_owned(),
        other => other.to_string(),
    };
    match (sqlite_code(error), largest_file()) {
        (Some(SQLITE_IOERR), Some(bytes)) => {
            format!("{words}; no file may grow past {bytes} bytes here, which `ulimit -f` or `LimitFSIZE` can raise")
        }
        _ => words,
    }
}
