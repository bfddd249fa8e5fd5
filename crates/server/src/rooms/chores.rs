//! The rounds that a process makes for as long as it runs. A round that fails is made good by the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_api::Refusal;

use super::Rooms;
use crate::limiter::Client;
use crate::store::{Due, News};
use crate::time::BEAT;

/// The time between beats while no table is in use, which spares a laptop's disk.
const RESTING_BEAT: Duration = Duration::from_secs(30);
const SWEEP: Duration = Duration::from_secs(3);

impl Rooms {
    /// Never returns.
    pub async fn run_chores(self: Arc<Self>) {
        let (store, backups) = (&self.services.store, self.services.config.backups);
        let upkeep = async { tokio::join!(store.keep_checkpointing(), store.keep_backups(backups)) };
        tokio::join!(self.keep_beating(), self.keep_sweeping(), self.keep_listening(), upkeep);
    }

    async fn keep_beating(&self) {
        let (mut nodes, mut resting_until) = (self.services.nodes(), Instant::now());
        loop {
            tokio::time::sleep(BEAT).await;
            let store = &self.services.store;
            let resting = self.registry.len() == 0 && !store.is_shared() && store.is_healthy();
            if resting && Instant::now() + BEAT < resting_until {
                self.services.tick();
                continue;
            }
            let next = if resting { RESTING_BEAT } else { BEAT };
            resting_until = Instant::now() + next;
            _ = self.services.beat(next).await;
            let before = std::mem::replace(&mut nodes, self.services.nodes());
            if before.iter().any(|node| !nodes.contains(node)) {
                self.registry.map(|room| room.bell.notify_one());
            }
        }
    }

    async fn keep_sweeping(&self) {
        let mut reached = None;
        loop {
            reached = self.wake_overdue(reached).await.unwrap_or_default();
            tokio::time::sleep(SWEEP).await;
            _ = self.find_lost_news().await;
        }
    }

    async fn keep_listening(&self) {
        let Some(mut listener) = self.services.store.listener().await else { return };
        loop {
            match listener.next().await {
                News::Changed(id) => self.registry.get(id).iter().for_each(|room| room.suspect()),
                News::Gap => _ = self.find_lost_news().await,
            }
        }
    }

    /// Brings in the tables that have a fact due, a bot to move or no more time to wait, for their drivers to see to.
    /// Each round goes on `after` the last, since tables stay overdue if their expiry has been put off since.
    async fn wake_overdue(&self, after: Option<Due>) -> Result<Option<Due>, Refusal> {
        let now = self.services.now().up;
        let (ids, reached) = self.services.store.read(async |link| link.overdue(now, after).await).await?;
        for id in ids {
            _ = self.fetch(id, Client::HOUSE).await;
        }
        Ok(reached)
    }

    /// Finds what no notification told of: one that was lost, a table that was deleted, or a log that was cut back.
    async fn find_lost_news(&self) -> Result<(), Refusal> {
        for known in self.registry.map(|room| (room.id, room.tip())).chunks(1000) {
            let moved_on = self.services.store.read(async |link| link.moved_on(known).await).await?;
            moved_on.into_iter().filter_map(|id| self.registry.get(id)).for_each(|room| room.suspect());
        }
        Ok(())
    }
}
