//! A table in memory, and the one path by which it changes: decide, append durably, acknowledge, broadcast.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_table::{Digest, Fact, LogEntry, Moment, State, Table, TableId, Uptime};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard, watch};

use super::loading::Loaded;
use super::services::Services;
use super::visitors::Visitors;
use crate::limiter::Client;
use crate::store::{Change, Tip, Upshot};

/// How often a command is decided again because another process wrote first.
const MOST_TRIES: usize = 8;

/// A fact to append, with the named request that it answers; or nothing, if there is no need.
type Decided = Result<Option<(Fact, Option<Digest>)>, Refusal>;

pub struct Room {
    pub id: TableId,
    pub(super) services: Arc<Services>,
    pub(super) visitors: parking_lot::Mutex<Visitors>,
    /// Wakes the room's driver.
    pub(super) bell: Notify,
    desk: Arc<Mutex<Desk>>,
    /// The last event known to be stored.
    stored: watch::Sender<u64>,
    /// That entry, which the store must still have.
    tip: parking_lot::Mutex<Tip>,
    /// How often the store has lost entries that the table had.
    setbacks: AtomicU32,
    /// Whether the store may have entries that the table lacks.
    behind: AtomicBool,
    /// Once the room is closed, what everybody who asks for its table is told.
    closed: OnceLock<Refusal>,
}

struct Desk {
    table: Table,
    /// False while an entry is being stored or the table is catching up. If that fails or is cut off, the whole table
    /// is read again before anybody sees it.
    trusted: bool,
    /// Whether another process made the game's last step.
    foreign: bool,
}

/// A table that holds only what is stored, locked.
pub struct Held(OwnedMutexGuard<Desk>);

impl Deref for Held {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.0.table
    }
}

impl Held {
    pub(super) fn is_foreign(&self) -> bool {
        self.0.foreign
    }
}

impl Room {
    pub(super) fn new(Loaded { table, tip }: Loaded, services: Arc<Services>, patron: Client) -> Self {
        Self {
            id: table.id(),
            services,
            visitors: Visitors::new(patron).into(),
            bell: Notify::new(),
            stored: watch::Sender::new(table.event()),
            tip: tip.into(),
            setbacks: AtomicU32::new(0),
            desk: Arc::new(Mutex::new(Desk { table, trusted: true, foreign: false })),
            behind: AtomicBool::new(false),
            closed: OnceLock::new(),
        }
    }

    /// The table as this process last heard of it.
    pub async fn lock(&self) -> Result<Held, Refusal> {
        let mut held = Held(Arc::clone(&self.desk).lock_owned().await);
        if let Some(reason) = self.closed.get() {
            return Err(reason.clone());
        }
        if self.behind.swap(false, SeqCst) || !held.0.trusted {
            Box::pin(self.catch_up(&mut held.0)).await?;
        }
        Ok(held)
    }

    /// The table with all that any process has acknowledged.
    pub async fn read(&self) -> Result<Held, Refusal> {
        self.behind.fetch_or(self.services.store.is_shared(), SeqCst);
        self.lock().await
    }

    /// Appends whatever is due and then the fact that `decide` gives, if any, and returns the table just after it.
    pub async fn submit<D>(self: &Arc<Self>, decide: D) -> Result<Held, Refusal>
    where
        D: FnMut(&Table, Uptime) -> Decided + Send + 'static,
    {
        let room = Arc::clone(self);
        // A task of its own, so that an asker who goes away cannot leave a write half done.
        tokio::spawn(async move { room.conclude(decide).await }).await.map_err(|_| Refusal::stopping())?
    }

    async fn conclude<D>(&self, mut decide: D) -> Result<Held, Refusal>
    where
        D: FnMut(&Table, Uptime) -> Decided,
    {
        let mut held = self.lock().await?;
        let desk = &mut *held.0;
        let mut current = !self.services.store.is_shared();
        let mut tries = 0;
        while tries < MOST_TRIES {
            let at = self.services.stamp().await?;
            let due = desk.table.due(at.up, &self.services.policy);
            let asked = due.is_none();
            let stored = match due.map_or_else(|| decide(&desk.table, at.up), |fact| Ok(Some((fact, None)))) {
                Ok(Some((fact, request))) => self.store(desk, LogEntry { at, fact, request }).await?,
                Ok(None) => return Ok(held),
                Err(refusal) if current => return Err(refusal),
                // The asker may have heard from another process of something that this one has not.
                Err(_) => false,
            };
            if !stored {
                Box::pin(self.catch_up(desk)).await?;
                (current, tries) = (true, tries + 1);
            } else if asked {
                return Ok(held);
            }
        }
        Err(Code::Unavailable.because(message!("server-table-busy")))
    }

    async fn store(&self, desk: &mut Desk, entry: LogEntry) -> Result<bool, Refusal> {
        let Services { policy, metrics, .. } = &*self.services;
        let (seq, was_over) = (desk.table.seq(), desk.table.state() == State::Over);
        desk.trusted = false;
        desk.table.apply(&entry)?;
        let mut change = Change::appending(&entry, &desk.table, policy);
        if let Some((id, fact)) = desk.table.sequel(&entry.fact, policy, &mut rand::rng())? {
            change.sequel = Some(Box::new(Change::making(id, &LogEntry::new(entry.at, fact), policy)?));
        }
        change.upshot = (!was_over && desk.table.state() == State::Over).then(|| Upshot::of(&desk.table)).flatten();
        change.follows = Some(self.tip());
        let tip = change.tip();
        desk.trusted = self.services.append(change).await?;
        if desk.trusted {
            *self.tip.lock() = tip;
            desk.foreign &= desk.table.seq() == seq;
            metrics.entries.add(1);
            metrics.actions.add(matches!(entry.fact, Fact::Acted(_)).into());
            self.publish(desk);
        }
        Ok(desk.trusted)
    }

    async fn catch_up(&self, desk: &mut Desk) -> Result<(), Refusal> {
        let (seq, was_trusted) = (desk.table.seq(), std::mem::take(&mut desk.trusted));
        let caught_up = if was_trusted { self.follow(desk).await } else { self.reload(desk).await };
        desk.trusted = caught_up.is_ok();
        match &caught_up {
            Ok(()) => {
                desk.foreign |= desk.table.seq() > seq;
                self.publish(desk);
            }
            Err(refusal) if refusal.code == Code::NotFound => self.close(refusal.clone()),
            Err(_) => {}
        }
        caught_up
    }

    async fn follow(&self, desk: &mut Desk) -> Result<(), Refusal> {
        // Asking for the last known entry too tells a table with no news from one that was deleted or cut back.
        let known = self.tip();
        let log = self.services.store.read(async |link| link.log(self.id, known.event).await).await?;
        if !known.is_among(&log, known.event) {
            return self.reload(desk).await;
        }
        desk.table.follow(&log[1..])?;
        *self.tip.lock() = Tip::new(desk.table.event(), &log[log.len() - 1]);
        Ok(())
    }

    async fn reload(&self, desk: &mut Desk) -> Result<(), Refusal> {
        let (loaded, is_whole) = self.services.load_and_find(self.id, Some(&self.tip())).await?;
        (desk.table, *self.tip.lock()) = (loaded.table, loaded.tip);
        if !is_whole {
            tracing::error!(
                "the database has lost the latest entries of table {}, which goes on without them",
                self.id
            );
            self.setbacks.fetch_add(1, SeqCst);
            // The log may be just as long as it was.
            self.stored.send_replace(desk.table.event());
            self.bell.notify_one();
        }
        Ok(())
    }

    fn publish(&self, desk: &Desk) {
        if self.stored.send_if_modified(|event| std::mem::replace(event, desk.table.event()) != *event) {
            self.bell.notify_one();
        }
    }

    /// Tells of each change. The table counts as watched while anybody holds one.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.stored.subscribe()
    }

    /// Notes that `client` has asked for the table.
    pub(super) fn touch(&self, client: Client) {
        let mut visitors = self.visitors.lock();
        if visitors.patron == Client::HOUSE {
            visitors.patron = client;
        }
        visitors.seen = Some(Instant::now());
        self.bell.notify_one();
    }

    pub fn now(&self) -> Moment {
        self.services.now()
    }

    pub(super) fn has_listeners(&self) -> bool {
        self.stored.receiver_count() > 0
    }

    pub(super) fn tip(&self) -> Tip {
        self.tip.lock().clone()
    }

    /// When this changes, what was known of the table before is no longer its past. Read it with the table locked.
    pub fn setbacks(&self) -> u32 {
        self.setbacks.load(SeqCst)
    }

    /// Has the driver look for entries that another process has written.
    pub(super) fn suspect(&self) {
        self.behind.store(true, SeqCst);
        self.bell.notify_one();
    }

    pub(super) fn close(&self, reason: Refusal) {
        _ = self.closed.set(reason);
        self.stored.send_modify(|_| {});
        self.bell.notify_one();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.get().is_some()
    }
}
