//! Ratings, and how they came about.

use std::collections::{BTreeMap, HashMap, HashSet};

use parlour_club::{Contestant, Rating};
use parlour_table::{Digest, TableId};

use crate::store::change::pack;
use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link, key};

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

fn columns(Rating { rating, deviation, volatility, games, at }: Rating) -> [i64; 5] {
    [stored(rating), stored(deviation), stored(volatility), games.into(), at]
}

const KEEP: &str = "INSERT INTO ratings SELECT value->>0, $2, CAST(value->>1 AS BIGINT), CAST(value->>2 AS BIGINT),
        CAST(value->>3 AS BIGINT), CAST(value->>4 AS BIGINT), CAST(value->>5 AS BIGINT), CAST(value->>6 AS BIGINT)
    FROM json_each(json($1)) WHERE EXISTS (SELECT 1 FROM players WHERE holder = value->>0)";
const NOTE: &str = "INSERT INTO rating_changes SELECT value->>0, $2, CAST(value->>1 AS BIGINT), value->>2,
        CAST(value->>3 AS BIGINT), CAST(value->>4 AS BIGINT), CAST(value->>5 AS BIGINT), value->>6
    FROM json_each(json($1)) WHERE EXISTS (SELECT 1 FROM players WHERE holder = value->>0)";

macro_rules! of_circle {
    ($start:literal, $rest:literal) => {
        concat!($start, " WHERE holder IN (SELECT value->>0 FROM json_each(json($1))) AND game = $2 ", $rest)
    };
}

/// Each player's place in a game.
pub type Placing = Vec<(Digest, usize)>;

/// A game as it is rated.
struct Rated {
    id: String,
    ended: i64,
    field: Vec<Contestant>,
}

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
        let turn = self.take_turn().await?;
        let field = self.field(game, places).await?;
        let ratings = field.iter().map(|contestant| (contestant.holder, contestant.before)).collect();
        self.play_through(game, ratings, [(turn, Rated { id: id.to_string(), ended: now, field })].into()).await
    }

    async fn field(&mut self, game: &str, places: &[(Digest, usize)]) -> Result<Vec<Contestant>, Fault> {
        let mut field = Vec::new();
        for &(holder, place) in places {
            let is_bot = self.player(holder).await?.is_some_and(|player| player.is_bot);
            field.push(Contestant { holder, is_bot, place, before: self.rating(holder, game).await? });
        }
        Ok(field)
    }

    /// Gives games that have been rated other places, or with none takes them out, and rates again every game that
    /// those of the `circle` have played since. Their opponents from outside it keep their ratings.
    pub(super) async fn rate_again(
        &mut self,
        game: &str,
        circle: &HashSet<Digest>,
        corrected: &HashMap<TableId, Placing>,
    ) -> Result<(), Fault> {
        let (Some(holders), Some(ids)) = (pack(circle.iter().map(|key| [key])), pack(corrected.keys().map(|id| [id])))
        else {
            return Ok(());
        };
        let earliest = of_circle!(
            "SELECT min(turn) FROM rating_changes",
            "AND table_id IN (SELECT value->>0 FROM json_each(json($3)))"
        );
        let Some((Some(first),)) = self.row(earliest, &[Text(&holders), Text(game), Text(&ids)]).await? else {
            return Ok(());
        };
        let since = [Text(&holders), Text(game), Number(first)];
        let later = of_circle!(
            "SELECT holder, turn, table_id, rated, field FROM rating_changes",
            "AND turn >= $3 ORDER BY turn"
        );
        let (mut ratings, mut games) = (HashMap::new(), BTreeMap::new());
        for (holder, turn, id, ended, field) in self.rows::<(String, i64, String, i64, String)>(later, &since).await? {
            let (holder, field) = (key(holder), serde_json::from_str::<Vec<Contestant>>(&field).unwrap_or_default());
            if let Some(own) = field.iter().find(|contestant| contestant.holder == holder) {
                ratings.entry(holder).or_insert(own.before);
            }
            games.insert(turn, Rated { id, ended, field });
        }
        for rated in games.values_mut() {
            let Some(places) = rated.id.parse().ok().and_then(|id| corrected.get(&id)) else { continue };
            let was = std::mem::replace(&mut rated.field, self.field(game, places).await?);
            for contestant in &mut rated.field {
                ratings.entry(contestant.holder).or_insert(contestant.before);
                // Somebody who has deleted themselves since is known only from then.
                if let Some(then) =
                    was.iter().find(|then| then.holder == contestant.holder && !circle.contains(&then.holder))
                {
                    *contestant = Contestant { place: contestant.place, ..*then };
                    ratings.remove(&then.holder);
                }
            }
        }
        self.run(of_circle!("DELETE FROM rating_changes", "AND turn >= $3"), &since).await?;
        self.play_through(game, ratings, games).await
    }

    /// Rates `games`, by their turns, for those who begin with these `ratings`.
    async fn play_through(
        &mut self,
        game: &str,
        mut ratings: HashMap<Digest, Rating>,
        games: BTreeMap<i64, Rated>,
    ) -> Result<(), Fault> {
        let mut changes = Vec::new();
        for (turn, Rated { id, ended, mut field }) in games {
            for each in &mut field {
                each.before = ratings.get(&each.holder).copied().unwrap_or(each.before);
            }
            let text = serde_json::json!(field).to_string();
            for contestant in &field {
                let Some((own, after)) = ratings.get_mut(&contestant.holder).zip(contestant.after(&field, ended))
                else {
                    continue;
                };
                *own = rating(columns(after));
                let gain = stored(own.rating - contestant.before.rating);
                changes.push((contestant.holder, turn, id.clone(), ended, stored(own.rating), gain, text.clone()));
            }
        }
        let row = |(holder, &rating): (_, &Rating)| {
            let [points, deviation, volatility, games, at] = columns(rating);
            (holder, points, deviation, volatility, games, at, rating.settled_until().unwrap_or(0))
        };
        for (sql, rows) in [
            (of_circle!("DELETE FROM ratings", ""), pack(ratings.keys().map(|holder| [holder]))),
            (KEEP, pack(ratings.iter().filter(|(_, rating)| rating.games > 0).map(row))),
            (NOTE, pack(changes.iter())),
        ] {
            if let Some(rows) = rows {
                self.run(sql, &[Text(&rows), Text(game)]).await?;
            }
        }
        Ok(())
    }

    /// When each of the latest `count` rated games ended and the rating after it, the oldest first.
    pub async fn rating_history(&mut self, holder: Digest, game: &str, count: i64) -> Result<Vec<(i64, f64)>, Fault> {
        let sql =
            "SELECT rated, rating FROM rating_changes WHERE holder = $1 AND game = $2 ORDER BY turn DESC LIMIT $3";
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
            ORDER BY turn DESC LIMIT 1";
        Ok(self
            .row(sql, &[Key(holder), Text(game), Text(id.as_str())])
            .await?
            .map(|(rating, gain)| (read(rating), read(gain))))
    }

    /// The id, the name and the rating of the best `count` people, or `bots`, whose ratings are not provisional at `now`.
    pub async fn leaders(
        &mut self,
        game: &str,
        bots: bool,
        now: i64,
        count: i64,
    ) -> Result<Vec<(String, String, Rating)>, Fault> {
        let sql = "SELECT player_id, name, rating, deviation, volatility, games, rated FROM ratings JOIN players USING (holder)
            WHERE game = $1 AND settled > 0 AND settled > $2 AND is_banned = 0 AND is_bot = $4 ORDER BY rating DESC LIMIT $3";
        let rows = self.rows(sql, &[Text(game), Number(now), Number(count), Number(bots.into())]).await?;
        let leader = |(id, name, points, deviation, volatility, games, at)| {
            (id, name, rating([points, deviation, volatility, games, at]))
        };
        Ok(rows.into_iter().map(leader).collect())
    }
}
