//! How people come to a table together: by a challenge, or by both seeking a game.

use parlour_club::Seeker;
use parlour_table::{Digest, TableId};

use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link, key};
use crate::store::lists::{Listed, listed};

/// One holder's wish to play now.
pub struct Seek {
    pub holder: Digest,
    pub terms: String,
    /// Empty for a guest who has given none.
    pub name: String,
    pub seeker: Seeker,
    /// Its pairing, until that game is over.
    pub table: Option<TableId>,
}

impl Link {
    /// Notes a challenge, and says whether it is new.
    pub async fn add_challenge(&mut self, holder: Digest, id: TableId, challenger: Digest) -> Result<bool, Fault> {
        let stale = "DELETE FROM challenges WHERE holder = $1
            AND NOT EXISTS (SELECT 1 FROM tables WHERE table_id = challenges.table_id AND is_waiting = 1)";
        self.run(stale, &[Key(holder)]).await?;
        let sql = "INSERT INTO challenges VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1";
        self.finds(sql, &[Key(holder), Text(id.as_str()), Key(challenger)]).await
    }

    /// Forgets a challenge, and gives whose it was.
    pub async fn drop_challenge(&mut self, holder: Digest, id: TableId) -> Result<Option<Digest>, Fault> {
        let sql = "DELETE FROM challenges WHERE holder = $1 AND table_id = $2 RETURNING challenger";
        Ok(self.row(sql, &[Key(holder), Text(id.as_str())]).await?.map(|(challenger,)| key(challenger)))
    }

    /// The latest tables that wait for `holder` to answer a challenge, each with its challenger.
    pub async fn challenges(&mut self, holder: Digest) -> Result<Vec<(Listed, Digest)>, Fault> {
        let sql = "SELECT table_id, updated, to_act, summary, challenger FROM challenges JOIN tables USING (table_id)
            WHERE holder = $1 AND is_waiting = 1 ORDER BY updated DESC LIMIT 50";
        let split = |(id, updated, to_act, summary, challenger)| ((id, updated, to_act, summary), key(challenger));
        let (tables, challengers): (Vec<_>, Vec<_>) =
            self.rows(sql, &[Key(holder)]).await?.into_iter().map(split).unzip();
        Ok(listed(tables).into_iter().zip(challengers).collect())
    }

    /// The seek of `holder`, and those on these `terms` that are not paired and have no block between them and it. Any
    /// that has not been renewed since `stale` is forgotten first.
    pub async fn seeks(&mut self, holder: Digest, terms: &str, stale: i64) -> Result<Vec<Seek>, Fault> {
        let forget = "DELETE FROM seeks WHERE seen < $1
            OR (table_id <> '' AND NOT EXISTS (SELECT 1 FROM tables WHERE table_id = seeks.table_id AND to_act IS NOT NULL))";
        self.run(forget, &[Number(stale)]).await?;
        let sql = "SELECT holder, terms, name, rating, since, table_id FROM seeks WHERE holder = $1 OR (terms = $2 AND table_id = ''
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE holder = $1 AND blocked = seeks.holder)
            AND NOT EXISTS (SELECT 1 FROM blocks WHERE holder = seeks.holder AND blocked = $1))";
        let read = |(holder, terms, name, rating, since, table): (_, _, _, i64, _, String)| Seek {
            holder: key(holder),
            terms,
            name,
            seeker: Seeker { rating: rating as f64, since },
            table: table.parse().ok(),
        };
        Ok(self.rows(sql, &[Key(holder), Text(terms)]).await?.into_iter().map(read).collect())
    }

    pub async fn keep_seek(&mut self, seek: &Seek, now: i64) -> Result<(), Fault> {
        let sql = "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (holder)
            DO UPDATE SET terms = $2, name = $3, rating = $4, since = $5, seen = $6, table_id = $7";
        let (Seeker { rating, since }, table) = (seek.seeker, seek.table.as_ref().map_or("", TableId::as_str));
        let row = [
            Key(seek.holder),
            Text(&seek.terms),
            Text(&seek.name),
            Number(rating as i64),
            Number(since),
            Number(now),
            Text(table),
        ];
        self.run(sql, &row).await
    }

    /// Forgets the seek of `holder`, and gives its table if it came too late for that.
    pub async fn drop_seek(&mut self, holder: Digest) -> Result<Option<TableId>, Fault> {
        let row =
            self.row::<(String,)>("DELETE FROM seeks WHERE holder = $1 RETURNING table_id", &[Key(holder)]).await?;
        Ok(row.and_then(|(id,)| id.parse().ok()))
    }
}
