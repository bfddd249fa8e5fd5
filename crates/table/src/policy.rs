//! What whoever keeps the tables has settled for all of them.

use std::time::Duration;

/// It bears on what is decided, and never on how a log replays.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// Whether people may chat.
    pub chat: bool,
    /// How long a seat that is waited for may be away before the others may go on without it.
    pub absence: Duration,
    /// How long a new table that is timed or public waits for a seat's first action.
    pub grace: Duration,
    /// How long a table waits for its guests.
    pub expiry: Duration,
    /// What a log may hold.
    pub log: LogLimits,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            chat: true,
            absence: Duration::from_mins(5),
            grace: Duration::from_mins(2),
            expiry: Duration::from_hours(72),
            log: LogLimits { actions: 100_000, presence: 50_000, other: 5000 },
        }
    }
}

/// What one table's log may hold. Each kind is counted apart, so that nobody can use up another's room.
#[derive(Clone, Copy, Debug)]
pub struct LogLimits {
    /// Actions, those taken back included. With the last, the game is called off.
    pub actions: u32,
    /// Comings and goings.
    pub presence: u32,
    /// Chat, offers, takebacks, names, links and invites, from each seat and from the host.
    pub other: u32,
}
