//! Short work that is too long for the threads that carry people's moves.

use parlour_api::{Code, Refusal};
use parlour_core::message;
use tokio::sync::Semaphore;

/// Bounds the threads, and the memory that reading large records takes.
static TURNS: Semaphore = Semaphore::const_new(2);

/// Runs `work`, which takes milliseconds, on another thread. Searches belong on the [pool](crate::pool::Pool).
pub async fn run_blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let turn = TURNS.acquire().await;
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    done.await.map_err(|_| Code::Unavailable.because(message!("server-failed")))?
}
