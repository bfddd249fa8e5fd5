//! The durable logs, in SQLite or PostgreSQL. Appends that arrive together share one commit, and so one sync.

mod change;
mod heartbeat;
mod link;
mod news;
mod open;
mod reads;
mod rows;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, mpsc, oneshot};

pub use self::change::{Change, Head, Listing};
pub use self::heartbeat::Pulse;
use self::link::Links;
pub use self::link::{Fault, Link};
pub use self::news::{Listener, News};
use self::open::FileWatch;
pub use self::open::{connect, private_file, unusable};
pub use self::reads::{Due, Listed};
use crate::metrics::Metrics;
use crate::refusal::{Code, Refusal};
use crate::{Database, Error};

/// The most changes in one commit.
const LARGEST_GROUP: usize = 512;
/// The changes after which SQLite's log is copied into its file. Each dirties about two pages.
const CHECKPOINT_EVERY: usize = 2500;
/// How long PostgreSQL may take over anything: a line that has gone dead gives no error of its own.
const PATIENCE: Duration = Duration::from_secs(5);

type Append = (Change, oneshot::Sender<Result<bool, Refusal>>);

pub struct Store {
    /// This process, among those that share the database.
    pub node: u32,
    links: Links,
    file: Option<FileWatch>,
    /// How long anything may take, if there is a limit.
    patience: Option<Duration>,
    writer: Mutex<Option<Link>>,
    /// Unbounded, since each table has at most one change on its way.
    appends: mpsc::UnboundedSender<Append>,
    failing: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Store {
    pub async fn open(database: &Database, metrics: Arc<Metrics>) -> Result<Arc<Self>, Error> {
        let (links, (appends, mut queue)) = (connect(database).await?, mpsc::unbounded_channel());
        let (file, writer, failing) = (FileWatch::of(database), Mutex::new(None), AtomicBool::new(false));
        let patience = matches!(links, Links::Postgres(_)).then_some(PATIENCE);
        let store = Arc::new(Self { node: rand::random(), links, file, patience, writer, appends, failing, metrics });
        let weak = Arc::downgrade(&store);
        tokio::spawn(async move {
            let (mut group, mut logged) = (Vec::new(), 0);
            while queue.recv_many(&mut group, LARGEST_GROUP).await > 0
                && let Some(store) = weak.upgrade()
            {
                logged += group.len();
                store.commit(&mut group).await;
                if logged >= CHECKPOINT_EVERY && !store.is_shared() {
                    logged = 0;
                    tokio::spawn(async move { store.checkpoint().await });
                }
            }
        });
        Ok(store)
    }

    /// Whether other processes are expected to write to it.
    pub fn is_shared(&self) -> bool {
        matches!(self.links, Links::Postgres(_))
    }

    pub fn listener(&self) -> Option<Listener> {
        let Links::Postgres(pool) = &self.links else { return None };
        Some(Listener::new(pool.connect_options(), self.node))
    }

    /// A connection whose faults are told as they are, for the operator.
    pub async fn connection(&self) -> Result<Link, Fault> {
        self.links.take_for_good().await
    }

    /// Whether the last write succeeded.
    pub fn is_healthy(&self) -> bool {
        !self.failing.load(Relaxed)
    }

    /// Returns once `change` is on the disk, or with `false` if its log had moved on. After an error it may be either.
    pub async fn append(&self, change: Change) -> Result<bool, Refusal> {
        let (reply, written) = oneshot::channel();
        self.appends.send((change, reply)).map_err(|_| Refusal::stopping())?;
        written.await.map_err(|_| Refusal::stopping())?
    }

    async fn commit(&self, group: &mut Vec<Append>) {
        let changes: Vec<&Change> = group.iter().map(|(change, _)| change).collect();
        let written = self.write(async |link| {
            link.begin().await?;
            let won = link.write(&changes, self.node).await?;
            let started = Instant::now();
            link.commit().await?;
            self.metrics.commits.observe(started.elapsed());
            Ok(won)
        });
        let written = written.await;
        for (index, (_, reply)) in group.drain(..).enumerate() {
            _ = reply.send(written.as_ref().map(|won| won[index]).map_err(Refusal::clone));
        }
    }

    /// Copies SQLite's log into its file beside the commits. Each pass leaves only what was written meanwhile, and the
    /// last holds the writer for that little, since the log starts afresh only once all of it has been copied.
    async fn checkpoint(&self) -> Result<(), Refusal> {
        const COPY: &str = "PRAGMA wal_checkpoint(PASSIVE)";
        for _ in 0..2 {
            self.read(async |link| link.run(COPY, &[]).await).await?;
        }
        let _writer = self.writer.lock().await;
        self.read(async |link| link.run(COPY, &[]).await).await
    }

    /// Runs `work` on the one connection that writes. After an error that is closed, which rolls back what was begun.
    pub async fn write<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Fault>) -> Result<T, Refusal> {
        // While the database is away each try takes seconds, and those behind it must not wait for them all.
        let turn = self.patiently(async { Ok(self.writer.lock().await) }).await;
        let mut writer = turn.map_err(|fault| self.refusal(&fault))?;
        let done = self.patiently(async {
            self.file.iter().try_for_each(FileWatch::check)?;
            let mut link = match writer.take() {
                Some(link) => link,
                None => self.links.take_for_good().await?,
            };
            let value = work(&mut link).await?;
            *writer = Some(link);
            Ok(value)
        });
        let done = done.await;
        match (&done, self.failing.swap(done.is_err(), Relaxed)) {
            (Err(fault), false) => tracing::error!("cannot write to the database: {fault}"),
            (Ok(_), true) => tracing::info!("the database is back"),
            _ => {}
        }
        done.map_err(|fault| self.refusal(&fault))
    }

    pub async fn read<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Fault>) -> Result<T, Refusal> {
        let done = self.patiently(async { work(&mut self.links.take().await?).await });
        done.await.map_err(|fault| self.refusal(&fault))
    }

    async fn patiently<T>(&self, work: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
        // Boxed, so that the future of every table and socket does not carry room for a query.
        let work = Box::pin(work);
        match self.patience {
            Some(patience) => tokio::time::timeout(patience, work).await.unwrap_or(Err(Fault::Silent)),
            None => work.await,
        }
    }

    fn refusal(&self, fault: &Fault) -> Refusal {
        self.metrics.database_errors.add(1);
        let full = fault.to_string().contains("is full") || fault.to_string().contains("No space");
        Code::Unavailable.because(if full {
            "the server's disk is full, so nothing can be saved; play goes on by itself once there is room"
        } else {
            "the server cannot use its database just now; play goes on by itself once it can"
        })
    }

    pub async fn close(&self) {
        let closed = async {
            _ = self.write(async |link| link.sign_off(self.node).await).await;
            self.writer.lock().await.take();
            self.links.close().await;
        };
        _ = tokio::time::timeout(PATIENCE, closed).await;
    }
}
