//! The durable logs, in SQLite or PostgreSQL. Appends that arrive together share one commit, and so one sync.

mod archive;
pub mod backup;
mod catalogue;
mod change;
mod club;
mod disk;
mod fault;
mod heartbeat;
mod link;
mod lists;
mod open;
mod postgres;
mod reads;
mod rows;
mod schema;
mod sqlite;
#[cfg(test)]
mod tests;
mod tip;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parlour_api::{Code, Refusal};
use parlour_core::message;
use tokio::sync::{Mutex, RwLock, mpsc, oneshot};

pub use self::archive::{Place, Search};
pub use self::catalogue::Card;
pub use self::change::{Change, Head, Listing, Upshot};
pub use self::club::{Halt, LinkKind, Player, REGISTERS, Seek, Session, Subscription};
pub use self::heartbeat::Pulse;
use self::link::Links;
pub use self::link::{Fault, Link};
pub use self::lists::{Bookmark, Listed};
pub use self::open::{existing, unusable};
pub use self::postgres::{Listener, News, url as postgres_url};
pub use self::reads::Due;
use self::schema::Schema;
use self::sqlite::Served;
pub use self::tip::Tip;
use crate::metrics::Metrics;
use crate::{Config, Error};

/// One writes, and the rest read.
const CONNECTIONS: u32 = 6;
/// The most changes in one commit.
const LARGEST_GROUP: usize = 512;
/// How long PostgreSQL may take over anything: a line that has gone dead gives no error of its own.
const PATIENCE: Duration = Duration::from_secs(5);

type Append = (Change, oneshot::Sender<Result<bool, Refusal>>);

pub struct Store {
    /// This process, among those that share the database.
    pub node: u32,
    /// Replaced only when SQLite's log has been deleted.
    links: RwLock<Links>,
    file: Option<Served>,
    /// How long anything may take, if there is a limit.
    patience: Option<Duration>,
    writer: Mutex<Option<Link>>,
    /// Unbounded, since each table has at most one change on its way.
    appends: mpsc::UnboundedSender<Append>,
    failing: AtomicBool,
    /// Whether the last read could not reach the database.
    unreachable: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Store {
    pub async fn open(config: &Config, metrics: Arc<Metrics>) -> Result<Arc<Self>, Error> {
        let (links, file) = open::for_serving(config, &Schema::of(&config.database)).await?;
        let patience = file.is_none().then_some(PATIENCE);
        Ok(Self::start(links, file, patience, metrics))
    }

    #[cfg(test)]
    fn over(links: Links, patience: Duration) -> Arc<Self> {
        Self::start(links, None, Some(patience), Arc::default())
    }

    fn start(links: Links, file: Option<Served>, patience: Option<Duration>, metrics: Arc<Metrics>) -> Arc<Self> {
        let (appends, mut queue) = mpsc::unbounded_channel();
        let store = Arc::new(Self {
            node: rand::random(),
            links: RwLock::new(links),
            file,
            patience,
            writer: Mutex::new(None),
            appends,
            failing: AtomicBool::new(false),
            unreachable: AtomicBool::new(false),
            metrics,
        });
        let weak = Arc::downgrade(&store);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, LARGEST_GROUP).await > 0
                && let Some(store) = weak.upgrade()
            {
                store.commit(&mut group).await;
            }
        });
        store
    }

    /// Whether other processes are expected to write to it.
    pub fn is_shared(&self) -> bool {
        self.file.is_none()
    }

    pub async fn listener(&self) -> Option<Listener> {
        let Links::Postgres(pool) = &*self.links.read().await else { return None };
        Some(Listener::new(pool.connect_options(), self.node))
    }

    /// Tells a second server that is started on the same SQLite file where this one is.
    pub fn announce(&self, url: &str) {
        self.file.iter().for_each(|file| file.announce(url));
    }

    /// Keeps a SQLite file up with its log, so that a copy of that one file has the games. Never returns for one.
    pub async fn keep_checkpointing(&self) {
        let Some(file) = &self.file else { return };
        let mut was_failing = false;
        loop {
            file.rest().await;
            // A server at rest writes too seldom to notice what is deleted. If this fails, the next write says why.
            _ = file.secure(&mut *self.writer.lock().await, &self.links).await;
            let copied = file.checkpoint(&self.writer).await;
            if let (Err(fault), false) = (&copied, std::mem::replace(&mut was_failing, copied.is_err())) {
                tracing::error!("the latest games are only in {} for now: {fault}", file.files.log().display());
            }
        }
    }

    /// Keeps `count` daily backups of a SQLite file. Never returns if there are any to keep.
    pub async fn keep_backups(&self, count: usize) {
        if let Some(file) = self.file.as_ref().filter(|_| count > 0) {
            backup::keep_daily(file.files.clone(), count).await;
        }
    }

    /// A connection whose faults are told as they are, for the operator.
    pub async fn connection(&self) -> Result<Link, Fault> {
        self.links.read().await.take_for_good().await
    }

    /// Whether the last write succeeded.
    pub fn is_healthy(&self) -> bool {
        !self.failing.load(Relaxed)
    }

    /// Whether the last write succeeded, and the last read reached the database.
    pub fn can_serve(&self) -> bool {
        self.is_healthy() && !self.unreachable.load(Relaxed)
    }

    /// Returns once `change` is on the disk, or with `false` if its log had moved on. After an error it may be either.
    pub async fn append(&self, change: Change) -> Result<bool, Refusal> {
        let (reply, written) = oneshot::channel();
        self.appends.send((change, reply)).map_err(|_| Refusal::stopping())?;
        written.await.map_err(|_| Refusal::stopping())?
    }

    async fn commit(&self, group: &mut Vec<Append>) {
        let changes: Vec<&Change> = group.iter().map(|(change, _)| change).collect();
        let written = self.write_counting(changes.len(), async |link| {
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

    /// Runs `work` on the one connection that writes. After an error that is closed, which rolls back what was begun.
    pub async fn write<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Fault>) -> Result<T, Refusal> {
        self.write_counting(1, work).await
    }

    /// As [`write`](Self::write), for work that changes `tables` of them. With none, SQLite's file is left in peace.
    pub async fn write_counting<T>(
        &self,
        tables: usize,
        work: impl AsyncFnOnce(&mut Link) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        // While the database is away each try takes seconds, and those behind it must not wait for them all.
        let turn = self.patiently(async { Ok(self.writer.lock().await) }).await;
        let mut writer = turn.map_err(|fault| self.refusal(&fault))?;
        let done = self.patiently(async {
            if let Some(file) = &self.file {
                file.secure(&mut writer, &self.links).await?;
                file.note(tables.max(1), tables > 0);
            }
            let mut link = match writer.take() {
                Some(link) => link,
                None => self.connection().await?,
            };
            let value = work(&mut link).await?;
            *writer = Some(link);
            if let Some(file) = &self.file {
                file.secure(&mut writer, &self.links).await?;
            }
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

    /// Runs `work` in one transaction, during which no other server changes players, ratings or seeks.
    pub async fn transact<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Halt>) -> Result<T, Refusal> {
        self.write(async |link| link.in_turn(work).await).await?
    }

    pub async fn read<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Fault>) -> Result<T, Refusal> {
        let links = self.links.read().await;
        let done = self.patiently(async { work(&mut *links.take().await?).await }).await;
        self.unreachable.store(done.as_ref().is_err_and(Fault::is_out_of_reach), Relaxed);
        done.map_err(|fault| self.refusal(&fault))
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
        Code::Unavailable.because(if fault.is_lack_of_room() {
            message!("server-disk-full")
        } else {
            message!("server-database-away")
        })
    }

    pub async fn close(&self) {
        let signed_off = async {
            _ = self.write(async |link| link.sign_off(self.node).await).await;
            let mut writer = self.writer.lock().await;
            *writer = None;
            self.links.read().await.close().await;
            writer
        };
        let _writer = tokio::time::timeout(PATIENCE, signed_off).await;
        if let Some(file) = &self.file {
            file.close().await;
        }
    }
}
