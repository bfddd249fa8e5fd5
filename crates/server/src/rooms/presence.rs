//! Bringing a table's log in step with who is really there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_api::Refusal;
use parlour_core::Seats;
use parlour_table::{Access, Asker, Attendance, Fact, Table};

use super::room::Room;

/// How long after its last request a seat with no socket still counts as present.
const LINGER: Duration = Duration::from_secs(30);

/// An open socket or a request that waits for news, counted as present until it is dropped.
pub struct Visit {
    room: Arc<Room>,
    pub seats: Seats,
}

impl Room {
    pub fn visit(self: &Arc<Self>, seats: Seats) -> Visit {
        self.visitors.lock().count(seats, 1);
        self.bell.notify_one();
        Visit { room: Arc::clone(self), seats }
    }

    /// Counts the seats of `asker`, who has just asked something, as present, and logs that if it is news.
    pub async fn note_poll(self: &Arc<Self>, asker: &Asker) -> Result<(), Refusal> {
        let table = self.lock().await?;
        let seats = table.admit(asker).map_or(Seats::NONE, Access::mine);
        if seats.is_empty() || !table.minds_presence() {
            return Ok(());
        }
        self.visitors.lock().poll(seats, Some(Instant::now() + LINGER.min(self.services.policy.absence)));
        self.bell.notify_one();
        let is_news = seats.iter().any(|seat| !table.present().contains(seat));
        drop(table);
        // A table can still be read while nothing can be written.
        if is_news && self.services.store.is_healthy() {
            _ = self.report_presence().await;
            // Arriving may have made the return of a seat due.
            _ = self.submit(|_, _| Ok(None)).await;
        }
        Ok(())
    }

    /// Logs who is there at once, for a decision that turns on it.
    pub async fn report_presence(self: &Arc<Self>) -> Result<(), Refusal> {
        let room = Arc::clone(self);
        self.submit(move |table, _| Ok(room.presence_news(table).map(|fact| (fact, None)))).await.map(drop)
    }

    /// A fact that brings the log nearer to who is there: here, or at a process that has died.
    pub(super) fn presence_news(&self, table: &Table) -> Option<Fact> {
        let services = &self.services;
        let others = table.presence().iter().filter(|presence| presence.node != services.store.node);
        let mut dead = others.filter(|presence| services.is_running(presence) == Some(false));
        let own = self.visitors.lock().attendance(Instant::now());
        let report = |node, attendance| table.report(node, attendance, &services.policy);
        report(services.store.node, own).or_else(|| dead.find_map(|dead| report(dead.node, Attendance::default())))
    }
}

impl Visit {
    /// Says that whoever came has gone, whatever they asked a moment ago.
    pub fn forget_polls(&self) {
        self.room.visitors.lock().poll(self.seats, None);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.visitors.lock().count(self.seats, -1);
        self.room.bell.notify_one();
    }
}
