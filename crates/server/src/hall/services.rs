//! What every table in this process shares.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::RwLock;

use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::refusal::{Code, Refusal};
use crate::secret::TableId;
use crate::store::{Pulse, Store, unusable};
use crate::table::{Damaged, Presence, Table};
use crate::time::{self, Moment};
use crate::{Config, Error};

/// The time between beats while tables are in use.
pub const BEAT: Duration = Duration::from_secs(1);

pub struct Services {
    pub config: Config,
    pub store: Arc<Store>,
    pub pool: Pool,
    pub metrics: Arc<Metrics>,
    pulse: RwLock<Pulse>,
}

impl Services {
    pub async fn start(config: Config) -> Result<Arc<Self>, Error> {
        let metrics = Arc::<Metrics>::default();
        let store = Store::open(&config.database, Arc::clone(&metrics)).await?;
        let mut link = store.connection().await.map_err(|fault| unusable(&config.database, &fault))?;
        let pulse = link.first_beat(store.node, BEAT).await.map_err(|fault| unusable(&config.database, &fault))?;
        let pool = Pool::new(config.bot_threads, metrics.limited.clone());
        Ok(Arc::new(Self { config, store, pool, metrics, pulse: RwLock::new(pulse) }))
    }

    pub fn now(&self) -> Moment {
        self.pulse.read().heartbeat.moment(time::wall())
    }

    /// The moment to put on an entry. After a gap, only the database knows how much of it was downtime.
    pub async fn stamp(&self) -> Result<Moment, Refusal> {
        if self.pulse.read().heartbeat.is_overdue(time::wall()) {
            self.beat(BEAT).await?;
        }
        Ok(self.now())
    }

    /// Beats, promising to do so again within `next`.
    pub async fn beat(&self, next: Duration) -> Result<(), Refusal> {
        let beat = self.store.write(async |link| {
            // Time in which nobody can move must be downtime.
            if !self.store.is_healthy() {
                link.probe().await?;
            }
            let pulse = link.beat(self.store.node, next).await?;
            *self.pulse.write() = pulse;
            Ok(())
        });
        beat.await
    }

    pub fn nodes(&self) -> Vec<u32> {
        self.pulse.read().nodes.clone()
    }

    /// Whether the process that reported `presence` has stopped since.
    pub fn has_died(&self, presence: &Presence) -> bool {
        let pulse = self.pulse.read();
        presence.wall < pulse.taken && !pulse.nodes.contains(&presence.node)
    }

    pub async fn load(&self, id: TableId) -> Result<Table, Refusal> {
        let started = Instant::now();
        let log = self.store.read(async |link| link.log(id, 1).await).await?;
        if log.is_empty() {
            return Err(Refusal::no_table());
        }
        let table = Table::from_log(id, &log)?;
        self.metrics.loads.observe(started.elapsed());
        Ok(table)
    }
}

impl From<Damaged> for Refusal {
    fn from(damage: Damaged) -> Self {
        Code::Unavailable.because(damage.to_string())
    }
}
