//! Hearing of other processes' writes. News only hurries things: whatever is lost, the log still has.

use std::sync::Arc;
use std::time::Duration;

use parlour_table::TableId;
use sqlx::Executor;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::time::timeout;

use crate::store::PATIENCE;
use crate::store::link::{Argument, Fault, Link};

/// How long the line may be silent before it is tried: one that a router has dropped gives no error to a mere reader.
const SILENCE: Duration = Duration::from_secs(30);

pub enum News {
    Changed(TableId),
    /// Something for the pages of a holder, as [`Link::tell_others`] was given it.
    Word(String),
    /// Notifications may have been lost.
    Gap,
}

pub struct Listener {
    options: Arc<PgConnectOptions>,
    node: String,
    line: Option<PgListener>,
    pub(super) silence: Duration,
    pub(super) patience: Duration,
}

impl Listener {
    pub(in crate::store) fn new(options: Arc<PgConnectOptions>, node: u32) -> Self {
        Self { options, node: node.to_string(), line: None, silence: SILENCE, patience: PATIENCE }
    }

    pub async fn next(&mut self) -> News {
        loop {
            let Some(line) = &mut self.line else {
                self.line = timeout(self.patience, self.connect()).await.ok().and_then(Result::ok);
                if self.line.is_some() {
                    return News::Gap;
                }
                tokio::time::sleep(Duration::from_millis(500)).await;
                continue;
            };
            let Ok(heard) = timeout(self.silence, line.try_recv()).await else {
                if !matches!(timeout(self.patience, line.execute("SELECT 1")).await, Ok(Ok(_))) {
                    self.line = None;
                }
                continue;
            };
            let Ok(Some(notification)) = heard else {
                self.line = None;
                continue;
            };
            let foreign = notification.payload().rsplit_once(' ').filter(|&(_, sender)| sender != self.node);
            if let Some((text, _)) = foreign {
                return text.parse().map_or_else(|_| News::Word(text.to_owned()), News::Changed);
            }
        }
    }

    async fn connect(&self) -> sqlx::Result<PgListener> {
        // A pool of its own, since a dead line holds its place in one for as long as the system tries to send on it.
        let pool = PgPoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None);
        let mut line = PgListener::connect_with(&pool.connect_lazy_with((*self.options).clone())).await?;
        line.eager_reconnect(false);
        line.listen("parlour").await?;
        Ok(line)
    }
}

impl Link {
    /// Passes `word` on from the process `node` to the others.
    pub async fn tell_others(&mut self, word: &str, node: u32) -> Result<(), Fault> {
        self.run("SELECT pg_notify('parlour', $1)", &[Argument::Text(&format!("{word} {node}"))]).await
    }
}
