//! Threads of a loop's own.

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool of `threads` threads (0: one for each core). None if that is one, or the system gives no more.
pub(crate) fn pool(threads: usize) -> Option<ThreadPool> {
    (threads != 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten()
}
