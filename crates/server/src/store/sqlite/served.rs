//! A file that this process serves: kept up with its log, and watched, since SQLite goes on writing to what has been
//! deleted and such a write must not be acknowledged.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use sqlx::{ConnectOptions, Connection, Executor, SqliteConnection};
use tokio::sync::{Mutex, Notify, RwLock};

use super::files::{Files, identity};
use super::{Hold, Lock, options, pool, stamp};
use crate::store::link::{Fault, Link, Links};

/// The longest that a change is in the log alone.
const CHECKPOINT_AFTER: Duration = Duration::from_secs(3);
/// The writes after which the log is copied sooner. Each dirties about two pages.
const CHECKPOINT_EVERY: usize = 2500;

pub struct Served {
    pub files: Files,
    identity: Option<u64>,
    /// Until the store is closed.
    lock: parking_lot::Mutex<Option<Lock>>,
    /// Likewise.
    hold: parking_lot::Mutex<Option<Hold>>,
    /// Opened first and closed last, so it can read the log whatever becomes of its name.
    anchor: Mutex<Option<SqliteConnection>>,
    /// Those of the log and its index that the connections have open.
    log_identities: parking_lot::Mutex<Option<(u64, u64)>>,
    writes: AtomicUsize,
    /// Whether the log may have changes to tables that the file lacks.
    behind: AtomicBool,
    grown: Notify,
}

impl Served {
    pub async fn open(files: Files, lock: Lock, hold: Hold) -> Result<Self, Fault> {
        let served = Self {
            identity: identity(&files.database),
            files,
            lock: Some(lock).into(),
            hold: Some(hold).into(),
            anchor: Mutex::default(),
            log_identities: None.into(),
            writes: AtomicUsize::new(0),
            behind: AtomicBool::new(true),
            grown: Notify::new(),
        };
        served.open_log(&mut *served.anchor.lock().await).await?;
        Ok(served)
    }

    async fn open_log(&self, anchor: &mut Option<SqliteConnection>) -> Result<(), Fault> {
        let link = anchor.insert(options(&self.files.database).connect().await?);
        link.execute("PRAGMA journal_mode = WAL; SELECT 1 FROM heartbeat").await?;
        // If there is no room for this, the next checkpoint says so.
        _ = self.copy_and_stamp(link).await;
        *self.log_identities.lock() = self.find_log();
        Ok(())
    }

    fn find_log(&self) -> Option<(u64, u64)> {
        identity(&self.files.log()).zip(identity(&self.files.index()))
    }

    /// Tells whoever is refused the file where its server is.
    pub fn announce(&self, url: &str) {
        self.lock.lock().iter_mut().for_each(|lock| lock.sign(url));
    }

    /// Makes sure that what `writer` writes can be found again, starting a new log if the old one has lost its name.
    pub async fn secure(&self, writer: &mut Option<Link>, links: &RwLock<Links>) -> Result<(), Fault> {
        if identity(&self.files.database) != self.identity {
            return Err(Fault::Moved);
        }
        self.require_intact()?;
        let renewed = self.lock.lock().as_mut().ok_or(sqlx::Error::PoolClosed)?.renew(&self.files);
        renewed.map_err(|error| Fault::Unlocked(error.to_string()))?;
        if self.find_log().is_some_and(|found| Some(found) == *self.log_identities.lock()) {
            return Ok(());
        }
        let (mut anchor, mut links) = (self.anchor.lock().await, links.write().await);
        if let Some(anchor) = &mut *anchor
            && !copy(anchor, "PRAGMA wal_checkpoint(TRUNCATE)").await?
        {
            return Err(Fault::LogGone);
        }
        *writer = None;
        *self.log_identities.lock() = None;
        // Connections share the index for as long as one is open, so all are closed before any is opened.
        std::mem::replace(&mut *links, pool(options(&self.files.database))).close().await;
        if let Some(anchor) = anchor.take() {
            anchor.close().await?;
        }
        self.open_log(&mut anchor).await?;
        tracing::warn!(
            "{} or its index was deleted while in use: its games are saved, and a new one is started",
            self.files.log().display()
        );
        self.log_identities.lock().map(drop).ok_or(Fault::LogGone)
    }

    /// Notes that `writes` are in the log, and whether they may have changed a table.
    pub fn note(&self, writes: usize, of_tables: bool) {
        self.behind.fetch_or(of_tables, SeqCst);
        if self.writes.fetch_add(writes, SeqCst) + writes >= CHECKPOINT_EVERY {
            self.writes.store(0, SeqCst);
            self.behind.store(true, SeqCst);
            self.grown.notify_one();
        }
    }

    /// Returns when it is time for a checkpoint, if there is anything to copy.
    pub async fn rest(&self) {
        _ = tokio::time::timeout(CHECKPOINT_AFTER, self.grown.notified()).await;
    }

    /// Copies the log into the file beside the commits. Each pass leaves only what was written meanwhile, and the last
    /// holds the `writer` for that little, since the log starts afresh only once all of it has been copied.
    pub async fn checkpoint(&self, writer: &Mutex<Option<Link>>) -> Result<(), Fault> {
        if !self.behind.load(SeqCst) {
            return Ok(());
        }
        for _ in 0..2 {
            if let Some(anchor) = &mut *self.anchor.lock().await {
                self.require_intact()?;
                copy(anchor, BESIDE_COMMITS).await?;
            }
        }
        let _writer = writer.lock().await;
        if let Some(anchor) = &mut *self.anchor.lock().await
            && self.copy_and_stamp(anchor).await?
        {
            self.behind.store(false, SeqCst);
            self.writes.store(0, SeqCst);
        }
        Ok(())
    }

    /// Leaves everything in the file, once all other connections are closed.
    pub async fn close(&self) {
        if let Some(mut anchor) = self.anchor.lock().await.take() {
            if self.require_intact().is_err() {
                // Closing it would copy the log into the file.
                return std::mem::forget(anchor);
            }
            // Closing does this too, but not while a backup is connected, nor for a file that has been renamed.
            if let Err(fault) = copy(&mut anchor, BESIDE_COMMITS).await {
                tracing::error!("the latest games are only in {}: {fault}", self.files.log().display());
            }
            _ = anchor.close().await;
        }
        self.hold.lock().take();
        self.lock.lock().take();
    }

    fn require_intact(&self) -> Result<(), Fault> {
        let is_intact = self.hold.lock().as_mut().is_none_or(|hold| hold.is_intact(&self.files));
        is_intact.then_some(()).ok_or(Fault::Overwritten)
    }

    /// Nothing else may be writing.
    async fn copy_and_stamp(&self, link: &mut SqliteConnection) -> Result<bool, Fault> {
        self.require_intact()?;
        let is_whole = copy(link, BESIDE_COMMITS).await?;
        if is_whole {
            self.hold.lock().iter_mut().for_each(Hold::catch_up);
            stamp::advance(link).await?;
        }
        Ok(is_whole)
    }
}

const BESIDE_COMMITS: &str = "PRAGMA wal_checkpoint(PASSIVE)";

/// Whether the checkpoint `sql` copied all of the log. A reader holds back what was written after it began.
async fn copy(link: &mut SqliteConnection, sql: &'static str) -> Result<bool, Fault> {
    let counts: Vec<(bool, i64, i64)> = sqlx::query_as(sql).fetch_all(link).await?;
    Ok(counts.iter().all(|&(is_busy, logged, copied)| !is_busy && logged == copied))
}
