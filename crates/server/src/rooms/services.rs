//! What every table in this process shares.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::RwLock;
use parlour_api::Refusal;
use parlour_table::{Moment, Policy, Presence};

use crate::herald::push::Pusher;
use crate::herald::{Herald, LOBBY, Word, followers};
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::store::{Change, Pulse, Store, Upshot, unusable};
use crate::time::{self, BEAT};
use crate::{Config, Error};

pub struct Services {
    pub config: Config,
    pub policy: Policy,
    pub store: Arc<Store>,
    pub pool: Pool,
    pub herald: Herald,
    pub metrics: Arc<Metrics>,
    pulse: RwLock<Pulse>,
}

impl Services {
    pub async fn start(config: Config) -> Result<Arc<Self>, Error> {
        let metrics = Arc::<Metrics>::default();
        let store = Store::open(&config, Arc::clone(&metrics)).await?;
        let failed = |fault| unusable(&config.database, &fault);
        let mut link = store.connection().await.map_err(failed)?;
        let pulse = link.first_beat(store.node, BEAT).await.map_err(failed)?;
        let key = link.push_key(Some(&Pusher::fresh_key())).await.map_err(failed)?;
        let contact =
            config.public_url.as_ref().map(|url| url.origin.as_str()).filter(|origin| origin.starts_with("https:"));
        let pusher = Pusher::new(&key, config.push_services.clone(), contact);
        let pusher = pusher.ok_or_else(|| unusable(&config.database, &"its key for pushes is damaged"))?;
        let herald = Herald::new(pusher, link.turn().await.map_err(failed)?);
        let pool = Pool::new(config.bot_threads, metrics.limited.clone());
        Ok(Arc::new(Self { policy: config.policy(), config, store, pool, herald, metrics, pulse: RwLock::new(pulse) }))
    }

    /// Stores a `change`, as [`Store::append`] does, and has the pages of the lobby or of a tournament look again if it
    /// concerns them.
    pub async fn append(&self, change: Change) -> Result<bool, Refusal> {
        let audience = match change.upshot {
            Some(Upshot::Board(tournament, _)) => Some(followers(tournament)),
            _ => change.listing.as_ref().filter(|listing| listing.card.is_public).map(|_| LOBBY),
        };
        let is_stored = self.store.append(change).await?;
        if let Some(audience) = audience.filter(|_| is_stored) {
            self.herald.tell(audience, Word::Changed);
        }
        Ok(is_stored)
    }

    pub fn now(&self) -> Moment {
        Moment { wall: time::wall(), up: self.pulse.read().stopwatch.read(Instant::now()) }
    }

    /// The moment to put on an entry. After a gap, only the database knows how much of it was downtime.
    pub async fn stamp(&self) -> Result<Moment, Refusal> {
        if self.pulse.read().stopwatch.has_run_down(Instant::now()) {
            self.beat(BEAT).await?;
        }
        Ok(self.now())
    }

    /// Beats, promising to do so again within `next`.
    pub async fn beat(&self, next: Duration) -> Result<(), Refusal> {
        let beat = self.store.write_counting(0, async |link| {
            // Time in which nobody can move must be downtime.
            if !self.store.is_healthy() {
                link.probe().await?;
            }
            let own = self.pulse.read().stopwatch;
            let pulse = link.beat(self.store.node, Some(own), next).await?;
            *self.pulse.write() = pulse;
            Ok(())
        });
        beat.await
    }

    /// Keeps uptime running without the database, which nothing is being written to.
    pub fn tick(&self) {
        let stopwatch = &mut self.pulse.write().stopwatch;
        *stopwatch = stopwatch.wound(Instant::now());
    }

    pub fn nodes(&self) -> Vec<u32> {
        self.pulse.read().nodes.clone()
    }

    /// Whether the process that reported `presence` is running; unknown if it may have started since the last beat.
    pub fn is_running(&self, presence: &Presence) -> Option<bool> {
        let pulse = self.pulse.read();
        let is_listed = pulse.nodes.contains(&presence.node);
        (is_listed || !self.store.is_shared() || presence.since < pulse.taken).then_some(is_listed)
    }
}
