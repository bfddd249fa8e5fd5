//! The tables that this process is serving, each in a [`Room`]: brought in from the store when asked for, and let go when idle.

mod bots;
mod chores;
mod driver;
mod loading;
mod presence;
mod registry;
mod room;
mod services;
#[cfg(test)]
mod tests;
mod visitors;

use std::sync::Arc;

use parlour_api::Refusal;
use parlour_table::{Fact, LogEntry, Table, TableId};

use self::loading::Loaded;
pub use self::presence::Visit;
use self::registry::Registry;
pub use self::room::{Held, Room};
pub use self::services::Services;
use crate::limiter::Client;
use crate::store::Change;
use crate::{Config, Error};

pub struct Rooms {
    pub services: Arc<Services>,
    registry: Arc<Registry>,
}

impl Rooms {
    pub async fn open(config: Config) -> Result<Arc<Self>, Error> {
        Ok(Arc::new(Self { services: Services::start(config).await?, registry: Arc::default() }))
    }

    /// Stores a new table that starts with `fact`, unless an earlier sending of the same request has.
    pub async fn make(&self, id: TableId, fact: Fact, client: Client) -> Result<(), Refusal> {
        let first = LogEntry::new(self.services.stamp().await?, fact);
        let has_record = matches!(&first.fact, Fact::Made(setup) if setup.record.is_some());
        let services = Arc::clone(&self.services);
        let begin = move || {
            let table = Table::begin(id, &first)?;
            Ok((Change::appending(&first, &table, &services.policy), table))
        };
        let (change, table) = if has_record { loading::replay(true, begin).await } else { begin() }?;
        let tip = change.tip();
        if self.services.append(change).await? {
            self.services.metrics.tables_made.add(1);
            admit(&self.registry, &self.services, Loaded { table, tip }, client);
        }
        Ok(())
    }

    /// The room of the table that `client` asks for.
    pub async fn room(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        self.fetch(id, client).await.inspect(|room| room.touch(client))
    }

    async fn fetch(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        let load = || {
            let (registry, services) = (Arc::clone(&self.registry), Arc::clone(&self.services));
            async move { Ok(admit(&registry, &services, services.load(id).await?, client)) }
        };
        self.registry.get_or_load(id, load).await
    }

    pub fn tables_in_memory(&self) -> usize {
        self.registry.len()
    }

    pub async fn close(&self) {
        self.registry.map(|room| room.close(Refusal::stopping()));
        self.services.store.close().await;
    }
}

fn admit(registry: &Arc<Registry>, services: &Arc<Services>, loaded: Loaded, client: Client) -> Arc<Room> {
    registry.get_or(loaded.table.id(), || {
        let room = Arc::new(Room::new(loaded, Arc::clone(services), client));
        tokio::spawn(driver::drive(Arc::clone(&room), Arc::clone(registry)));
        room
    })
}
