//! Searching finished games. Each search walks one index from a place in time, so none slows as others' games pile up.

use std::fmt;

use parlour_table::{Digest, TableId};
use serde::Deserialize;

use super::link::Argument::{Key, Number, Text};
use super::link::{Fault, Link};
use super::lists::{Listed, listed};
use super::reads::ids;

/// A place in the archive, which has the latest game first.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Place {
    ended: i64,
    id: String,
}

impl Place {
    /// Just after the games that ended at `moment` or later.
    pub fn before(moment: i64) -> Self {
        Self { ended: moment, id: String::new() }
    }

    pub fn of(row: &Listed) -> Self {
        Self { ended: row.updated, id: row.id.clone() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.ended, self.id)
    }
}

impl TryFrom<String> for Place {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |(ended, id): (&str, &str)| {
            Some(Self { ended: ended.parse().ok()?, id: id.parse::<TableId>().ok()?.to_string() })
        };
        text.split_once('.')
            .and_then(read)
            .ok_or("that is no place in the list: take it from the Link header of the page before")
    }
}

/// Which games are wanted. An empty text is any.
#[derive(Clone)]
pub struct Search {
    /// Whose games; with none, everybody's public ones.
    pub holder: Option<Digest>,
    /// Of those, only the public ones and those that this holder played in are found.
    pub viewer: Option<Digest>,
    pub opponent: Option<Digest>,
    pub game: &'static str,
    pub outcome: &'static str,
    pub since: i64,
    pub after: Place,
}

const OWN: &str = "SELECT table_id, ended, CAST(NULL AS TEXT), (SELECT summary FROM tables WHERE table_id = own.table_id)
    FROM finishes own WHERE holder = $6 AND (ended, table_id) < ($1, $2) AND ended >= $3
        AND $5 IN ('', game) AND $7 IN ('', outcome)
        AND ($8 = '' OR EXISTS (SELECT 1 FROM finishes WHERE holder = $8 AND ended = own.ended AND table_id = own.table_id))
        AND (is_public = 1 OR holder = $9
            OR EXISTS (SELECT 1 FROM finishes WHERE holder = $9 AND ended = own.ended AND table_id = own.table_id))
    ORDER BY ended DESC, table_id DESC LIMIT $4";
const PUBLIC: &str = "SELECT table_id, ended, to_act, summary FROM tables
    WHERE is_public = 1 AND ended IS NOT NULL AND (ended, table_id) < ($1, $2) AND ended >= $3
    ORDER BY ended DESC, table_id DESC LIMIT $4";
const PUBLIC_OF_GAME: &str = "SELECT table_id, ended, to_act, summary FROM tables
    WHERE is_public = 1 AND ended IS NOT NULL AND game = $5 AND (ended, table_id) < ($1, $2) AND ended >= $3
    ORDER BY ended DESC, table_id DESC LIMIT $4";

impl Link {
    /// The next `count` games that `search` finds, each as updated when it ended.
    pub async fn search(&mut self, search: &Search, count: usize) -> Result<Vec<Listed>, Fault> {
        let any = |holder: Option<Digest>| holder.map_or(Text(""), Key);
        let arguments = [
            Number(search.after.ended),
            Text(&search.after.id),
            Number(search.since),
            Number(count as i64),
            Text(search.game),
            any(search.holder),
            Text(search.outcome),
            any(search.opponent),
            any(search.viewer),
        ];
        let (sql, used) = match (search.holder, search.game) {
            (Some(_), _) => (OWN, 9),
            (None, "") => (PUBLIC, 4),
            (None, _) => (PUBLIC_OF_GAME, 5),
        };
        self.rows(sql, &arguments[..used]).await.map(listed)
    }

    /// Every finished table that has changed `since` then, or those of one `holder`, the oldest first. It needs no catalogue.
    pub async fn finished(&mut self, holder: Option<Digest>, since: i64) -> Result<Vec<TableId>, Fault> {
        let all = "SELECT table_id FROM tables WHERE to_act IS NULL AND updated >= $1 ORDER BY updated, table_id";
        let own = "SELECT table_id FROM holders JOIN tables USING (table_id)
            WHERE to_act IS NULL AND updated >= $1 AND browser = $2 ORDER BY updated, table_id";
        let rows = match holder {
            Some(holder) => self.rows(own, &[Number(since), Key(holder)]).await?,
            None => self.rows(all, &[Number(since)]).await?,
        };
        Ok(ids(rows))
    }

    /// How many of a holder's games had each outcome, by game. Others are told only of those that were public or rated.
    pub async fn outcomes(&mut self, holder: Digest, is_own: bool) -> Result<Vec<(String, String, i64)>, Fault> {
        let sql = "SELECT game, outcome, count(*) FROM finishes
            WHERE holder = $1 AND place > 0 AND is_public + is_rated + $2 > 0 GROUP BY game, outcome";
        self.rows(sql, &[Key(holder), Number(is_own.into())]).await
    }

    /// The same for `holder` against `rival` alone, by who had the better place.
    pub async fn head_to_head(&mut self, holder: Digest, rival: Digest) -> Result<Vec<(String, String, i64)>, Fault> {
        let sql = "SELECT own.game,
                CASE WHEN own.place < other.place THEN 'win' WHEN own.place > other.place THEN 'loss' ELSE 'draw' END, count(*)
            FROM finishes own JOIN finishes other USING (ended, table_id)
            WHERE own.holder = $1 AND other.holder = $2 AND own.place > 0 AND other.place > 0 GROUP BY 1, 2";
        self.rows(sql, &[Key(holder), Key(rival)]).await
    }
}
