//! The operator's commands. Each works on either database, and all but a restore while servers are running on it.

use std::fs::File;
use std::io;
use std::path::Path;

use parlour_core::text::excerpt;

pub use crate::store::backup::Copied;
use crate::store::backup::{self, Reader, Trouble};
use crate::store::{self, Link};
use crate::{Database, Error};

impl Database {
    /// Writes every table to a new file at `path`, gzipped if that ends in `.gz`, or else to standard output.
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

    /// Deletes a table, given its id or its link. Running servers notice within a few seconds.
    pub async fn delete_table(&self, table: &str) -> Result<(), Error> {
        let unknown = || Error::NoTable(excerpt(table));
        let id = table.split(['#', '?']).next().and_then(|link| link.rsplit('/').next()?.parse().ok());
        let id = id.ok_or_else(unknown)?;
        let found = self.with_link(async |link| Ok(link.delete(id, None).await?)).await;
        found.map_err(|trouble| trouble.naming(self, Path::new("")))?.then_some(()).ok_or_else(unknown)
    }

    async fn with_link<T>(&self, work: impl AsyncFnOnce(&mut Link) -> Result<T, Trouble>) -> Result<T, Trouble> {
        let links = store::existing(self).await?;
        let done = async { work(&mut links.take_for_good().await?).await }.await;
        links.close().await;
        done
    }
}
