//! The two times that a table is told: the wall's, and one that stands still while nobody could act.

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) const DAY: Duration = Duration::from_hours(24);

/// `duration` in milliseconds.
pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Milliseconds in which tables have been served, from any start. Clocks, absences and expiry run on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uptime(pub i64);

impl Uptime {
    /// The time since `earlier`; none if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0) as u64)
    }

    /// The time `duration` later.
    #[must_use]
    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

/// One moment, by both times.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970, for dates alone: it may jump either way.
    pub wall: i64,
    /// For everything that is timed.
    pub up: Uptime,
}
