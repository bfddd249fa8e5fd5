//! Backups: lines of JSON with a heading, each table's log and each tournament's, the players' rows, and the heartbeat,
//! which also shows that the file is whole. One names no database, so restoring it is also the way from SQLite to PostgreSQL.

mod file;
mod read;
mod restore;
mod shelf;
mod write;

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_table::TableId;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use self::file::save;
#[cfg(feature = "fuzzing")]
pub use self::read::Item;
pub use self::read::Reader;
pub use self::restore::restore;
pub use self::shelf::{keep_before_migration, keep_daily};
pub use self::write::write;
use super::link::Fault;
use super::open::unusable;
use crate::time::Heartbeat;
use crate::{Database, Error};

/// Format 1 has no rows and no tournaments.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    ParlourBackup {
        format: u32,
    },
    Table {
        id: TableId,
        log: Vec<String>,
    },
    /// It is counted among the rows.
    Tournament {
        id: TableId,
        log: Vec<String>,
    },
    Row {
        of: String,
        fields: Map<String, Value>,
    },
    End {
        tables: usize,
        #[serde(default)]
        rows: usize,
        heartbeat: Heartbeat,
        #[serde(default)]
        push_key: String,
    },
}

/// What a backup or a restore did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Copied {
    /// How many sound tables it copied.
    pub tables: usize,
    /// How many players.
    pub players: usize,
    /// How many sound tournaments.
    pub tournaments: usize,
    /// A sentence for each table, or other part, that is damaged.
    pub damage: Vec<String>,
    /// Where a restore has kept what it replaced.
    pub replaced: Option<PathBuf>,
}

/// What can go wrong, before it is known which file and database to name.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Database(#[from] Fault),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("line {0}: {1}")]
    Line(usize, &'static str),
    #[error(transparent)]
    Named(#[from] Error),
}

impl Trouble {
    pub fn naming(self, database: &Database, path: &Path) -> Error {
        match self {
            Self::Database(fault) => unusable(database, &fault),
            Self::File(cause) => Error::File { path: path.to_owned(), cause },
            Self::Line(line, cause) => Error::Backup { path: path.to_owned(), line, cause: cause.to_owned() },
            Self::Named(error) => error,
        }
    }
}

/// The moment in UTC, fit for a file's name: `2026-12-29T065339.120Z`.
fn timestamp() -> String {
    humantime::format_rfc3339_millis(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string().replace(':', "")
}
