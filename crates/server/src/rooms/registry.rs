//! The tables that are in memory, or on their way there.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::future::{BoxFuture, FutureExt, Shared};
use parking_lot::Mutex;
use parlour_api::Refusal;
use parlour_table::TableId;

use super::room::Room;

type Found = Result<Arc<Room>, Refusal>;

#[derive(Default)]
pub struct Registry {
    present: Mutex<HashMap<TableId, Arc<Room>>>,
    /// Whoever locks both locks this first.
    coming: Mutex<HashMap<TableId, Shared<BoxFuture<'static, Found>>>>,
}

impl Registry {
    pub fn get(&self, id: TableId) -> Option<Arc<Room>> {
        self.present.lock().get(&id).cloned()
    }

    /// The room of table `id`, which is the one that `make` gives unless there was one already.
    pub fn get_or(&self, id: TableId, make: impl FnOnce() -> Arc<Room>) -> Arc<Room> {
        Arc::clone(self.present.lock().entry(id).or_insert_with(make))
    }

    /// The room of table `id`. If there is none, all who ask meanwhile share one `load`, which must add it.
    pub async fn get_or_load<F>(self: &Arc<Self>, id: TableId, load: impl FnOnce() -> F) -> Found
    where
        F: Future<Output = Found> + Send + 'static,
    {
        let arrival = {
            let mut coming = self.coming.lock();
            if let Some(room) = self.get(id) {
                return Ok(room);
            }
            let start = || {
                let (registry, load) = (Arc::clone(self), load());
                // A task of its own, so that askers who go away and come again do not start it again.
                let task = tokio::spawn(async move {
                    let found = AssertUnwindSafe(load).catch_unwind().await;
                    registry.coming.lock().remove(&id);
                    found.ok()
                });
                task.map(|found| found.ok().flatten().unwrap_or_else(|| Err(Refusal::stopping()))).boxed().shared()
            };
            coming.entry(id).or_insert_with(start).clone()
        };
        arrival.await
    }

    /// Removes `room` if it is closed, or if only this list and its driver hold it: two copies must never be in use.
    pub fn release(&self, room: &Arc<Room>) -> bool {
        let mut registry = self.present.lock();
        let free = room.is_closed() || Arc::strong_count(room) == 2;
        if free {
            registry.remove(&room.id);
        }
        free
    }

    pub fn map<T>(&self, each: impl FnMut(&Arc<Room>) -> T) -> Vec<T> {
        self.present.lock().values().map(each).collect()
    }

    pub fn len(&self) -> usize {
        self.present.lock().len()
    }
}
