use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_table::Uptime;
use tempfile::TempDir;
use tokio::sync::{Mutex, mpsc};

use super::link::Links;
use super::reads::PAGE;
use super::{Change, Head, Listing, Store, connect};
use crate::Database;
use crate::refusal::Code;

async fn links(folder: &TempDir) -> Links {
    connect(&Database::Sqlite(folder.path().join("test.db"))).await.unwrap()
}

/// A new table, whose id sorts by `number`.
fn table(number: usize, wake: Option<Uptime>) -> Change {
    Change {
        head: Head { id: format!("{number:016}").parse().unwrap(), event: 1, updated: 0, wake, to_act: None },
        listing: Some(Listing { in_lobby: false, summary: String::new(), browsers: Vec::new() }),
        entries: vec![String::new()],
        sequel: None,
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
    let store = Store {
        node: 0,
        links: links(&folder).await,
        file: None,
        patience: Some(Duration::ZERO),
        writer: Mutex::new(None),
        appends: mpsc::unbounded_channel().0,
        failing: AtomicBool::new(false),
        metrics: Arc::default(),
    };
    let _stuck = store.writer.lock().await;
    // The minute only keeps a failure from hanging.
    let written = tokio::time::timeout(Duration::from_mins(1), store.write(async |link| link.probe().await)).await;
    assert_eq!(written.unwrap().unwrap_err().code, Code::Unavailable);
}
