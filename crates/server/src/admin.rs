//! The operator's commands. Each works on either database, and all but a restore while servers are running on it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use parlour_core::text::excerpt;
use parlour_table::{Table, millis};

pub use crate::store::backup::Copied;
use crate::store::backup::{self, Reader, Trouble};
use crate::store::{self, Link, LinkKind, Player};
use crate::{Database, Error, time};

/// Which finished games to export.
pub struct Export<'a> {
    /// Only those of the player with this name or id.
    pub player: Option<&'a str>,
    /// Only those of the game with this name.
    pub game: Option<&'a str>,
    /// Only those that have ended since.
    pub since: Option<SystemTime>,
}

impl Database {
    /// Writes every table and player to a new file at `path`, gzipped if that ends in `.gz`, or else to standard output.
    pub async fn back_up(&self, path: Option<&Path>) -> Result<Copied, Error> {
        let written = self.with_link(async |link| {
            link.begin_snapshot().await?;
            match path {
                Some(path) => backup::save(link, path).await,
                None => backup::write(link, io::stdout()).await,
            }
        });
        written.await.map_err(|trouble| trouble.naming(self, path.unwrap_or(Path::new("<stdout>"))))
    }

    /// Fills this database, which must have no tables and no server, with the sound tables of the backup at `path`, or
    /// else on standard input. After an error it is as it was.
    pub async fn restore(&self, path: Option<&Path>) -> Result<Copied, Error> {
        self.fill(path, false).await
    }

    /// As [`restore`](Self::restore), but whatever the database held is put aside: a SQLite file among its backups,
    /// and PostgreSQL's tables as a backup in the current folder.
    pub async fn replace(&self, path: Option<&Path>) -> Result<Copied, Error> {
        self.fill(path, true).await
    }

    async fn fill(&self, path: Option<&Path>, replaced: bool) -> Result<Copied, Error> {
        let restored = async {
            let reader = match path {
                Some(path) => Reader::new(File::open(path)?),
                None => Reader::new(io::stdin()),
            };
            backup::restore(self, reader?, replaced).await
        };
        restored.await.map_err(|trouble| trouble.naming(self, path.unwrap_or(Path::new("<stdin>"))))
    }

    /// Deletes a table or a tournament, given its id or its link. Running servers notice within a few seconds.
    pub async fn delete_table(&self, table: &str) -> Result<(), Error> {
        let unknown = || Error::NoTable(excerpt(table));
        let id = table.split(['#', '?']).next().and_then(|link| link.rsplit('/').next()?.parse().ok());
        let id = id.ok_or_else(unknown)?;
        let found = self
            .with_link(async |link| {
                if link.delete(id, None).await? {
                    return Ok(true);
                }
                let tournament = async move |link: &mut Link| Ok(link.delete_tournament(id).await?);
                Ok(link.knows_players().await? && link.in_turn(tournament).await? == Ok(true))
            })
            .await;
        found.map_err(|trouble| trouble.naming(self, Path::new("")))?.then_some(()).ok_or_else(unknown)
    }

    /// Writes the records of the finished games that `wanted` describes to `file`, the oldest first.
    pub async fn export(&self, wanted: &Export<'_>, mut file: impl Write) -> Result<Copied, Error> {
        let since = wanted.since.and_then(|since| since.duration_since(SystemTime::UNIX_EPOCH).ok()).map_or(0, millis);
        let written = self.with_link(async |link| {
            let mut holder = None;
            if let Some(name) = wanted.player {
                holder = Some(self.player(link, name).await?.holder);
            }
            let mut copied = Copied::default();
            for id in link.finished(holder, since).await? {
                let log = link.log(id, 1).await?;
                let is_wanted = |table: &Table| {
                    let has_played = |holder| table.finishes().iter().any(|finish| finish.holder == holder);
                    table.ended() >= Some(since)
                        && wanted.game.is_none_or(|game| game == table.game())
                        && holder.is_none_or(has_played)
                };
                match Table::from_log(id, &log).map(|table| table.record().ok().filter(|_| is_wanted(&table))) {
                    Ok(Some(record)) => writeln!(file, "{record}").map(|()| copied.tables += 1)?,
                    // With no log, it has been deleted meanwhile.
                    Err(damage) if !log.is_empty() => copied.damage.push(format!("table {id}: {damage}")),
                    _ => {}
                }
            }
            file.flush()?;
            Ok(copied)
        });
        written.await.map_err(|trouble| trouble.naming(self, Path::new("<stdout>")))
    }

    /// The paths of `count` links that each let one person become a player.
    pub async fn invite(&self, count: usize) -> Result<Vec<String>, Error> {
        let made = self.with_link(async |link| {
            self.require_players(link).await?;
            let mut paths = Vec::new();
            for _ in 0..count {
                let token = link.add_link(LinkKind::Invitation, None, time::wall()).await?;
                paths.push(format!("/account#invitation={}", token.reveal()));
            }
            Ok(paths)
        });
        made.await.map_err(|trouble| trouble.naming(self, Path::new("")))
    }

    /// The name of a player, and the path of a link that signs them in with no password and on no other device.
    pub async fn reset(&self, player: &str) -> Result<(String, String), Error> {
        let made = self.with_link(async |link| {
            let Player { holder, name, is_banned, .. } = self.player(link, player).await?;
            if is_banned {
                return Err(Error::Banned(name).into());
            }
            let token = link.add_link(LinkKind::Reset, Some(holder), time::wall()).await?;
            Ok((name, format!("/account#link={}", token.reveal())))
        });
        made.await.map_err(|trouble| trouble.naming(self, Path::new("")))
    }

    /// Bans a player, or lifts the ban, and gives their name. Running servers notice within a few seconds.
    pub async fn set_banned(&self, player: &str, is_banned: bool) -> Result<String, Error> {
        let done = self.with_link(async |link| {
            let Player { holder, name, .. } = self.player(link, player).await?;
            _ = link.in_turn(async |link| Ok(link.set_banned(holder, is_banned).await?)).await?;
            Ok(name)
        });
        done.await.map_err(|trouble| trouble.naming(self, Path::new("")))
    }

    async fn require_players(&self, link: &mut Link) -> Result<(), Trouble> {
        if link.knows_players().await? {
            Ok(())
        } else {
            Err(Error::NoPlayersYet { database: self.to_string() }.into())
        }
    }

    async fn player(&self, link: &mut Link, name: &str) -> Result<Player, Trouble> {
        self.require_players(link).await?;
        Ok(link.player_called(name).await?.ok_or_else(|| Error::NoPlayer(excerpt(name)))?)
    }

    async fn with_link<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Trouble>) -> Result<T, Trouble> {
        let links = store::existing(self).await?;
        let done = async { work(&mut links.take_for_good().await?).await }.await;
        links.close().await;
        done
    }
}
