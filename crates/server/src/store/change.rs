//! Writing many tables' changes with a handful of statements. Each takes all its rows as one JSON text.

use std::collections::HashSet;

use parlour_table::{Digest, Places, Table, TableId, Uptime};
use serde::Serialize;

use super::catalogue::Card;
use super::link::{Argument, Fault, Link};
use super::tip::Tip;

/// A table's row, as it is after the change.
pub struct Head {
    pub id: TableId,
    pub event: u64,
    pub updated: i64,
    /// When the table needs looking at even if nobody asks for it.
    pub wake: Option<Uptime>,
    pub to_act: Option<&'static str>,
}

/// What lists know of a table.
pub struct Listing {
    pub in_lobby: bool,
    pub summary: String,
    pub browsers: Vec<Digest>,
    pub card: Card,
}

/// The next entries of one table's log.
pub struct Change {
    pub head: Head,
    /// Needed for a new table; otherwise only if it has changed.
    pub listing: Option<Listing>,
    pub entries: Vec<String>,
    /// The entry that the stored log must end with, if its number is not enough.
    pub follows: Option<Tip>,
    /// A new table that is made if, and only if, this change is.
    pub sequel: Option<Box<Change>>,
    /// What follows in the same commit, if this change ends a game.
    pub upshot: Option<Upshot>,
}

/// What the end of a game means beyond its table.
pub enum Upshot {
    /// Each player's place in a rated game.
    Rated(Vec<(Digest, usize)>),
    /// The result of a board of this tournament, which does its own rating.
    Board(TableId, Option<Places>),
}

impl Upshot {
    /// That of a `table` whose game has just ended.
    pub fn of(table: &Table) -> Option<Self> {
        let board = table.tournament().map(|tournament| Self::Board(tournament, table.board_places()));
        board.or_else(|| table.rated_places().map(Self::Rated))
    }
}

impl Change {
    /// The event that the stored log must end at.
    fn base(&self) -> u64 {
        self.head.event - self.entries.len() as u64
    }

    /// The log's last entry after it.
    pub fn tip(&self) -> Tip {
        Tip::new(self.head.event, self.entries.last().map_or("", String::as_str))
    }

    fn row(&self) -> impl Serialize {
        let Head { id, event, updated, wake, to_act } = self.head;
        let listing = self.listing.as_ref();
        let (listed, summary) = listing.map(|listing| (u8::from(listing.in_lobby), &listing.summary)).unzip();
        let mark = self.follows.as_ref().map_or("", |tip| &tip.mark);
        (id, event, updated, wake, to_act, listed, summary, self.base(), mark)
    }
}

/// Taking the rows in one order keeps two processes from deadlocking.
const LOCK: &str = "SELECT table_id FROM tables
    WHERE table_id = ANY (ARRAY(SELECT value->>0 FROM json_each(json($1)))) ORDER BY table_id FOR UPDATE";

const ADVANCE: &str = "UPDATE tables SET
        event = CAST(value->>1 AS BIGINT), updated = CAST(value->>2 AS BIGINT), wake = CAST(value->>3 AS BIGINT),
        to_act = value->>4, listed = COALESCE(CAST(value->>5 AS BIGINT), listed), summary = COALESCE(value->>6, summary)
    FROM json_each(json($1)) WHERE table_id = value->>0 AND event = CAST(value->>7 AS BIGINT)
        AND (SELECT substr(body, 1, length(value->>8)) = value->>8 FROM entries
            WHERE entries.table_id = tables.table_id AND entries.event = tables.event)
    RETURNING table_id";

const MAKE: &str = "INSERT INTO tables (table_id, event, updated, wake, to_act, listed, summary)
    SELECT value->>0, CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT), CAST(value->>3 AS BIGINT), value->>4,
        CAST(value->>5 AS BIGINT), value->>6
    FROM json_each(json($1)) WHERE true ON CONFLICT DO NOTHING RETURNING table_id";

const APPEND: &str = "INSERT INTO entries (table_id, event, body)
    SELECT value->>0, CAST(value->>1 AS BIGINT), value->>2 FROM json_each(json($1))";

const HOLD: &str = "INSERT INTO holders (browser, table_id)
    SELECT value->>0, value->>1 FROM json_each(json($1)) WHERE true ON CONFLICT DO NOTHING";

/// A notification names a table and its sender, and carries nothing that the log does not.
const NOTIFY: &str = "SELECT pg_notify('parlour', value->>0) FROM json_each(json($1))";

/// `rows` as the values of a JSON object, which both databases can walk with `json_each`.
pub fn pack<T: Serialize>(rows: impl Iterator<Item = T>) -> Option<String> {
    let (mut rows, mut text) = (rows.enumerate().peekable(), Vec::new());
    rows.peek()?;
    serde::Serializer::collect_map(&mut serde_json::Serializer::new(&mut text), rows).expect("rows are plain data");
    String::from_utf8(text).ok()
}

impl Link {
    /// Writes, inside the caller's transaction, each change whose log has not moved on, and says which those were. A
    /// new table's log has moved on if the table is there already.
    pub async fn write(&mut self, changes: &[&Change], node: u32) -> Result<Vec<bool>, Fault> {
        let advanced = self.advance(changes).await?;
        let has_advanced = |change: &Change| change.base() > 0 && advanced.contains(change.head.id.as_str());
        let sequels = || changes.iter().filter(|change| has_advanced(change)).filter_map(|won| won.sequel.as_deref());
        let new: Vec<&Change> = changes.iter().copied().filter(|change| change.base() == 0).chain(sequels()).collect();
        let mut made = self.make(&new).await?;
        let mut has_won = |change: &Change| match change.base() {
            0 => made.remove(change.head.id.as_str()),
            _ => has_advanced(change),
        };
        let won: Vec<bool> = changes.iter().map(|change| has_won(change)).collect();
        let winners = changes.iter().zip(&won).filter_map(|(&change, &won)| won.then_some(change));
        let written: Vec<&Change> = winners.chain(sequels()).collect();

        let entries = pack(written.iter().flat_map(|change| {
            (change.base() + 1..).zip(&change.entries).map(|(event, body)| (change.head.id, event, body))
        }));
        let holders = pack(written.iter().flat_map(|change| {
            change.listing.iter().flat_map(|listing| &listing.browsers).map(|browser| (browser, change.head.id))
        }));
        let news = pack(advanced.iter().filter(|_| self.is_postgres()).map(|id| [format!("{id} {node}")]));
        for (sql, rows) in [(APPEND, entries), (HOLD, holders), (NOTIFY, news)] {
            if let Some(rows) = rows {
                self.run(sql, &[Argument::Text(&rows)]).await?;
            }
        }
        let cards: Vec<_> = written.iter().filter_map(|change| Some(&change.listing.as_ref()?.card)).collect();
        self.catalogue(&cards).await?;
        for change in written {
            let Head { id, updated, .. } = change.head;
            match (&change.upshot, &change.listing) {
                (Some(Upshot::Rated(places)), Some(listing)) => {
                    self.rate(id, listing.card.game, places, updated).await?;
                }
                (Some(Upshot::Board(tournament, places)), _) => {
                    self.report(*tournament, id, places.clone(), updated).await?;
                }
                _ => {}
            }
        }
        Ok(won)
    }

    async fn make(&mut self, new: &[&Change]) -> Result<HashSet<String>, Fault> {
        match pack(new.iter().map(|change| change.row())) {
            Some(rows) => self.ids(MAKE, &rows).await,
            None => Ok(HashSet::new()),
        }
    }

    async fn ids(&mut self, sql: &'static str, rows: &str) -> Result<HashSet<String>, Fault> {
        Ok(self.rows::<(String,)>(sql, &[Argument::Text(rows)]).await?.into_iter().map(|(id,)| id).collect())
    }

    async fn advance(&mut self, changes: &[&Change]) -> Result<HashSet<String>, Fault> {
        let Some(rows) = pack(changes.iter().filter(|change| change.base() > 0).map(|change| change.row())) else {
            return Ok(HashSet::new());
        };
        if self.is_postgres() && changes.len() > 1 {
            self.run(LOCK, &[Argument::Text(&rows)]).await?;
        }
        self.ids(ADVANCE, &rows).await
    }

    /// Deletes all that is kept of the [packed](pack) `tables`. The ratings that they have changed stay.
    pub(super) async fn delete_all_of(&mut self, tables: &str) -> Result<(), Fault> {
        macro_rules! from {
            ($($name:literal),*) => {
                [$(concat!("DELETE FROM ", $name, " WHERE table_id IN (SELECT value->>0 FROM json_each(json($1)))")),*]
            };
        }
        let all = from!("tables", "entries", "holders", "finishes", "alerts", "challenges");
        for sql in &all[..if self.knows_players().await? { all.len() } else { 3 }] {
            self.run(sql, &[Argument::Text(tables)]).await?;
        }
        Ok(())
    }

    /// Deletes a table, if it is there and, where `event` is given, its log still ends at that.
    pub async fn delete(&mut self, table: TableId, event: Option<u64>) -> Result<bool, Fault> {
        let (id, event) = (Argument::Text(table.as_str()), Argument::Number(event.map_or(0, |event| event as i64)));
        self.begin().await?;
        let head = "DELETE FROM tables WHERE table_id = $1 AND $2 IN (0, event) RETURNING table_id";
        let found = !self.rows::<(String,)>(head, &[id, event]).await?.is_empty();
        if found {
            self.delete_all_of(&pack([[table]].into_iter()).unwrap_or_default()).await?;
        }
        self.commit().await?;
        Ok(found)
    }
}
