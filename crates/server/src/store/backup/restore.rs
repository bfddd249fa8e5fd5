//! Filling a database from a backup. Until that has succeeded the database is as it was, and what it held is kept.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use parlour_club::tournament::Tournament;
use parlour_table::{Policy, Table};

use super::read::{Item, Reader};
use super::{Copied, Trouble, save, timestamp};
use crate::store::link::{Link, Links};
use crate::store::schema::Schema;
use crate::store::sqlite::{Files, Lock};
use crate::store::{Change, REGISTERS, open, postgres, sqlite};
use crate::time::Heartbeat;
use crate::{Database, Error};

/// How many tables are restored with one set of statements.
const GROUP: usize = 64;
/// The same for the rows of a register.
const ROWS: usize = 1000;

/// A database that has tables is refused, unless it is to be `replaced`.
pub async fn restore(database: &Database, reader: Reader, replaced: bool) -> Result<Copied, Trouble> {
    match database {
        Database::Sqlite(path) => to_file(database, &Files::at(path)?, reader, replaced).await,
        Database::Postgres(url) => {
            let links = postgres::connect(url, postgres::Role::Operator).await?;
            let restored = to_server(database, &links, reader, replaced).await;
            links.close().await;
            restored
        }
    }
}

/// Builds a new file beside the old one, which therefore need not be fit to open.
async fn to_file(database: &Database, files: &Files, reader: Reader, replaced: bool) -> Result<Copied, Trouble> {
    let lock = Lock::take_to_restore(files);
    let has_bytes = [&files.database, &files.log()].iter().any(|path| path.metadata().is_ok_and(|file| file.len() > 0));
    if has_bytes && !replaced {
        let links = open::existing(database).await.map_err(|error| match error {
            Error::Database { database, cause } => Error::Unreadable { database, cause },
            other => other,
        })?;
        let is_empty = async { links.take().await?.is_empty().await }.await;
        links.close().await;
        if !is_empty.unwrap_or(false) {
            return Err(Error::NotEmpty { database: database.to_string() }.into());
        }
    }
    let (_lock, draft) = (lock?, files.draft());
    let failed = |cause| files.unusable(&cause);
    // A restore that was killed may have left one.
    draft.remove().map_err(failed)?;
    let restored = async {
        let mut copied = build(database, &draft, reader).await?;
        if has_bytes && replaced {
            let replaced =
                Files { database: files.shelf().map_err(failed)?.join(format!("replaced-{}.db", timestamp())) };
            files.keep_as(&replaced).map_err(failed)?;
            copied.replaced = [replaced.database.clone(), replaced.log()].into_iter().find(|path| path.exists());
        }
        files.replace_with(&draft).map_err(failed)?;
        Ok(copied)
    };
    restored.await.inspect_err(|_| _ = draft.remove())
}

async fn build(database: &Database, draft: &Files, reader: Reader) -> Result<Copied, Trouble> {
    let links = sqlite::connect(draft).await?;
    let built = async {
        Schema::of(database).migrate(database, &links).await?;
        let mut link = links.take_for_good().await?;
        link.begin().await?;
        let copied = fill(&mut link, reader).await?;
        link.commit().await?;
        Ok(copied)
    };
    let built = built.await;
    links.close().await;
    built
}

async fn to_server(database: &Database, links: &Links, reader: Reader, replaced: bool) -> Result<Copied, Trouble> {
    Schema::of(database).migrate(database, links).await?;
    let mut link = links.take_for_good().await?;
    link.begin().await?;
    // No server can start now, nor another restore.
    link.run("LOCK TABLE heartbeat IN EXCLUSIVE MODE", &[]).await?;
    let has_tables = !link.is_empty().await?;
    if has_tables && !replaced {
        return Err(Error::NotEmpty { database: database.to_string() }.into());
    }
    // A running server would charge the backup's clocks for all the time since it was made.
    if link.has_running_node().await? {
        return Err(Error::InUse { database: database.to_string() }.into());
    }
    let replaced = has_tables.then(|| PathBuf::from(format!("replaced-{}.jsonl.gz", timestamp())));
    if let Some(path) = &replaced {
        save(&mut link, path).await.map_err(|trouble| trouble.naming(database, path))?;
    }
    let filled = async {
        for sql in [
            "DELETE FROM entries",
            "DELETE FROM holders",
            "DELETE FROM tables",
            "DELETE FROM finishes",
            "DELETE FROM alerts",
            "DELETE FROM seeks",
            "DELETE FROM connected_bots",
            "DELETE FROM tournament_entries",
            "DELETE FROM tournament_holders",
            "DELETE FROM tournaments",
        ] {
            link.run(sql, &[]).await?;
        }
        for register in REGISTERS.iter() {
            link.delete_rows(register, None).await?;
        }
        fill(&mut link, reader).await
    };
    let copied = filled.await.inspect_err(|_| _ = replaced.as_deref().map(std::fs::remove_file::<&Path>))?;
    link.commit().await?;
    Ok(Copied { replaced, ..copied })
}

/// Writes what is sound in a backup, inside the caller's transaction.
async fn fill(link: &mut Link, mut reader: Reader) -> Result<Copied, Trouble> {
    let (mut copied, mut group, mut ids) = (Copied::default(), Vec::new(), HashSet::new());
    let mut rows = vec![Vec::new(); REGISTERS.len()];
    let (heartbeat, push_key) = loop {
        match reader.item()? {
            Item::Table(id, _) if !ids.insert(id) => return Err(reader.wrong("the backup has this table twice")),
            Item::Table(id, log) => match Table::from_log(id, &log) {
                Ok(table) => {
                    group.push(Change::restoring(log, &table, &Policy::default()));
                    copied.tables += 1;
                }
                Err(damage) => copied.damage.push(format!("table {id}, on line {}: {damage}", reader.line)),
            },
            Item::Tournament(id, _) if !ids.insert(id) => {
                return Err(reader.wrong("the backup has this tournament twice"));
            }
            Item::Tournament(id, log) => match Tournament::from_log(id, &log) {
                Ok(tournament) => {
                    link.add_tournament(&tournament, &log).await?;
                    copied.tournaments += 1;
                }
                Err(_) => copied.damage.push(format!("tournament {id}, on line {}: its log is damaged", reader.line)),
            },
            Item::Row(register, fields) => {
                copied.players += usize::from(REGISTERS[register].name == "players");
                rows[register].push(fields);
                if rows[register].len() == ROWS {
                    link.add_rows(&REGISTERS[register], &std::mem::take(&mut rows[register])).await?;
                }
            }
            Item::Unreadable => copied.damage.push(format!("line {}: the backup is damaged here", reader.line)),
            Item::End { heartbeat, push_key } => break (heartbeat, push_key),
        }
        if group.len() == GROUP {
            link.write(&std::mem::take(&mut group).iter().collect::<Vec<_>>(), 0).await?;
        }
    };
    if copied.tables + copied.players + copied.tournaments == 0 && !copied.damage.is_empty() {
        return Err(reader.wrong("every table in the backup is damaged, or was written by a newer Parlour"));
    }
    link.write(&group.iter().collect::<Vec<_>>(), 0).await?;
    for (register, rows) in REGISTERS.iter().zip(&rows) {
        link.add_rows(register, rows).await?;
    }
    link.restore_club(&push_key).await?;
    link.set_heartbeat(Heartbeat { due: heartbeat.beat, ..heartbeat }).await?;
    Ok(copied)
}
