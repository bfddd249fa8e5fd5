//! The operator's commands. Each works on either database, and all but a restore while servers are running on it.
//!
//! A backup is lines of JSON: a heading, each table's log, and the heartbeat, which also shows that the file is whole.
//! It names no database, so restoring one is also the way from SQLite to PostgreSQL.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use parlour_core::text::excerpt;
use parlour_table::{Policy, Table, TableId};
use serde::{Deserialize, Serialize};

use crate::store::{self, Change, Fault, Link};
use crate::time::Heartbeat;
use crate::{Database, Error};

const FORMAT: u32 = 1;
/// How many tables are restored with one set of statements.
const GROUP: usize = 64;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line {
    ParlourBackup { format: u32 },
    Table { id: TableId, log: Vec<String> },
    End { tables: usize, heartbeat: Heartbeat },
}

/// What can go wrong, before it is known which file and database to name.
enum Trouble {
    Database(Fault),
    File(io::Error),
    Line(usize, String),
    NotEmpty,
    InUse,
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        Self::Database(fault)
    }
}

impl From<io::Error> for Trouble {
    fn from(cause: io::Error) -> Self {
        Self::File(cause)
    }
}

impl Database {
    /// Writes every table to a new file at `path`, or else to standard output, and returns how many there were.
    pub async fn back_up(&self, path: Option<&Path>) -> Result<usize, Error> {
        self.require_file()?;
        let Some(path) = path else {
            return self.with_link(Path::new("<stdout>"), async |link| write_backup(link, io::stdout()).await).await;
        };
        let written = self.with_link(path, async |link| {
            let file = store::private_file().open(path).map_err(|cause| match cause.kind() {
                io::ErrorKind::AlreadyExists => io::Error::other("a backup never replaces a file: give a new name"),
                _ => cause,
            })?;
            let written = write_backup(link, &file).await.and_then(|tables| Ok(file.sync_all().map(|()| tables)?));
            written.inspect_err(|_| _ = fs::remove_file(path))
        });
        written.await
    }

    /// Fills this database, which must have no tables and no server, from the backup at `path`, or else on standard
    /// input: wholly or not at all.
    pub async fn restore(&self, path: Option<&Path>) -> Result<usize, Error> {
        let file: Box<dyn Read + Send> = match path {
            Some(path) => Box::new(File::open(path).map_err(|cause| Error::File { path: path.to_owned(), cause })?),
            None => Box::new(io::stdin()),
        };
        let path = path.unwrap_or(Path::new("<stdin>"));
        self.with_link(path, async |link| read_backup(link, file).await).await
    }

    /// Deletes a table, given its id or its link. Running servers notice within a few seconds.
    pub async fn delete_table(&self, table: &str) -> Result<(), Error> {
        self.require_file()?;
        let unknown = || Error::NoTable(excerpt(table));
        let id = table.split(['#', '?']).next().and_then(|link| link.rsplit('/').next()?.parse().ok());
        let id = id.ok_or_else(unknown)?;
        let found = self.with_link(Path::new(""), async |link| Ok(link.delete(id, None).await?)).await?;
        found.then_some(()).ok_or_else(unknown)
    }

    /// A misspelled path must not be taken for an empty database.
    fn require_file(&self) -> Result<(), Error> {
        match self {
            Self::Sqlite(path) if !path.exists() => Err(store::unusable(self, &"there is no such file")),
            _ => Ok(()),
        }
    }

    async fn with_link<T>(
        &self,
        path: &Path,
        work: impl AsyncFnOnce(&mut Link) -> Result<T, Trouble>,
    ) -> Result<T, Error> {
        let links = store::connect(self).await?;
        let done = async { work(&mut links.take_for_good().await?).await }.await;
        links.close().await;
        done.map_err(|trouble| match trouble {
            Trouble::Database(fault) => store::unusable(self, &fault),
            Trouble::File(cause) => Error::File { path: path.to_owned(), cause },
            Trouble::Line(line, cause) => Error::Backup { path: path.to_owned(), line, cause },
            Trouble::NotEmpty => Error::NotEmpty { database: self.to_string() },
            Trouble::InUse => Error::InUse { database: self.to_string() },
        })
    }
}

async fn write_backup(link: &mut Link, file: impl Write) -> Result<usize, Trouble> {
    let mut writer = BufWriter::new(file);
    let mut write =
        |line: Line| serde_json::to_writer(&mut writer, &line).map_err(io::Error::from).and_then(|()| writeln!(writer));
    write(Line::ParlourBackup { format: FORMAT })?;
    link.begin_snapshot().await?;
    let (mut tables, mut ids) = (0, link.tables_after(None).await?);
    while !ids.is_empty() {
        for &id in &ids {
            write(Line::Table { id, log: link.log(id, 1).await? })?;
        }
        tables += ids.len();
        ids = link.tables_after(ids.pop()).await?;
    }
    write(Line::End { tables, heartbeat: link.heartbeat().await? })?;
    writer.flush()?;
    Ok(tables)
}

async fn read_backup(link: &mut Link, file: impl Read) -> Result<usize, Trouble> {
    link.begin().await?;
    if !link.tables_after(None).await?.is_empty() {
        return Err(Trouble::NotEmpty);
    }
    // A running server would charge the backup's clocks for all the time since it was made.
    if link.has_running_node().await? {
        return Err(Trouble::InUse);
    }
    let (mut group, mut ids, mut number) = (Vec::new(), HashSet::new(), 0);
    for text in BufReader::new(file).split(b'\n') {
        number += 1;
        let wrong = |cause: &str| Trouble::Line(number, cause.to_owned());
        match (number, serde_json::from_slice(&text?)) {
            (1, Ok(Line::ParlourBackup { format: FORMAT })) => {}
            (1, Ok(Line::ParlourBackup { .. })) => {
                return Err(wrong("a newer Parlour wrote this: update to restore it"));
            }
            (1, _) => return Err(wrong("this is not a file that `parlour backup` wrote")),
            (_, Ok(Line::Table { id, log })) => {
                let table = Table::from_log(id, &log).map_err(|damage| wrong(&damage.to_string()))?;
                if !ids.insert(id) {
                    return Err(wrong("the backup has this table twice"));
                }
                group.push(Change::restoring(log, &table, &Policy::default()));
                if group.len() == GROUP {
                    link.write(&std::mem::take(&mut group).iter().collect::<Vec<_>>(), 0).await?;
                }
            }
            (_, Ok(Line::End { tables, heartbeat })) if tables == number - 2 => {
                link.write(&group.iter().collect::<Vec<_>>(), 0).await?;
                link.set_heartbeat(Heartbeat { due: heartbeat.beat, ..heartbeat }).await?;
                link.commit().await?;
                return Ok(tables);
            }
            _ => return Err(wrong("the backup is damaged here")),
        }
    }
    Err(Trouble::Line(number.max(1), "the backup is cut short".to_owned()))
}
