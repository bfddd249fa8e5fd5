//! The rounds that a process makes for as long as it runs. A round that fails is made good by the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_api::Refusal;
use parlour_table::Table;

use super::{Rooms, loading};
use crate::herald::{LOBBY, Word};
use crate::limiter::Client;
use crate::store::{Card, Due, Link, News};
use crate::time::BEAT;

/// The time between beats while no table is in use, which spares a laptop's disk.
const RESTING_BEAT: Duration = Duration::from_secs(30);
const SWEEP: Duration = Duration::from_secs(3);

impl Rooms {
    /// Never returns.
    pub async fn run_chores(self: Arc<Self>) {
        let (store, backups) = (&self.services.store, self.services.config.backups);
        let upkeep = async { tokio::join!(store.keep_checkpointing(), store.keep_backups(backups)) };
        tokio::join!(
            self.keep_beating(),
            self.keep_sweeping(),
            self.keep_listening(),
            self.services.run_errands(),
            self.catalogue_old_tables(),
            upkeep
        );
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
            self.services.herald.find_ended_sessions();
        }
    }

    /// Puts the tables that an earlier version stored into the archive, while the server runs.
    async fn catalogue_old_tables(&self) {
        loop {
            match self.catalogue_some().await {
                Ok(0) => return,
                Ok(_) => {}
                Err(_) => tokio::time::sleep(SWEEP).await,
            }
        }
    }

    async fn catalogue_some(&self) -> Result<usize, Refusal> {
        let (store, mut cards) = (&self.services.store, Vec::new());
        for (id, event) in store.read(async |link| link.uncatalogued().await).await? {
            let log = store.read(async |link| link.log(id, 1).await).await?;
            let card = move || {
                Ok(Table::from_log(id, &log)
                    .ok()
                    .filter(|table| table.event() >= event)
                    .map_or_else(|| Card::unreadable(id, event), |table| Card::of(&table)))
            };
            cards.push(loading::replay(true, card).await?);
        }
        if !cards.is_empty() {
            let file = async |link: &mut Link| {
                link.begin().await?;
                link.catalogue(&cards.iter().collect::<Vec<_>>()).await?;
                link.commit().await
            };
            store.write_counting(cards.len(), file).await?;
        }
        Ok(cards.len())
    }

    async fn keep_listening(&self) {
        let Some(mut listener) = self.services.store.listener().await else { return };
        loop {
            match listener.next().await {
                News::Changed(id) => self.registry.get(id).iter().for_each(|room| room.suspect()),
                News::Word(text) => self.services.herald.hear(&text),
                News::Gap => {
                    self.services.herald.hub.tell(LOBBY, Word::Changed);
                    _ = self.find_lost_news().await;
                }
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
