//! The tables that this process is serving: brought in from the store when asked for, and let go when idle.

mod bots;
mod chores;
mod keeper;
mod loading;
mod presence;
mod room;
mod rooms;
mod services;
#[cfg(test)]
mod tests;
mod visitors;

use std::sync::Arc;

use parlour_table::{Entry, Fact, Table, TableId};

use self::loading::Loaded;
pub use self::presence::Visit;
pub use self::room::{Held, Room};
use self::rooms::Rooms;
pub use self::services::Services;
use crate::limiter::Client;
use crate::refusal::Refusal;
use crate::store::Change;
use crate::{Config, Error};

pub struct Hall {
    pub services: Arc<Services>,
    rooms: Arc<Rooms>,
}

impl Hall {
    pub async fn open(config: Config) -> Result<Arc<Self>, Error> {
        Ok(Arc::new(Self { services: Services::start(config).await?, rooms: Arc::default() }))
    }

    /// Stores a new table that starts with `fact`, unless an earlier sending of the same request has.
    pub async fn make(&self, id: TableId, fact: Fact, client: Client) -> Result<(), Refusal> {
        let first = Entry::new(self.services.stamp().await?, fact);
        let has_record = matches!(&first.fact, Fact::Made(setup) if setup.record.is_some());
        let services = Arc::clone(&self.services);
        let begin = move || {
            let table = Table::begin(id, &first)?;
            Ok((Change::appending(&first, &table, &services.policy), table))
        };
        let (change, table) = if has_record { loading::replay(true, begin).await } else { begin() }?;
        let tip = change.tip();
        if self.services.store.append(change).await? {
            self.services.metrics.tables_made.add(1);
            admit(&self.rooms, &self.services, Loaded { table, tip }, client);
        }
        Ok(())
    }

    /// The room of the table that `client` asks for.
    pub async fn room(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        self.fetch(id, client).await.inspect(|room| room.touch(client))
    }

    async fn fetch(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        let load = || {
            let (rooms, services) = (Arc::clone(&self.rooms), Arc::clone(&self.services));
            async move { Ok(admit(&rooms, &services, services.load(id).await?, client)) }
        };
        self.rooms.get_or_load(id, load).await
    }

    pub fn tables_in_memory(&self) -> usize {
        self.rooms.len()
    }

    pub async fn close(&self) {
        self.rooms.map(|room| room.close(Refusal::stopping()));
        self.services.store.close().await;
    }
}

fn admit(rooms: &Arc<Rooms>, services: &Arc<Services>, loaded: Loaded, client: Client) -> Arc<Room> {
    rooms.get_or(loaded.table.id(), || {
        let room = Arc::new(Room::new(loaded, Arc::clone(services), client));
        tokio::spawn(keeper::keep(Arc::clone(&room), Arc::clone(rooms)));
        room
    })
}
