//! What is read from the store. Every query follows an index, so none slows as games pile up.

use parlour_table::{TableId, Uptime};

use super::change::pack;
use super::link::Argument::{Number, Text};
use super::link::{Fault, Link};
use super::tip::Tip;

/// How many overdue tables are given at a time.
pub(super) const PAGE: usize = 200;

/// When a table is to be looked at, and its id.
pub type Due = (i64, String);

pub(super) fn ids(rows: Vec<(String,)>) -> Vec<TableId> {
    rows.into_iter().filter_map(|(id,)| id.parse().ok()).collect()
}

impl Link {
    /// A table's entries from the event `from` on. One that is gone has none.
    pub async fn log(&mut self, id: TableId, from: u64) -> Result<Vec<String>, Fault> {
        let sql = "SELECT body FROM entries WHERE table_id = $1 AND event >= $2 ORDER BY event";
        let rows = self.rows::<(String,)>(sql, &[Text(id.as_str()), Number(from as i64)]).await?;
        Ok(rows.into_iter().map(|(body,)| body).collect())
    }

    /// Those of the tables `known` whose logs do not end with the entry given, or are gone.
    pub async fn moved_on(&mut self, known: &[(TableId, Tip)]) -> Result<Vec<TableId>, Fault> {
        let sql = "SELECT value->>0 FROM json_each(json($1)) WHERE NOT COALESCE((
            SELECT substr(body, 1, length(value->>2)) = value->>2 FROM tables JOIN entries USING (table_id, event)
            WHERE table_id = value->>0 AND event = CAST(value->>1 AS BIGINT)), false)";
        let Some(known) = pack(known.iter().map(|(id, tip)| (id, tip.event, &tip.mark))) else { return Ok(Vec::new()) };
        self.rows(sql, &[Text(&known)]).await.map(ids)
    }

    /// The next few of the tables that should have been looked at by `now`, and where to go on if there may be more.
    pub async fn overdue(&mut self, now: Uptime, after: Option<Due>) -> Result<(Vec<TableId>, Option<Due>), Fault> {
        let sql = "SELECT wake, table_id FROM tables WHERE wake <= $1 AND (wake, table_id) > ($2, $3)
            ORDER BY wake, table_id LIMIT $4";
        let (wake, id) = after.unwrap_or((i64::MIN, String::new()));
        let rows: Vec<Due> = self.rows(sql, &[Number(now.0), Number(wake), Text(&id), Number(PAGE as i64)]).await?;
        Ok((rows.iter().filter_map(|(_, id)| id.parse().ok()).collect(), rows.get(PAGE - 1).cloned()))
    }

    /// The next few of all tables, in order of id.
    pub async fn tables_after(&mut self, last: Option<TableId>) -> Result<Vec<TableId>, Fault> {
        let sql = "SELECT table_id FROM tables WHERE table_id > $1 ORDER BY table_id LIMIT 1000";
        self.rows(sql, &[Text(last.as_ref().map_or("", TableId::as_str))]).await.map(ids)
    }
}
