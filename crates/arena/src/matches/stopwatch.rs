//! Time that stands still while the process is paused, as by Ctrl-Z.
//!
//! No system clock does that, and a library may not catch signals. So a thread beats, and time may run only a little
//! past its last beat.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const BEAT: Duration = Duration::from_millis(25);
/// The most that one pause counts for, in nanoseconds. It is several beats, since a busy machine delays some.
const SLACK: u64 = 200_000_000;

/// The nanoseconds of all pauses so far.
static PAUSED: AtomicU64 = AtomicU64::new(0);
/// How far time may run until the next beat.
static CEILING: AtomicU64 = AtomicU64::new(SLACK);
static ORIGIN: LazyLock<Instant> = LazyLock::new(|| {
    thread::spawn(beat);
    Instant::now()
});

fn unpaused() -> u64 {
    let paused = PAUSED.load(Ordering::SeqCst);
    ORIGIN.elapsed().as_nanos() as u64 - paused
}

fn beat() {
    loop {
        thread::sleep(BEAT);
        let (ceiling, time) = (CEILING.load(Ordering::SeqCst), unpaused());
        PAUSED.fetch_add(time.saturating_sub(ceiling), Ordering::SeqCst);
        CEILING.store(time.min(ceiling) + SLACK, Ordering::SeqCst);
    }
}

/// The ceiling is read first, so a beat that has raised it has also counted its pause.
fn now() -> u64 {
    CEILING.load(Ordering::SeqCst).min(unpaused())
}

/// Measures how long a player is waited for.
#[derive(Clone, Copy)]
pub(crate) struct Stopwatch(u64);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(now())
    }

    pub(crate) fn elapsed(self) -> Duration {
        Duration::from_nanos(now().saturating_sub(self.0))
    }
}
