//! The tables whose rows each belong to a holder, for what is done to all of them: backups, and a player's own data.

use std::sync::LazyLock;

use parlour_table::Digest;
use serde_json::{Map, Value};

use crate::store::change::pack;
use crate::store::link::Argument::{Key, Text};
use crate::store::link::{Fault, Link};

/// One such table. Its names are part of the backup format.
pub struct Register {
    pub name: &'static str,
    /// Those that hold numbers are marked `#`.
    pub columns: &'static str,
    /// For SQLite and for PostgreSQL.
    select: [String; 2],
    insert: String,
    delete: String,
}

pub static REGISTERS: LazyLock<[Register; 10]> = LazyLock::new(|| {
    [
        (
            "players",
            "holder player_id name look spelling #made password #guesses_paid #is_banned language #revision #is_bot",
        ),
        ("progress", "holder kept"),
        ("sessions", "secret holder device #seen #ended"),
        ("links", "secret holder kind #expires"),
        ("blocks", "holder blocked"),
        ("ratings", "holder game #rating #deviation #volatility #games #rated #settled"),
        ("rating_changes", "holder game #turn table_id #rated #rating #gain field"),
        ("mistakes", "holder table_id game kind #found"),
        ("challenges", "holder table_id challenger"),
        ("subscriptions", "secret holder endpoint p256dh auth language"),
    ]
    .map(|(name, columns)| Register::new(name, columns))
});

/// Each column's name, and whether it holds numbers.
fn kinds(columns: &str) -> impl Iterator<Item = (&str, bool)> {
    columns.split(' ').map(|column| column.strip_prefix('#').map_or((column, false), |name| (name, true)))
}

impl Register {
    fn new(name: &'static str, columns: &'static str) -> Self {
        let list = |each: fn(&str, bool) -> String| {
            kinds(columns).map(|(name, is_number)| each(name, is_number)).collect::<Vec<_>>().join(", ")
        };
        let pairs = list(|name, _| format!("'{name}', {name}"));
        let values =
            list(|name, is_number| format!("CAST(value->>'{name}' AS {})", if is_number { "BIGINT" } else { "TEXT" }));
        Self {
            name,
            columns,
            select: ["json_object", "json_build_object"].map(|object| {
                format!("SELECT CAST({object}({pairs}) AS TEXT) FROM {name} WHERE holder BETWEEN $1 AND $2")
            }),
            insert: format!(
                "INSERT INTO {name} ({}) SELECT {values} FROM json_each(json($1)) WHERE true ON CONFLICT DO NOTHING",
                list(|name, _| name.to_owned())
            ),
            delete: format!("DELETE FROM {name} WHERE $1 IN ('', holder)"),
        }
    }

    /// Whether `row` has just its columns, each of its kind.
    pub fn fits(&self, row: &Map<String, Value>) -> bool {
        let has = |(name, is_number): (&str, bool)| {
            row.get(name).is_some_and(|value| {
                if is_number { value.is_i64() } else { value.as_str().is_some_and(|text| !text.contains('\0')) }
            })
        };
        kinds(self.columns).all(has) && row.len() == kinds(self.columns).count()
    }
}

impl Link {
    /// The rows of the holders from `first` to `last`.
    pub async fn rows_of(
        &mut self,
        register: &'static Register,
        [first, last]: [&str; 2],
    ) -> Result<Vec<Map<String, Value>>, Fault> {
        let rows = self
            .rows::<(String,)>(&register.select[usize::from(self.is_postgres())], &[Text(first), Text(last)])
            .await?;
        let read =
            |(text,): (String,)| serde_json::from_str(&text).map_err(|cause| sqlx::Error::Decode(cause.into()).into());
        rows.into_iter().map(read).collect()
    }

    /// The next few of all holders that have rows, in order. Invitations, which have none, come before them all.
    pub async fn holders_after(&mut self, last: &str) -> Result<Vec<String>, Fault> {
        let sql =
            "SELECT holder FROM sessions WHERE holder > $1 UNION SELECT holder FROM subscriptions WHERE holder > $1
            ORDER BY holder LIMIT 200";
        Ok(self.rows::<(String,)>(sql, &[Text(last)]).await?.into_iter().map(|(holder,)| holder).collect())
    }

    pub async fn add_rows(&mut self, register: &'static Register, rows: &[Map<String, Value>]) -> Result<(), Fault> {
        let Some(rows) = pack(rows.iter()) else { return Ok(()) };
        self.run(&register.insert, &[Text(&rows)]).await
    }

    /// Deletes the rows of `holder`, or with none of everybody.
    pub async fn delete_rows(&mut self, register: &'static Register, holder: Option<Digest>) -> Result<(), Fault> {
        self.run(&register.delete, &[holder.map_or(Text(""), Key)]).await
    }

    /// Sets the key that signs pushes, and goes on from the turns that the sessions and the rated games name.
    pub async fn restore_club(&mut self, push_key: &str) -> Result<(), Fault> {
        let sql = "UPDATE club SET push_key = $1, turn = (SELECT COALESCE(max(ended), 0) FROM sessions)
            + (SELECT COALESCE(max(turn), 0) FROM rating_changes)";
        self.run(sql, &[Text(push_key)]).await
    }

    /// Whether it holds nothing that anybody could miss.
    pub async fn is_empty(&mut self) -> Result<bool, Fault> {
        let any = "SELECT 1 FROM players UNION ALL SELECT 1 FROM tournaments LIMIT 1";
        let has_club = self.knows_players().await? && self.finds(any, &[]).await?;
        Ok(!has_club && self.tables_after(None).await?.is_empty())
    }
}
