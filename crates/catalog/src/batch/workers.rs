//! The threads of a batch.

use std::sync::Arc;

use rayon::ThreadPool;

use crate::threads::pool;

/// Threads that a batch shares with its copies. A forked child has none of them, and starts its own.
#[derive(Clone)]
pub(super) struct Workers {
    /// None for one thread, since waking another would only cost time.
    pool: Option<Arc<ThreadPool>>,
    process: u32,
}

impl Workers {
    pub(super) fn new(threads: usize) -> Self {
        Self { pool: pool(threads).map(Arc::new), process: std::process::id() }
    }

    pub(super) fn pool(&mut self) -> Option<&ThreadPool> {
        if let Some(threads) = self.disown() {
            *self = Self::new(threads);
        }
        self.pool.as_deref()
    }

    /// Gives the number of threads of a pool that belongs to another process, and lets go of it without waking them.
    fn disown(&mut self) -> Option<usize> {
        let pool = self.pool.take_if(|_| self.process != std::process::id())?;
        let threads = pool.current_num_threads();
        std::mem::forget(pool);
        Some(threads)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.disown();
    }
}
