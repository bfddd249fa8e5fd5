//! The caller's hold on a running search.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// A switch that ends a search from another thread. Its clones are the same switch.
#[derive(Clone, Default)]
pub struct Stop(Arc<Switch>);

type Pause = Box<dyn Fn() -> Duration + Send + Sync>;

#[derive(Default)]
struct Switch {
    is_set: AtomicBool,
    pause: Option<AssertUnwindSafe<Pause>>,
    paused_micros: AtomicU64,
}

impl Stop {
    /// A switch whose search calls `pause` every few hundred nodes. That may block, and returns the time that is not
    /// to count against the search's limits.
    #[doc(hidden)]
    pub fn pausing(pause: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(Arc::new(Switch { pause: Some(AssertUnwindSafe(Box::new(pause))), ..Switch::default() }))
    }

    /// Asks the search to answer now.
    pub fn set(&self) {
        self.0.is_set.store(true, Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_set(&self) -> bool {
        self.0.is_set.load(Relaxed)
    }

    /// Waits here for as long as the caller would rather run something else.
    #[doc(hidden)]
    pub fn give_way(&self) {
        if let Some(AssertUnwindSafe(pause)) = &self.0.pause {
            self.0.paused_micros.fetch_add(pause().as_micros() as u64, Relaxed);
        }
    }

    /// The time so far that does not count.
    #[doc(hidden)]
    pub fn paused(&self) -> Duration {
        Duration::from_micros(self.0.paused_micros.load(Relaxed))
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Stop").field(&self.is_set()).finish()
    }
}
