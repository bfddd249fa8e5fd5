//! The columns that tables are searched by. All of them can be worked out again from the logs.

use parlour_table::{Finish, State, Table, TableId};

use super::change::pack;
use super::link::Argument::Text;
use super::link::{Fault, Link};

/// A table's entry in the catalogue, as of its entry `event`.
pub struct Card {
    id: TableId,
    event: u64,
    pub game: &'static str,
    is_waiting: bool,
    pub is_public: bool,
    is_rated: bool,
    ended: Option<i64>,
    finishes: Vec<Finish>,
}

impl Card {
    pub fn of(table: &Table) -> Self {
        Self {
            id: table.id(),
            event: table.event(),
            game: table.game(),
            is_waiting: table.state() == State::Waiting,
            is_public: table.is_public(),
            is_rated: table.is_rated(),
            ended: table.ended(),
            finishes: table.finishes(),
        }
    }

    /// The card of a table whose log is damaged.
    pub fn unreadable(id: TableId, event: u64) -> Self {
        Self {
            id,
            event,
            game: "",
            is_waiting: false,
            is_public: false,
            is_rated: false,
            ended: None,
            finishes: Vec::new(),
        }
    }
}

const DESCRIBE: &str = "UPDATE tables SET game = value->>2, is_waiting = CAST(value->>3 AS BIGINT),
        is_public = CAST(value->>4 AS BIGINT), ended = CAST(value->>5 AS BIGINT)
    FROM json_each(json($1)) WHERE table_id = value->>0 AND event = CAST(value->>1 AS BIGINT) RETURNING table_id";
const FORGET: &str = "DELETE FROM finishes WHERE table_id IN (SELECT value->>0 FROM json_each(json($1)))";
const FINISH: &str = "INSERT INTO finishes (table_id, holder, ended, game, outcome, place, is_public, is_rated)
    SELECT value->>0, value->>1, CAST(value->>2 AS BIGINT), value->>3, value->>4, CAST(value->>5 AS BIGINT),
        CAST(value->>6 AS BIGINT), CAST(value->>7 AS BIGINT) FROM json_each(json($1))";

impl Link {
    /// Files those `cards` whose tables have not moved on, inside the caller's transaction.
    pub async fn catalogue(&mut self, cards: &[&Card]) -> Result<(), Fault> {
        let row = |card: &&Card| {
            (card.id, card.event, card.game, u8::from(card.is_waiting), u8::from(card.is_public), card.ended)
        };
        let Some(rows) = pack(cards.iter().map(row)) else { return Ok(()) };
        let filed = self.rows::<(String,)>(DESCRIBE, &[Text(&rows)]).await?;
        let is_filed = |card: &Card| filed.iter().any(|(id,)| id == card.id.as_str());
        let over: Vec<&Card> = cards.iter().copied().filter(|card| card.ended.is_some() && is_filed(card)).collect();
        let mut finishes = Vec::new();
        for card in &over {
            let [is_public, is_rated] = [card.is_public, card.is_rated].map(u8::from);
            for &Finish { holder, outcome, place } in &card.finishes {
                finishes.push((card.id, holder, card.ended, card.game, outcome, place, is_public, is_rated));
            }
        }
        // A seat can change hands after the end.
        for (sql, rows) in [(FORGET, pack(over.iter().map(|card| [card.id]))), (FINISH, pack(finishes.iter()))] {
            if let Some(rows) = rows {
                self.run(sql, &[Text(&rows)]).await?;
            }
        }
        Ok(())
    }

    /// A few of the tables that an earlier version stored, with the length of each log.
    pub async fn uncatalogued(&mut self) -> Result<Vec<(TableId, u64)>, Fault> {
        let sql = "SELECT table_id, event FROM tables WHERE game IS NULL ORDER BY table_id LIMIT 100";
        let rows = self.rows::<(String, i64)>(sql, &[]).await?;
        Ok(rows.into_iter().filter_map(|(id, event)| Some((id.parse().ok()?, event as u64))).collect())
    }
}
