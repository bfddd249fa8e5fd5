//! The tables that are in memory.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_table::TableId;

use super::room::Room;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<TableId, Arc<Room>>>);

impl Rooms {
    pub fn get(&self, id: TableId) -> Option<Arc<Room>> {
        self.0.lock().get(&id).cloned()
    }

    /// The room of table `id`, which is the one that `make` gives unless there was one already.
    pub fn get_or(&self, id: TableId, make: impl FnOnce() -> Arc<Room>) -> Arc<Room> {
        Arc::clone(self.0.lock().entry(id).or_insert_with(make))
    }

    /// Removes `room` if it is closed, or if only this list and its keeper hold it: two copies must never be in use.
    pub fn release(&self, room: &Arc<Room>) -> bool {
        let mut rooms = self.0.lock();
        let free = room.is_closed() || Arc::strong_count(room) == 2;
        if free {
            rooms.remove(&room.id);
        }
        free
    }

    pub fn map<T>(&self, each: impl FnMut(&Arc<Room>) -> T) -> Vec<T> {
        self.0.lock().values().map(each).collect()
    }

    pub fn len(&self) -> usize {
        self.0.lock().len()
    }
}
