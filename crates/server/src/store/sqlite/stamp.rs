//! Telling whether a log belongs to the file beside it. SQLite applies any log to any file, which ruins both.
//!
//! A database's `user_version` starts at random, and the first thing in each new log is to raise it by one. So the
//! file's own stamp is that of its log or the one before, while another database, or an older copy, has neither.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, SqliteConnection};

use super::files::Files;
use crate::Error;
use crate::store::link::Fault;

pub async fn stamp_anew(link: &mut SqliteConnection) -> Result<(), Fault> {
    write(link, rand::random::<i32>() & i32::MAX).await
}

/// Only to be done when the file has all that the log has.
pub async fn advance(link: &mut SqliteConnection) -> Result<(), Fault> {
    let stamp = read(link).await?;
    write(link, next(stamp)).await
}

/// Refuses a file whose log is not its own, and changes neither.
pub async fn check(files: &Files) -> Result<(), Error> {
    let has_bytes = |path: &std::path::Path| path.metadata().is_ok_and(|file| file.len() > 0);
    if !has_bytes(&files.log()) {
        return Ok(());
    }
    match if has_bytes(&files.database) { agree(files).await } else { Ok(false) } {
        Ok(true) => Ok(()),
        Ok(false) => Err(Error::StrayLog { database: files.database.display().to_string(), log: files.log() }),
        Err(fault) => Err(files.unusable(&fault)),
    }
}

async fn agree(files: &Files) -> Result<bool, Fault> {
    // A connection that may write would copy the log into the file as it closes. `writable_schema` lets one read a
    // file that is shorter than its header says, as it is in the middle of a checkpoint.
    let options = SqliteConnectOptions::new().filename(&files.database).read_only(true);
    let options = options.pragma("writable_schema", "on").disable_statement_logging();
    let mut with_log = options.connect().await?;
    // While this reads, a running server cannot bring the file past what it sees.
    with_log.execute("BEGIN").await?;
    let logged = read(&mut with_log).await?;
    let mut alone = options.immutable(true).connect().await?;
    let own = read(&mut alone).await?;
    alone.close().await?;
    with_log.close().await?;
    Ok(logged == own || logged == next(own))
}

pub fn next(stamp: i32) -> i32 {
    stamp.wrapping_add(1) & i32::MAX
}

async fn read(link: &mut SqliteConnection) -> Result<i32, Fault> {
    Ok(sqlx::query_scalar("PRAGMA user_version").fetch_all(link).await?.pop().unwrap_or(0))
}

async fn write(link: &mut SqliteConnection, stamp: i32) -> Result<(), Fault> {
    Ok(link.execute(AssertSqlSafe(format!("PRAGMA user_version = {stamp}"))).await.map(drop)?)
}
