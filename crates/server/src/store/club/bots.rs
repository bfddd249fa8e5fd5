//! The bots that are connected.

use parlour_table::Digest;

use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link, key};

impl Link {
    /// Notes that a bot takes challenges to `games`, whose names are parted by spaces.
    pub async fn note_bot(&mut self, holder: Digest, games: &str, now: i64) -> Result<(), Fault> {
        let sql =
            "INSERT INTO connected_bots VALUES ($1, $2, $3) ON CONFLICT (holder) DO UPDATE SET games = $2, seen = $3";
        self.run(sql, &[Key(holder), Text(games), Number(now)]).await
    }

    /// The holder, the id, the name and the games of the oldest hundred bots that have been heard from `since`.
    pub async fn connected_bots(&mut self, since: i64) -> Result<Vec<(Digest, String, String, String)>, Fault> {
        let sql = "SELECT holder, player_id, name, games FROM connected_bots JOIN players USING (holder)
            WHERE seen >= $1 AND games <> '' AND is_banned = 0 ORDER BY made LIMIT 100";
        let rows = self.rows(sql, &[Number(since)]).await?;
        Ok(rows.into_iter().map(|(holder, id, name, games)| (key(holder), id, name, games)).collect())
    }
}
