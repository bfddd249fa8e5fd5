//! Why a server cannot start, or an operator's command cannot be done.

use std::io;
use std::path::PathBuf;

/// A fault that the operator can mend.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Error {
    #[error("a database is written sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME")]
    DatabaseUrl,
    #[error("a SQLite database is a path alone, which is made if it is missing: leave out the ? and what follows it")]
    SqliteParameters,
    #[error(
        "a PostgreSQL URL is postgres://USER:PASSWORD@HOST:PORT/NAME, with ? / # @ in a password written %3F %2F %23 %40"
    )]
    PostgresUrl,
    #[error("a public URL is a scheme and a host with no path, such as https://games.example.org")]
    PublicUrl,
    #[error("this user has no data folder: say where to keep tables with --database sqlite:PATH")]
    NoDataFolder,
    #[error("cannot use the database {database}: {cause}; mend that, or choose another with --database")]
    Database { database: String, cause: String },
    #[error("the database {database} was written by a newer Parlour and is left untouched: update Parlour to open it")]
    NewerDatabase { database: String },
    #[error(
        "{} was left by another file than the one now called {database}, and would ruin it: put the other file back, \
        or delete the log to go on with this one",
        log.display()
    )]
    StrayLog { database: String, log: PathBuf },
    #[error(
        "cannot back up {database} before upgrading it, so it is left as it was: {cause}; mend that, or go on without \
        with --backups 0"
    )]
    NoBackup { database: String, cause: String },
    #[error(
        "a server is using the database {database}{}: stop it first, or choose another database with --database",
        url.as_ref().map(|url| format!(", at {url}")).unwrap_or_default()
    )]
    Served { database: String, url: Option<String> },
    #[error("a backup is being restored to the database {database}: try again when that has finished")]
    BeingRestored { database: String },
    #[error(
        "port {port} is in use: if Parlour runs already, open http://localhost:{port}; else choose one with --port"
    )]
    PortInUse { port: u16 },
    #[error("cannot listen on {address}: {cause}; choose another with --host or --port")]
    Listen { address: String, cause: io::Error },
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{}:{line}: {cause}; nothing was restored", path.display())]
    Backup { path: PathBuf, line: usize, cause: String },
    #[error("the database {database} has tables already: add --replace to put them aside, or name a new one")]
    NotEmpty { database: String },
    #[error(
        "cannot tell what the database {database} holds: {cause}; add --replace to put it aside, or name a new one"
    )]
    Unreadable { database: String, cause: String },
    #[error("a server is using the database {database}: stop it and try again, half a minute later if it was killed")]
    InUse { database: String },
    #[error("there is no table \"{0}\", and no such tournament: give its link, or the id at the end of that")]
    NoTable(String),
    #[error("there is no player \"{0}\": give their name, or the id that follows /players/ in their profile's link")]
    NoPlayer(String),
    #[error("the database {database} is from before players: start a server on it once, which upgrades it")]
    NoPlayersYet { database: String },
    #[error("{0} is banned: lift that first with `parlour players unban`")]
    Banned(String),
}
