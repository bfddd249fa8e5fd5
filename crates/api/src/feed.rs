//! What a socket is told: the table as it is now, and the steps and messages since it was last told.
//!
//! Nothing is queued for a socket: one that falls behind is next sent a single message that covers all it missed.

use parlour_core::{Seat, message};
use parlour_table::{Access, Table};

use crate::{Code, Outgoing, Reader, Refusal};

/// How much one socket has been told.
pub struct Feed {
    guide: bool,
    viewer: Option<Seat>,
    /// Whose cards it has been shown.
    sees: Option<Seat>,
    /// The event up to which it has the messages.
    heard: u64,
    /// The event up to which it has the steps as `sees` sees them.
    shown: u64,
    /// Whether it is owed the table even if nothing has happened.
    owed: bool,
}

impl Feed {
    /// A feed for a socket that has seen all of `table` up to `event`.
    pub fn new(table: &Table, access: Access, event: Option<u64>, guide: bool) -> Self {
        // An event still to come was seen before a backup was restored, so nothing that the socket has can be trusted.
        let event = event.filter(|&event| event <= table.event()).unwrap_or(0);
        Self { guide, viewer: access.viewer(), sees: access.sees(), heard: event, shown: event, owed: true }
    }

    /// Has all steps sent again, as `access` shows them.
    pub fn switch_to(&mut self, access: Access) {
        (self.viewer, self.sees, self.shown, self.owed) = (access.viewer(), access.sees(), 0, true);
    }

    /// Has everything sent again, since the table has lost some of what was told.
    pub fn start_over(&mut self) {
        (self.heard, self.shown, self.owed) = (0, 0, true);
    }

    /// Whether there is anything to tell of `table`.
    pub fn is_behind(&self, table: &Table) -> bool {
        self.owed || self.heard != table.event()
    }

    /// The message that brings the socket up to `table`. An error means that it has lost its seat.
    pub fn update(&mut self, table: &Table, reader: Reader<'_>) -> Result<String, Refusal> {
        let Reader { access, language, now, policy } = reader;
        Code::Unauthorized
            .unless(self.viewer.is_none_or(|seat| access.mine().contains(seat)), message!("server-seat-lost"))?;
        if (access.viewer(), access.sees()) != (self.viewer, self.sees) {
            self.switch_to(access);
        }
        let history = table.history(access, language, table.length_at(self.shown), self.heard);
        let view = table.view(access, language, self.guide, now, policy);
        (self.heard, self.shown, self.owed) = (table.event(), table.event(), false);
        Ok(Outgoing::Table { history, table: &view }.text())
    }
}
