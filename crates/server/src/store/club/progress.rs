//! What a player has learnt: their browsers' progress, and the mistakes that their reviews have found.

use parlour_table::{Digest, TableId};

use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link};

impl Link {
    /// Its revision, and its JSON.
    pub async fn progress(&mut self, holder: Digest) -> Result<(i64, String), Fault> {
        let sql = "SELECT revision, kept FROM players JOIN progress USING (holder) WHERE holder = $1";
        Ok(self.row(sql, &[Key(holder)]).await?.unwrap_or_else(|| (0, "{}".to_owned())))
    }

    /// Replaces it, if it is still at `revision`.
    pub async fn keep_progress(&mut self, holder: Digest, revision: i64, kept: &str) -> Result<bool, Fault> {
        let advance = "UPDATE players SET revision = revision + 1 WHERE holder = $1 AND revision = $2 RETURNING 1";
        let is_current = self.finds(advance, &[Key(holder), Number(revision)]).await?;
        if is_current {
            let keep = "INSERT INTO progress VALUES ($1, $2) ON CONFLICT (holder) DO UPDATE SET kept = $2";
            self.run(keep, &[Key(holder), Text(kept)]).await?;
        }
        Ok(is_current)
    }

    /// Replaces what was found at a table, if `holder` finished a game there.
    pub async fn keep_mistakes(&mut self, holder: Digest, id: TableId, found: Vec<(String, i64)>) -> Result<(), Fault> {
        let (holder, id) = (Key(holder), Text(id.as_str()));
        self.run("DELETE FROM mistakes WHERE holder = $1 AND table_id = $2", &[holder, id]).await?;
        let sql = "INSERT INTO mistakes SELECT holder, table_id, game, $3, $4 FROM finishes WHERE holder = $1 AND table_id = $2";
        for (kind, count) in found {
            self.run(sql, &[holder, id, Text(&kind), Number(count)]).await?;
        }
        Ok(())
    }

    /// How many of each kind have been found in each game, the most first.
    pub async fn mistakes(&mut self, holder: Digest) -> Result<Vec<(String, String, i64)>, Fault> {
        let sql = "SELECT game, kind, CAST(sum(found) AS BIGINT) FROM mistakes WHERE holder = $1 GROUP BY 1, 2 ORDER BY 3 DESC, 2";
        self.rows(sql, &[Key(holder)]).await
    }
}
