//! The two times that a table knows: the wall's, and one that stands still while no server runs.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Milliseconds since 1970.
pub fn wall() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

/// The wall's time less all downtime, in milliseconds. Clocks, absences and expiry run on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uptime(pub i64);

impl Uptime {
    /// The time since `earlier`; none if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0) as u64)
    }

    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

/// One moment, by both times.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moment {
    pub wall: i64,
    pub up: Uptime,
}

/// The database's heartbeat, as last read.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Heartbeat {
    /// When a server last showed that it ran.
    pub beat: i64,
    /// If there is no beat by then, all the time since the last one is downtime.
    pub due: i64,
    /// The sum of such gaps.
    pub downtime: i64,
}

impl Heartbeat {
    pub fn is_overdue(self, wall: i64) -> bool {
        wall > self.due
    }

    pub fn moment(self, wall: i64) -> Moment {
        let running_until = if self.is_overdue(wall) { self.beat } else { wall };
        Moment { wall, up: Uptime(running_until - self.downtime) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uptime_stands_still_once_a_beat_is_missed() {
        let heartbeat = Heartbeat { beat: 10_000, due: 13_000, downtime: 4000 };
        assert_eq!(heartbeat.moment(12_000).up, Uptime(8000));
        assert_eq!(heartbeat.moment(9_000_000).up, Uptime(6000));
    }
}
