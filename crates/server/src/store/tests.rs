use std::time::Duration;

use parlour_api::Code;
use parlour_table::Uptime;

use super::catalogue::Card;
use super::link::Links;
use super::reads::PAGE;
use super::schema::{Schema, Standing};
use super::{Change, Head, Listing, Store, open};
use crate::{Config, Database, Error};
use tempfile::TempDir;

fn config(folder: &TempDir) -> Config {
    Config::new(Database::Sqlite(folder.path().join("test.db")))
}

async fn links(folder: &TempDir) -> Links {
    let config = config(folder);
    open::for_serving(&config, &Schema::of(&config.database)).await.unwrap().0
}

/// A new table, whose id sorts by `number`.
fn table(number: usize, wake: Option<Uptime>) -> Change {
    let id = format!("{number:016}").parse().unwrap();
    Change {
        head: Head { id, event: 1, updated: 0, wake, to_act: None },
        listing: Some(Listing {
            in_lobby: false,
            summary: String::new(),
            browsers: Vec::new(),
            card: Card::unreadable(id, 1),
        }),
        entries: vec![String::new()],
        follows: None,
        sequel: None,
        upshot: None,
    }
}

#[tokio::test]
async fn the_pages_of_overdue_tables_give_each_once_though_all_stay_overdue() {
    let folder = tempfile::tempdir().unwrap();
    let links = links(&folder).await;
    let mut link = links.take().await.unwrap();
    // Each page ends among tables that are due at the same moment.
    let count = 2 * PAGE + 1;
    let mut tables: Vec<Change> = (0..count).map(|number| table(number, Some(Uptime(number as i64 / 7)))).collect();
    tables.extend([table(count, Some(Uptime(1001))), table(count + 1, None)]);
    link.write(&tables.iter().collect::<Vec<_>>(), 0).await.unwrap();

    let (mut found, mut after) = (Vec::new(), None);
    for is_last in [false, false, true] {
        let (ids, reached) = link.overdue(Uptime(1000), after).await.unwrap();
        assert_eq!(reached.is_none(), is_last);
        found.extend(ids);
        after = reached;
    }
    assert!(found.into_iter().eq(tables[..count].iter().map(|table| table.head.id)));
}

#[tokio::test]
async fn a_write_waits_only_so_long_for_the_one_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::over(links(&folder).await, Duration::ZERO);
    let _stuck = store.writer.lock().await;
    // The minute only keeps a failure from hanging.
    let written = tokio::time::timeout(Duration::from_mins(1), store.write(async |link| link.probe().await)).await;
    assert_eq!(written.unwrap().unwrap_err().code, Code::Unavailable);
}

#[tokio::test]
async fn a_file_is_migrated_only_once_it_has_been_backed_up() {
    let folder = tempfile::tempdir().unwrap();
    let (config, shelf) = (config(&folder), folder.path().join("test.db.backups"));
    let database = &config.database;
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/server/stored/0.1.0/backup.jsonl");
    let tables = database.restore(Some(old.as_ref())).await.unwrap().tables;
    let next = Schema([Schema::of(database).0, &[("ruin", "DELETE FROM entries")]].concat().leak());

    std::fs::write(&shelf, "in the way").unwrap();
    assert!(matches!(open::for_serving(&config, &next).await, Err(Error::NoBackup { .. })));
    std::fs::remove_file(&shelf).unwrap();
    let (links, _served) = open::for_serving(&config, &next).await.unwrap();
    assert_eq!(next.standing(database, &links).await.unwrap(), Standing::Current);

    let kept: Vec<_> = shelf.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let restored = Database::Sqlite(folder.path().join("other.db")).restore(Some(&kept[0])).await.unwrap();
    assert_eq!((kept.len(), restored.tables, restored.damage.len()), (1, tables, 0));
}

#[tokio::test]
async fn every_table_of_the_schema_is_in_a_backup_or_known_to_need_none() {
    const REBUILT_FROM_LOGS: [&str; 7] =
        ["entries", "tables", "holders", "finishes", "tournament_entries", "tournaments", "tournament_holders"];
    const FLEETING: [&str; 5] = ["nodes", "seeks", "connected_bots", "alerts", "_sqlx_migrations"];
    const IN_THE_LAST_LINE: [&str; 2] = ["heartbeat", "club"];
    let folder = tempfile::tempdir().unwrap();
    let links = links(&folder).await;
    let sql = "SELECT own.name, (SELECT group_concat(name, ' ') FROM pragma_table_info(own.name))
        FROM sqlite_schema own WHERE type = 'table' ORDER BY 1";
    let mut found = links.take().await.unwrap().rows::<(String, String)>(sql, &[]).await.unwrap();
    found.retain(|(name, _)| ![&REBUILT_FROM_LOGS[..], &FLEETING, &IN_THE_LAST_LINE].concat().contains(&name.as_str()));
    let kept =
        super::club::REGISTERS.iter().map(|register| (register.name.to_owned(), register.columns.replace('#', "")));
    assert_eq!(found, Vec::from_iter(kept.collect::<std::collections::BTreeSet<_>>()));
}
