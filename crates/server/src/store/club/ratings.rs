//! Ratings, and how they came about.

use parlour_club::{Rating, rate};
use parlour_table::{Digest, TableId};

use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link};

const MILLION: f64 = 1e6;

fn stored(number: f64) -> i64 {
    (number * MILLION).round() as i64
}

fn read(millionths: i64) -> f64 {
    millionths as f64 / MILLION
}

fn rating([rating, deviation, volatility, games, at]: [i64; 5]) -> Rating {
    Rating { rating: read(rating), deviation: read(deviation), volatility: read(volatility), games: games as u32, at }
}

const KEEP: &str = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (holder, game)
    DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6, rated = $7, settled = $8";

impl Link {
    pub async fn rating(&mut self, holder: Digest, game: &str) -> Result<Rating, Fault> {
        let sql = "SELECT rating, deviation, volatility, games, rated FROM ratings WHERE holder = $1 AND game = $2";
        let row = self.row::<(i64, i64, i64, i64, i64)>(sql, &[Key(holder), Text(game)]).await?;
        Ok(row.map_or(Rating::NEW, |row| rating(row.into())))
    }

    /// Rates a game inside the transaction that ends it. Somebody who has deleted themselves counts as new.
    pub(in crate::store) async fn rate(
        &mut self,
        id: TableId,
        game: &str,
        places: &[(Digest, usize)],
        now: i64,
    ) -> Result<(), Fault> {
        self.take_turn().await?;
        let mut field = Vec::new();
        for &(holder, place) in places {
            field.push((self.rating(holder, game).await?, place));
        }
        for (index, after) in rate(&field, now).into_iter().enumerate() {
            let (holder, before) = (places[index].0, field[index].0);
            if self.player(holder).await?.is_none() {
                continue;
            }
            let [points, deviation, volatility, gain] =
                [after.rating, after.deviation, after.volatility, after.rating - before.rating]
                    .map(|number| Number(stored(number)));
            let (holder, game, games, now) = (Key(holder), Text(game), Number(after.games.into()), Number(now));
            let settled = Number(after.settled_until().unwrap_or(0));
            self.run(KEEP, &[holder, game, points, deviation, volatility, games, now, settled]).await?;
            let change = "INSERT INTO rating_changes VALUES ($1, $2, $3, $4, $5, $6, $7)";
            self.run(change, &[holder, game, games, Text(id.as_str()), now, points, gain]).await?;
        }
        Ok(())
    }

    /// When each of the latest `count` rated games ended and the rating after it, the oldest first.
    pub async fn rating_history(&mut self, holder: Digest, game: &str, count: i64) -> Result<Vec<(i64, f64)>, Fault> {
        let sql =
            "SELECT rated, rating FROM rating_changes WHERE holder = $1 AND game = $2 ORDER BY games DESC LIMIT $3";
        let rows = self.rows(sql, &[Key(holder), Text(game), Number(count)]).await?;
        Ok(rows.into_iter().rev().map(|(at, rating)| (at, read(rating))).collect())
    }

    /// The rating after the game at one table, and what that game added.
    pub async fn rating_change(
        &mut self,
        holder: Digest,
        game: &str,
        id: TableId,
    ) -> Result<Option<(f64, f64)>, Fault> {
        let sql = "SELECT rating, gain FROM rating_changes WHERE holder = $1 AND game = $2 AND table_id = $3
            ORDER BY games DESC LIMIT 1";
        Ok(self
            .row(sql, &[Key(holder), Text(game), Text(id.as_str())])
            .await?
            .map(|(rating, gain)| (read(rating), read(gain))))
    }

    /// The id, the name and the rating of the best `count` players whose ratings are not provisional at `now`.
    pub async fn leaders(&mut self, game: &str, now: i64, count: i64) -> Result<Vec<(String, String, Rating)>, Fault> {
        let sql = "SELECT player_id, name, rating, deviation, volatility, games, rated FROM ratings JOIN players USING (holder)
            WHERE game = $1 AND settled > 0 AND settled > $2 AND is_banned = 0 ORDER BY rating DESC LIMIT $3";
        let rows = self.rows(sql, &[Text(game), Number(now), Number(count)]).await?;
        let leader = |(id, name, points, deviation, volatility, games, at)| {
            (id, name, rating([points, deviation, volatility, games, at]))
        };
        Ok(rows.into_iter().map(leader).collect())
    }
}
