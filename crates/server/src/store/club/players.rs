//! Players, their names and passwords, and whom they have blocked.

use std::time::Duration;

use parlour_api::{Code, Refusal};
use parlour_club::Name;
use parlour_core::message;
use parlour_core::text::excerpt;
use parlour_table::{Digest, TableId, millis};

use super::{Halt, REGISTERS};
use crate::store::change::pack;
use crate::store::link::Argument::{self, Key, Number, Text};
use crate::store::link::{Fault, Link, key};

/// A player's password may be guessed so often at once, and then once more for each span that passes.
const GUESSES: (i64, Duration) = (10, Duration::from_mins(3));
const MOST_BLOCKS: usize = 500;

#[derive(Clone)]
pub struct Player {
    /// What tables know them by: the digest of their first token.
    pub holder: Digest,
    /// What everybody else knows them by.
    pub id: String,
    pub name: String,
    pub made: i64,
    /// Its hash, or nothing.
    pub password: String,
    pub is_banned: bool,
    /// The tag of the one that they have chosen, or nothing.
    pub language: String,
    /// How often their progress has changed.
    pub revision: i64,
    /// Whether they are a program, as they have been since they were made.
    pub is_bot: bool,
}

macro_rules! players {
    ($rest:literal) => {
        concat!(
            "SELECT holder, player_id, name, made, password, is_banned, language, revision, is_bot FROM players ",
            $rest
        )
    };
}

impl Link {
    async fn players(&mut self, sql: &'static str, arguments: &[Argument<'_>]) -> Result<Vec<Player>, Fault> {
        let read =
            |(holder, id, name, made, password, banned, language, revision, bot): (_, _, _, _, _, i64, _, _, i64)| {
                Player {
                    holder: key(holder),
                    id,
                    name,
                    made,
                    password,
                    is_banned: banned != 0,
                    language,
                    revision,
                    is_bot: bot != 0,
                }
            };
        Ok(self.rows(sql, arguments).await?.into_iter().map(read).collect())
    }

    pub async fn player(&mut self, holder: Digest) -> Result<Option<Player>, Fault> {
        Ok(self.players(players!("WHERE holder = $1"), &[Key(holder)]).await?.pop())
    }

    /// The player with this id, or else with this name however it is typed.
    pub async fn player_called(&mut self, text: &str) -> Result<Option<Player>, Fault> {
        let sql = players!("WHERE player_id = $1 OR spelling = $2 ORDER BY player_id = $1");
        let id = text.parse::<TableId>().map_or("", |_| text);
        Ok(self.players(sql, &[Text(id), Text(&Name::spelling_of(text))]).await?.pop())
    }

    /// The first few players whose names begin with `start`.
    pub async fn players_from(&mut self, start: &str) -> Result<Vec<Player>, Fault> {
        let (sql, first) = (
            players!("WHERE spelling BETWEEN $1 AND $2 AND is_banned = 0 ORDER BY spelling LIMIT 10"),
            Name::spelling_of(start),
        );
        self.players(sql, &[Text(&first), Text(&format!("{first}{}", char::MAX))]).await
    }

    /// The refusal of a `name` that is like that of a player other than `holder`.
    pub async fn check_name(&mut self, name: &Name, holder: Digest) -> Result<Result<(), Refusal>, Fault> {
        let sql = "SELECT name FROM players WHERE (look = $1 OR spelling = $2) AND holder <> $3";
        let other = self.row::<(String,)>(sql, &[Text(&name.look), Text(&name.spelling), Key(holder)]).await?;
        Ok(other.map_or(Ok(()), |(other,)| {
            Err(Code::Illegal.because(message!("player-name-taken", name = excerpt(&other))))
        }))
    }

    /// Makes the player who has the games of `holder`.
    pub async fn add_player(&mut self, holder: Digest, name: &Name, is_bot: bool, now: i64) -> Result<(), Halt> {
        self.check_name(name, holder).await??;
        let (sql, id) = (
            "INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6, '', 0, 0, '', 0, $7)",
            TableId::random(&mut rand::rng()),
        );
        Ok(self
            .run(
                sql,
                &[
                    Key(holder),
                    Text(id.as_str()),
                    Text(&name.text),
                    Text(&name.look),
                    Text(&name.spelling),
                    Number(now),
                    Number(is_bot.into()),
                ],
            )
            .await?)
    }

    pub async fn rename(&mut self, holder: Digest, name: &Name) -> Result<(), Halt> {
        self.check_name(name, holder).await??;
        let sql = "UPDATE players SET name = $2, look = $3, spelling = $4 WHERE holder = $1";
        Ok(self.run(sql, &[Key(holder), Text(&name.text), Text(&name.look), Text(&name.spelling)]).await?)
    }

    pub async fn set_language(&mut self, holder: Digest, tag: &str) -> Result<(), Fault> {
        self.run("UPDATE players SET language = $2 WHERE holder = $1", &[Key(holder), Text(tag)]).await
    }

    pub async fn set_password(&mut self, holder: Digest, hash: &str) -> Result<(), Fault> {
        self.run("UPDATE players SET password = $2, guesses_paid = 0 WHERE holder = $1", &[Key(holder), Text(hash)])
            .await
    }

    /// Counts a guess at a password before it is tried, and says whether it may be.
    pub async fn count_guess(&mut self, holder: Digest, now: i64) -> Result<bool, Fault> {
        let sql = "UPDATE players SET guesses_paid = CASE WHEN guesses_paid > $2 THEN guesses_paid ELSE $2 END + $3
            WHERE holder = $1 AND guesses_paid <= $4 RETURNING 1";
        let cost = millis(GUESSES.1);
        self.finds(sql, &[Key(holder), Number(now), Number(cost), Number(now + (GUESSES.0 - 1) * cost)]).await
    }

    pub async fn forgive_guesses(&mut self, holder: Digest) -> Result<(), Fault> {
        self.run("UPDATE players SET guesses_paid = 0 WHERE holder = $1", &[Key(holder)]).await
    }

    pub async fn set_banned(&mut self, holder: Digest, is_banned: bool) -> Result<(), Fault> {
        self.run("UPDATE players SET is_banned = $2 WHERE holder = $1", &[Key(holder), Number(is_banned.into())])
            .await?;
        if is_banned { self.end_sessions(holder, None).await } else { Ok(()) }
    }

    /// Deletes a player, and the tables that nobody else has a part in.
    pub async fn delete_player(&mut self, holder: Digest) -> Result<(), Fault> {
        let sql = "SELECT table_id FROM holders own WHERE browser = $1
            AND NOT EXISTS (SELECT 1 FROM holders WHERE table_id = own.table_id AND browser <> $1)";
        if let Some(tables) = pack(self.rows::<(String,)>(sql, &[Key(holder)]).await?.iter()) {
            self.delete_all_of(&tables).await?;
        }
        self.end_sessions(holder, None).await?;
        self.leave_tournaments(holder).await?;
        for register in REGISTERS.iter().filter(|register| register.name != "sessions") {
            self.delete_rows(register, Some(holder)).await?;
        }
        self.run("DELETE FROM blocks WHERE blocked = $1", &[Key(holder)]).await
    }

    /// The players whom `holder` has blocked.
    pub async fn blocked_by(&mut self, holder: Digest) -> Result<Vec<Player>, Fault> {
        self.players(
            players!("WHERE holder IN (SELECT blocked FROM blocks WHERE holder = $1) ORDER BY spelling"),
            &[Key(holder)],
        )
        .await
    }

    /// Whether either has blocked the other.
    pub async fn are_apart(&mut self, one: Digest, other: Digest) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM blocks WHERE (holder = $1 AND blocked = $2) OR (holder = $2 AND blocked = $1)";
        self.finds(sql, &[Key(one), Key(other)]).await
    }

    pub async fn set_blocked(&mut self, holder: Digest, other: Digest, is_blocked: bool) -> Result<(), Halt> {
        let pair = [Key(holder), Key(other)];
        self.run("DELETE FROM blocks WHERE holder = $1 AND blocked = $2", &pair).await?;
        if is_blocked {
            Code::TooLarge
                .unless(self.blocked_by(holder).await?.len() < MOST_BLOCKS, message!("player-too-many-blocks"))?;
            self.run("INSERT INTO blocks VALUES ($1, $2)", &pair).await?;
            self.run("DELETE FROM challenges WHERE holder = $1 AND challenger = $2", &pair).await?;
        }
        Ok(())
    }
}
