//! Opening a database: as it is, or to serve it.

use super::link::Links;
use super::schema::{Schema, Standing};
use super::sqlite::{Files, Hold, Lock, Served};
use super::{backup, postgres, sqlite};
use crate::{Config, Database, Error};

pub fn unusable(database: &Database, cause: &impl ToString) -> Error {
    Error::Database { database: database.to_string(), cause: cause.to_string() }
}

/// Connects for an operator's command, to a database that Parlour has made. It is neither created nor migrated.
pub async fn existing(database: &Database) -> Result<Links, Error> {
    let links = match database {
        Database::Sqlite(path) if !path.exists() => return Err(unusable(database, &"there is no such file")),
        Database::Sqlite(path) => sqlite::connect_as_found(&Files::at(path)?).await?,
        Database::Postgres(url) => postgres::connect(url, postgres::Role::Operator).await?,
    };
    let refusal = match Schema::of(database).standing(database, &links).await {
        Ok(Standing::Behind(_) | Standing::Current) => return Ok(links),
        Ok(Standing::Blank) => unusable(database, &"Parlour has never kept tables in it"),
        Err(error) => error,
    };
    links.close().await;
    Err(refusal)
}

/// Connects for a server, making the database or bringing it up to `schema` if need be.
pub async fn for_serving(config: &Config, schema: &Schema) -> Result<(Links, Option<Served>), Error> {
    let database = &config.database;
    match database {
        Database::Postgres(url) => {
            let links = postgres::connect(url, postgres::Role::Server).await?;
            schema.migrate(database, &links).await?;
            Ok((links, None))
        }
        Database::Sqlite(path) => {
            let files = Files::at(path)?;
            let lock = Lock::take(&files)?;
            let links = sqlite::connect(&files).await?;
            let hold = Hold::take(&files)?;
            if let Standing::Behind(version) = schema.standing(database, &links).await? {
                backup::keep_before_migration(&files, &links, version, config.backups).await?;
            }
            schema.migrate(database, &links).await?;
            let served = Served::open(files, lock, hold).await.map_err(|fault| unusable(database, &fault))?;
            Ok((links, Some(served)))
        }
    }
}
