//! The tables that this process is serving: brought in from the store when asked for, and let go when idle.

mod bots;
mod chores;
mod keeper;
mod presence;
mod room;
mod rooms;
mod services;
#[cfg(test)]
mod tests;
mod visitors;

use std::sync::Arc;

use parlour_table::{Entry, Fact, Table, TableId};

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
        let table = Table::begin(id, &first)?;
        if self.services.store.append(Change::appending(&first, &table, &self.services.policy)).await? {
            self.services.metrics.tables_made.add(1);
            self.admit(table, client);
        }
        Ok(())
    }

    /// The room of the table that `client` asks for.
    pub async fn room(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        self.fetch(id, client).await.inspect(|room| room.touch(client))
    }

    async fn fetch(&self, id: TableId, client: Client) -> Result<Arc<Room>, Refusal> {
        match self.rooms.get(id) {
            Some(room) => Ok(room),
            None => Ok(self.admit(self.services.load(id).await?, client)),
        }
    }

    fn admit(&self, table: Table, client: Client) -> Arc<Room> {
        self.rooms.get_or(table.id(), || {
            let room = Arc::new(Room::new(table, Arc::clone(&self.services), client));
            tokio::spawn(keeper::keep(Arc::clone(&room), Arc::clone(&self.rooms)));
            room
        })
    }

    pub fn tables_in_memory(&self) -> usize {
        self.rooms.len()
    }

    pub async fn close(&self) {
        self.rooms.map(|room| room.close(Refusal::stopping()));
        self.services.store.close().await;
    }
}
