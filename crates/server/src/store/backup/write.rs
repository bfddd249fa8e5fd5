//! Writing a backup, and checking each table on the way.

use std::io::{self, BufWriter, Write};

use parlour_club::tournament::Tournament;
use parlour_table::{Table, TableId};

use super::{Copied, FORMAT, Line, Trouble};
use crate::store::link::Argument::Text;
use crate::store::link::{Fault, Link};
use crate::store::{REGISTERS, Tip};

/// Writes what the transaction of `link` sees. A damaged log is written too, if it can be read: it may yet be mended.
pub async fn write(link: &mut Link, file: impl Write) -> Result<Copied, Trouble> {
    let mut writer = BufWriter::new(file);
    let mut write =
        |line: Line| serde_json::to_writer(&mut writer, &line).map_err(io::Error::from).and_then(|()| writeln!(writer));
    write(Line::ParlourBackup { format: FORMAT })?;
    link.run("SAVEPOINT sound", &[]).await?;
    let (mut copied, mut written, mut ids) = (Copied::default(), 0, link.any_tables_after(None).await?);
    while !ids.is_empty() {
        let mut tips = Vec::new();
        for &id in &ids {
            let log = link.log(id, 1).await;
            let Some(log) = link.unless_damaged(log).await? else {
                copied.damage.push(format!("table {id}: the database cannot read its log"));
                continue;
            };
            match Table::from_log(id, &log) {
                Ok(_) => tips.push((id, Tip::new(log.len() as u64, &log[log.len() - 1]))),
                Err(damage) => copied.damage.push(format!("table {id}: {damage}")),
            }
            write(Line::Table { id, log })?;
            written += 1;
        }
        let short = link.moved_on(&tips).await;
        let short = link.unless_damaged(short).await?.unwrap_or_default();
        copied.tables += tips.len() - short.len();
        copied.damage.extend(short.iter().map(|id| format!("table {id}: entries are missing from its log")));
        ids = link.any_tables_after(ids.pop()).await?;
    }
    let (mut rows, mut push_key) = (0, String::new());
    if link.knows_players().await? {
        rows = write_rows(link, &mut write, &mut copied).await?;
        rows += write_tournaments(link, &mut write, &mut copied).await?;
        push_key = link.push_key(None).await?;
    }
    write(Line::End { tables: written, rows, heartbeat: link.heartbeat().await?, push_key })?;
    writer.flush()?;
    if !link.is_sound().await? {
        copied.damage.push("the database's file is damaged, so tables may be missing".to_owned());
    }
    Ok(copied)
}

/// Writes every register, a few holders at a time, and counts the rows.
async fn write_rows(
    link: &mut Link,
    write: &mut impl FnMut(Line) -> io::Result<()>,
    copied: &mut Copied,
) -> Result<usize, Trouble> {
    let (mut rows, mut holders) = (0, vec![String::new()]);
    while let (Some(first), Some(last)) = (holders.first(), holders.last()) {
        for register in REGISTERS.iter() {
            let read = link.rows_of(register, [first, last]).await;
            let Some(read) = link.unless_damaged(read).await? else {
                copied.damage.push(format!("the database cannot read some of its {}", register.name));
                continue;
            };
            rows += read.len();
            copied.players += if register.name == "players" { read.len() } else { 0 };
            read.into_iter().try_for_each(|fields| write(Line::Row { of: register.name.to_owned(), fields }))?;
        }
        let next = link.holders_after(last).await;
        holders = link.unless_damaged(next).await?.unwrap_or_else(|| {
            copied.damage.push("the database cannot list its players".to_owned());
            Vec::new()
        });
    }
    Ok(rows)
}

/// Writes every tournament, and counts them.
async fn write_tournaments(
    link: &mut Link,
    write: &mut impl FnMut(Line) -> io::Result<()>,
    copied: &mut Copied,
) -> Result<usize, Trouble> {
    let (mut written, mut last) = (0, None);
    loop {
        let ids = link.tournaments_after(last).await;
        let ids = link.unless_damaged(ids).await?.unwrap_or_else(|| {
            copied.damage.push("the database cannot list its tournaments".to_owned());
            Vec::new()
        });
        for &id in &ids {
            let log = link.tournament_log(id).await;
            let log = link.unless_damaged(log).await?.unwrap_or_default();
            match Tournament::from_log(id, &log) {
                Ok(_) => copied.tournaments += 1,
                Err(_) => copied.damage.push(format!("tournament {id}: its log is damaged")),
            }
            write(Line::Tournament { id, log })?;
            written += 1;
        }
        last = ids.last().copied();
        if last.is_none() {
            return Ok(written);
        }
    }
}

impl Link {
    /// What was `read`, or nothing if the database is damaged there. The transaction goes on.
    async fn unless_damaged<T>(&mut self, read: Result<T, Fault>) -> Result<Option<T>, Fault> {
        match read {
            Err(fault) if fault.is_damage() => self.run("ROLLBACK TO sound", &[]).await.map(|()| None),
            read => read.map(Some),
        }
    }

    /// The next few of all tables: by their logs, if the list of them is damaged.
    async fn any_tables_after(&mut self, last: Option<TableId>) -> Result<Vec<TableId>, Fault> {
        let listed = self.tables_after(last).await;
        if let Some(ids) = self.unless_damaged(listed).await? {
            return Ok(ids);
        }
        let sql = "SELECT DISTINCT table_id FROM entries WHERE table_id > $1 ORDER BY table_id LIMIT 1000";
        let rows = self.rows::<(String,)>(sql, &[Text(last.as_ref().map_or("", TableId::as_str))]).await?;
        Ok(rows.into_iter().filter_map(|(id,)| id.parse().ok()).collect())
    }

    /// A damaged SQLite file can leave rows out of an answer with no error.
    async fn is_sound(&mut self) -> Result<bool, Fault> {
        if self.is_postgres() {
            return Ok(true);
        }
        let verdict = self.rows::<(String,)>("PRAGMA integrity_check(1)", &[]).await;
        Ok(self.unless_damaged(verdict).await?.is_some_and(|verdict| verdict.iter().all(|(word,)| word == "ok")))
    }
}
