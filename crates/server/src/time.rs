//! Keeping [`Uptime`]: by the machine's monotonic clock, which no setting of the date moves, less every gap in service.

use std::time::{Duration, Instant, SystemTime};

use parlour_table::{Uptime, millis};
use serde::{Deserialize, Serialize};

/// The time between beats while tables are in use.
pub const BEAT: Duration = Duration::from_secs(1);
/// How late a beat may be before the gap counts as downtime.
pub const LATENESS: Duration = Duration::from_secs(2);

/// Milliseconds since 1970.
pub fn wall() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

/// One process's count of uptime. It has to be wound at every beat; if it is not, it stands at the last winding.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    count: Duration,
    wound: Instant,
}

impl Stopwatch {
    pub fn start(up: Uptime, now: Instant) -> Self {
        Self { count: up.since(Uptime(0)), wound: now }
    }

    pub fn has_run_down(self, now: Instant) -> bool {
        now - self.wound > BEAT + LATENESS
    }

    pub fn wound(self, now: Instant) -> Self {
        let run = if self.has_run_down(now) { Duration::ZERO } else { now - self.wound };
        Self { count: self.count + run, wound: now }
    }

    pub fn read(self, now: Instant) -> Uptime {
        Uptime(millis(self.wound(now).count))
    }
}

/// The database's heartbeat, through which processes agree on uptime and hand it on.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Heartbeat {
    /// When a server last showed that it ran, by its wall.
    pub beat: i64,
    /// By when it promised to do so again.
    pub due: i64,
    /// How far uptime was then behind that wall.
    pub downtime: i64,
}

impl Heartbeat {
    /// The stopwatch of a process that has its `own`, unless it is starting, and reads this heartbeat `now`.
    ///
    /// Uptime is the greatest that any process has counted. Only one that joins others who `may_be_running` asks the
    /// `wall` how long ago they beat, so setting a machine's date changes no game's clock.
    pub fn set(self, own: Option<Stopwatch>, now: Instant, wall: i64, may_be_running: bool) -> Stopwatch {
        let is_joining = may_be_running && own.is_none_or(|own| own.has_run_down(now));
        let as_of = if is_joining && (self.beat..=self.due).contains(&wall) { wall } else { self.beat };
        let shared = Uptime(as_of - self.downtime);
        own.filter(|own| own.read(now) >= shared).map_or(Stopwatch::start(shared, now), |own| own.wound(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i64 = 3_600_000;
    /// Uptime was 6 seconds at the last beat.
    const LAST: Heartbeat = Heartbeat { beat: 10 * HOUR, due: 10 * HOUR + 3000, downtime: 10 * HOUR - 6000 };

    /// The uptime at the next beat, `later` by the monotonic clock and `by_wall` by the wall.
    fn next(heartbeat: Heartbeat, later: u64, by_wall: i64, shared: bool) -> i64 {
        let start = Instant::now();
        let now = start + Duration::from_millis(later);
        heartbeat.set(Some(Stopwatch::start(Uptime(6000), start)), now, LAST.beat + by_wall, shared).read(now).0
    }

    #[test]
    fn setting_the_date_either_way_changes_nothing() {
        for (step, shared) in [(0, false), (-HOUR, false), (HOUR, false), (-HOUR, true), (1500, true), (HOUR, true)] {
            assert_eq!(next(LAST, 1000, 1000 + step, shared), 7000);
        }
    }

    #[test]
    fn a_sleep_is_not_counted_however_long_the_last_beat_promised_to_rest() {
        let resting = Heartbeat { due: LAST.beat + 32_000, ..LAST };
        assert_eq!(next(resting, 20_000, 20_000, false), 6000);
        // On most systems the monotonic clock sleeps too.
        assert_eq!(next(resting, 1000, 20_000, false), 7000);
    }

    #[test]
    fn a_process_that_joins_running_ones_takes_their_time() {
        let now = Instant::now();
        let joined = |by_wall, shared| LAST.set(None, now, LAST.beat + by_wall, shared).read(now).0;
        assert_eq!([joined(400, true), joined(HOUR, true), joined(-HOUR, true)], [6400, 6000, 6000]);
        assert_eq!(joined(400, false), 6000);
        assert_eq!(next(Heartbeat { downtime: LAST.downtime - 5000, ..LAST }, 1000, 1000, true), 11_000);
    }
}
