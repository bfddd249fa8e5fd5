//! Hearing of other processes' writes. News only hurries things: whatever is lost, the log still has.

use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgListener;

use crate::secret::TableId;

pub enum News {
    Changed(TableId),
    /// Notifications may have been lost.
    Gap,
}

pub struct Listener {
    pool: PgPool,
    node: String,
    line: Option<PgListener>,
}

impl Listener {
    pub(super) fn new(pool: PgPool, node: u32) -> Self {
        Self { pool, node: node.to_string(), line: None }
    }

    pub async fn next(&mut self) -> News {
        loop {
            let Some(line) = &mut self.line else {
                self.line = self.connect().await.ok();
                if self.line.is_some() {
                    return News::Gap;
                }
                tokio::time::sleep(Duration::from_millis(500)).await;
                continue;
            };
            let Ok(Some(notification)) = line.try_recv().await else {
                self.line = None;
                continue;
            };
            let foreign = notification.payload().split_once(' ').filter(|&(_, sender)| sender != self.node);
            if let Some(id) = foreign.and_then(|(id, _)| id.parse().ok()) {
                return News::Changed(id);
            }
        }
    }

    async fn connect(&self) -> sqlx::Result<PgListener> {
        let mut line = PgListener::connect_with(&self.pool).await?;
        line.eager_reconnect(false);
        line.listen("parlour").await?;
        Ok(line)
    }
}
