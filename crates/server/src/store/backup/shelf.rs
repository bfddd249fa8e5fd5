//! The dated backups that a server keeps beside its SQLite file.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use tokio::sync::oneshot;

use super::file::{Draft, UNFINISHED};
use super::{Trouble, timestamp};
use crate::store::link::Links;
use crate::store::open;
use crate::store::sqlite::Files;
use crate::{Database, Error};

const ROUND: Duration = Duration::from_hours(1);
const DATE_LENGTH: usize = "2026-12-29".len();

/// What follows the date in the name of each kind. Each is counted apart, so damaged ones never push out sound ones.
const DAILY: &str = ".jsonl.gz";
const DAMAGED: &str = "-damaged.jsonl.gz";

/// Makes a backup on each day that has none yet, and keeps the latest `count`. Never returns.
pub async fn keep_daily(files: Files, count: usize) {
    loop {
        let (files, runtime, (_wanted, unwanted)) =
            (files.clone(), tokio::runtime::Handle::current(), oneshot::channel::<()>());
        // Replaying and packing every table would hold up a thread that serves. It ends when this future is dropped.
        let work = move || {
            runtime.block_on(async {
                tokio::select! {
                    made = make_daily(&files, count) => made,
                    _ = unwanted => Ok(()),
                }
            })
        };
        if let Ok(Err(trouble)) = tokio::task::spawn_blocking(work).await {
            tracing::error!("cannot make today's backup, and will try again in an hour: {trouble}");
        }
        tokio::time::sleep(ROUND).await;
    }
}

async fn make_daily(files: &Files, count: usize) -> Result<(), Trouble> {
    // Connections of its own, which no request waits for.
    let links = open::existing(&Database::Sqlite(files.database.clone())).await?;
    let made = async {
        // A database that has been emptied by mistake must not push out the backups from before.
        if links.take().await?.is_empty().await? {
            return Ok(());
        }
        let (shelf, date) = (files.shelf()?, today());
        if [DAILY, DAMAGED].iter().any(|kind| shelf.join(format!("{date}{kind}")).exists()) {
            return Ok(());
        }
        let draft = draft(&links, &shelf).await?;
        let kind = if draft.copied.damage.is_empty() { DAILY } else { DAMAGED };
        Ok(put(draft, &shelf, &date, kind, count)?)
    };
    let made = made.await;
    links.close().await;
    made
}

/// Backs up a database that is about to leave `version` of the schema, unless `count` is 0.
pub async fn keep_before_migration(files: &Files, links: &Links, version: usize, count: usize) -> Result<(), Error> {
    if count == 0 {
        return Ok(());
    }
    let kept = async {
        let shelf = files.shelf()?;
        let kind = format!("-before-upgrade-{version}.jsonl.gz");
        Ok::<_, Trouble>(put(draft(links, &shelf).await?, &shelf, &today(), &kind, count)?)
    };
    let database = files.database.display().to_string();
    kept.await.map_err(|trouble| Error::NoBackup { database, cause: trouble.to_string() })
}

async fn draft(links: &Links, shelf: &Path) -> Result<Draft, Trouble> {
    // Those of a server that was killed. Only the one that holds the lock writes here.
    for name in names(shelf)?.iter().filter(|name| name.ends_with(UNFINISHED)) {
        fs::remove_file(shelf.join(name))?;
    }
    let mut link = links.take_for_good().await?;
    link.begin_snapshot().await?;
    let draft = Draft::write(&mut link, shelf, true).await?;
    link.run("ROLLBACK", &[]).await?;
    Ok(draft)
}

fn put(draft: Draft, shelf: &Path, date: &str, kind: &str, count: usize) -> io::Result<()> {
    let name = format!("{date}{kind}");
    let path = shelf.join(&name);
    for damage in draft.replace(&path)?.damage {
        tracing::error!("{damage}");
    }
    let is_dated =
        |date: &str| date.len() == DATE_LENGTH && humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).is_ok();
    // The new one stays even if the machine's date has been set back.
    let mut others = names(shelf)?;
    others.retain(|other| *other != name && other.strip_suffix(kind).is_some_and(is_dated));
    others.sort_unstable();
    others.iter().rev().skip(count - 1).try_for_each(|old| fs::remove_file(shelf.join(old)))
}

fn names(shelf: &Path) -> io::Result<Vec<String>> {
    fs::read_dir(shelf)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

fn today() -> String {
    timestamp()[..DATE_LENGTH].to_owned()
}
