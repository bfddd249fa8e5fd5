//! The lists of tables: a browser's own, a page at a time, and the lobby.

use std::fmt;

use parlour_table::{Digest, TableId};
use serde::Deserialize;

use super::link::Argument::{Key, Number, Text};
use super::link::{Fault, Link};
use super::reads::ids;

/// A table's row in a list.
pub struct Listed {
    pub id: String,
    pub updated: i64,
    pub to_act: Option<String>,
    pub summary: String,
}

/// A place among a browser's tables, which stays good whatever happens to the table that was there.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Bookmark {
    is_unfinished: bool,
    updated: i64,
    id: String,
}

impl Listed {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { is_unfinished: self.to_act.is_some(), updated: self.updated, id: self.id.clone() }
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", u8::from(self.is_unfinished), self.updated, self.id)
    }
}

impl TryFrom<String> for Bookmark {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let [part @ ("0" | "1"), updated, id] = text.split('.').collect::<Vec<_>>()[..] else { return None };
            let id = id.parse::<TableId>().ok()?.to_string();
            Some(Self { is_unfinished: part == "1", updated: updated.parse().ok()?, id })
        };
        read().ok_or("that is no place in the list: take it from the Link header of the page before")
    }
}

pub(super) fn listed(rows: Vec<(String, i64, Option<String>, String)>) -> Vec<Listed> {
    rows.into_iter().map(|(id, updated, to_act, summary)| Listed { id, updated, to_act, summary }).collect()
}

impl Link {
    /// The next `count` tables that a browser has had a part in: the unfinished and then the finished, latest first.
    pub async fn held_by(
        &mut self,
        browser: Digest,
        after: Option<&Bookmark>,
        count: usize,
    ) -> Result<Vec<Listed>, Fault> {
        let sql = "SELECT table_id, updated, to_act, summary FROM holders JOIN tables USING (table_id)
            WHERE browser = $1 AND (CAST(to_act IS NOT NULL AS INTEGER), updated, table_id) < ($2, $3, $4)
            ORDER BY to_act IS NULL, updated DESC, table_id DESC LIMIT $5";
        let (part, updated, id) =
            after.map_or((1, i64::MAX, ""), |after| (after.is_unfinished.into(), after.updated, &after.id));
        let arguments = [Text(&String::from(browser)), Number(part), Number(updated), Text(id), Number(count as i64)];
        self.rows(sql, &arguments).await.map(listed)
    }

    /// The latest `count` unfinished tables that `holder` has a part in.
    pub async fn unfinished(&mut self, holder: Digest, count: usize) -> Result<Vec<Listed>, Fault> {
        let sql = "SELECT table_id, updated, to_act, summary FROM holders JOIN tables USING (table_id)
            WHERE browser = $1 AND to_act IS NOT NULL ORDER BY updated DESC LIMIT $2";
        self.rows(sql, &[Key(holder), Number(count as i64)]).await.map(listed)
    }

    /// The unfinished tables that `holder` shares with somebody.
    pub async fn unfinished_with_others(&mut self, holder: Digest) -> Result<Vec<TableId>, Fault> {
        let sql =
            "SELECT table_id FROM holders own JOIN tables USING (table_id) WHERE browser = $1 AND to_act IS NOT NULL
            AND EXISTS (SELECT 1 FROM holders WHERE table_id = own.table_id AND browser <> $1)";
        self.rows(sql, &[Key(holder)]).await.map(ids)
    }

    /// The latest public tables that are unfinished; those with a seat to be had are the last to be left out.
    pub async fn lobby(&mut self) -> Result<Vec<Listed>, Fault> {
        let sql = "SELECT table_id, updated, to_act, summary FROM tables WHERE listed = 1
            ORDER BY is_waiting DESC, updated DESC LIMIT 100";
        self.rows(sql, &[]).await.map(listed)
    }
}
