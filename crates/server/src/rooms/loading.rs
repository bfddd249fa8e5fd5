//! Replaying logs, away from the threads that carry people's moves.

use std::time::Instant;

use parlour_api::{Code, Refusal};
use parlour_core::message;
use parlour_table::{Table, TableId};
use tokio::sync::Semaphore;

use super::services::Services;
use crate::store::Tip;

/// The bytes of log above which a replay waits for a turn. A shorter one never waits behind it.
const LONG: usize = 64 * 1024;

/// Bounds the cores and the memory that long replays take.
static TURNS: Semaphore = Semaphore::const_new(2);

/// A table as it is stored.
pub struct Loaded {
    pub table: Table,
    pub tip: Tip,
}

impl Services {
    pub async fn load(&self, id: TableId) -> Result<Loaded, Refusal> {
        Ok(self.load_and_find(id, None).await?.0)
    }

    /// The table, and whether its log still has the entry `known`.
    pub(super) async fn load_and_find(&self, id: TableId, known: Option<&Tip>) -> Result<(Loaded, bool), Refusal> {
        let started = Instant::now();
        let log = self.store.read(async |link| link.log(id, 1).await).await?;
        let tip = Tip::new(log.len() as u64, log.last().ok_or_else(Refusal::no_table)?);
        let is_found = known.is_some_and(|known| known.is_among(&log, 1));
        let is_long = log.iter().map(String::len).sum::<usize>() > LONG;
        let table = replay(is_long, move || Ok(Table::from_log(id, &log)?)).await?;
        self.metrics.loads.observe(started.elapsed());
        Ok((Loaded { table, tip }, is_found))
    }
}

/// Runs `work` on another thread.
pub async fn replay<T: Send + 'static>(
    is_long: bool,
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let turn = if is_long { TURNS.acquire().await.ok() } else { None };
    let done = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    done.await.map_err(|_| Code::Unavailable.because(message!("server-load-failed")))?
}
