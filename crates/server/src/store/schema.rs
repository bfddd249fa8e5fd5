//! The versions of a database's schema, and the way from each to the next.

use sqlx::SqlStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::link::{Fault, Link, Links};
use super::open::unusable;
use super::{postgres, sqlite};
use crate::{Database, Error};

/// Each change of the schema, from version 1 on. A database keeps their checksums, so a released file is never edited.
/// Backups read databases of every version, so a change must leave the logs, their heads and the heartbeat readable.
pub struct Schema(pub &'static [(&'static str, &'static str)]);

const SQLITE: Schema = Schema(&[
    ("tables", include_str!("../../migrations/sqlite/0001_tables.sql")),
    ("players", include_str!("../../migrations/sqlite/0002_players.sql")),
]);
const POSTGRES: Schema = Schema(&[
    ("tables", include_str!("../../migrations/postgres/0001_tables.sql")),
    ("players", include_str!("../../migrations/postgres/0002_players.sql")),
]);

#[derive(Debug, PartialEq, Eq)]
pub enum Standing {
    /// Parlour has never written to it.
    Blank,
    /// It is at this older version.
    Behind(usize),
    Current,
}

impl Schema {
    pub fn of(database: &Database) -> Self {
        match database {
            Database::Sqlite(_) => SQLITE,
            Database::Postgres(_) => POSTGRES,
        }
    }

    /// Only reads. A newer database is an error.
    pub async fn standing(&self, database: &Database, links: &Links) -> Result<Standing, Error> {
        let version = async { links.take().await?.version().await };
        match version.await.map_err(|fault| unusable(database, &fault))? {
            0 => Ok(Standing::Blank),
            version if version < self.0.len() => Ok(Standing::Behind(version)),
            version if version == self.0.len() => Ok(Standing::Current),
            _ => Err(Error::NewerDatabase { database: database.to_string() }),
        }
    }

    pub async fn migrate(&self, database: &Database, links: &Links) -> Result<(), Error> {
        let is_blank = self.standing(database, links).await? == Standing::Blank;
        let failed = |fault: Fault| unusable(database, &fault);
        let migrated = match &mut links.take_for_good().await.map_err(failed)? {
            Link::Sqlite(link) => {
                if is_blank {
                    sqlite::stamp_anew(link).await.map_err(failed)?;
                }
                self.migrator().run_direct(None, &mut **link, false).await
            }
            Link::Postgres(link) => {
                postgres::ready_to_migrate(link).await.map_err(failed)?;
                self.migrator().run_direct(None, &mut **link, false).await
            }
        };
        migrated.map_err(|error| match error {
            MigrateError::VersionMissing(_) => Error::NewerDatabase { database: database.to_string() },
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => failed(error.into()),
            other => unusable(database, &other),
        })
    }

    /// In place of `sqlx::migrate!`, for which all of sqlx, SQLite and rustls would be built a second time.
    fn migrator(&self) -> Migrator {
        let migration = |(version, &(name, sql)): (i64, &(&'static str, _))| {
            Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
        };
        Migrator::with_migrations((1..).zip(self.0).map(migration).collect())
    }
}

impl Link {
    /// Whether its schema is later than that of 0.1.0, which has only tables.
    pub async fn knows_players(&mut self) -> Result<bool, Fault> {
        Ok(self.version().await? > 1)
    }

    async fn version(&mut self) -> Result<usize, Fault> {
        let ledger = if self.is_postgres() {
            "SELECT WHERE to_regclass('_sqlx_migrations') IS NOT NULL"
        } else {
            "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'"
        };
        if self.rows::<()>(ledger, &[]).await?.is_empty() {
            return Ok(0);
        }
        let versions = self.rows::<(i64,)>("SELECT version FROM _sqlx_migrations", &[]).await?;
        Ok(versions.into_iter().map(|(version,)| version as usize).max().unwrap_or(0))
    }
}
