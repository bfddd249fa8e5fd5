//! A socket's feed, with the visit by which its seats count as present.

use parlour_api::{Feed, Refusal};
use parlour_table::{Access, Table};

use super::extract::Call;
use crate::rooms::Visit;

pub struct Follower {
    pub feed: Feed,
    visit: Visit,
    /// The table's setbacks when it was last told.
    setbacks: u32,
}

impl Follower {
    pub fn new(call: &Call, access: Access, feed: Feed) -> Self {
        Self { feed, visit: call.room.visit(access.mine()), setbacks: call.room.setbacks() }
    }

    /// The message that brings the socket up to `table`, if it needs one. An error means that it has lost its seat.
    pub fn update(&mut self, call: &Call, table: &Table) -> Result<Option<String>, Refusal> {
        if std::mem::replace(&mut self.setbacks, call.room.setbacks()) != self.setbacks {
            self.feed.start_over();
        }
        if !self.feed.is_behind(table) {
            return Ok(None);
        }
        let access = table.admit(&call.asker)?;
        let update = self.feed.update(table, call.reader(table, access))?;
        if access.mine() != self.visit.seats {
            self.visit = call.room.visit(access.mine());
        }
        Ok(Some(update))
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.visit.forget_polls();
    }
}
