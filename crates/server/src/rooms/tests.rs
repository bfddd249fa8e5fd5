use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use futures_util::FutureExt;
use futures_util::future::join_all;
use parlour_api::Refusal;
use parlour_core::chance::seeded;
use parlour_table::{Digest, Fact, LogEntry, NewTable, Table};

use super::{Room, Rooms, Services};
use crate::limiter::Client;
use crate::store::Change;
use crate::{Config, Database};
use tempfile::TempDir;

/// A room with no driver, so that it catches up only when a test locks it.
async fn room(folder: &TempDir) -> Room {
    let services = Services::start(Config::new(Database::Sqlite(folder.path().join("test.db")))).await.unwrap();
    let new = NewTable { game: Some("barragoon".to_owned()), ..NewTable::default() };
    let (fact, made) = new.make(Digest::of("a browser"), &services.policy, &mut seeded(1), &mut seeded(2)).unwrap();
    let first = LogEntry::new(services.now(), fact);
    let table = Table::begin(made.id, &first).unwrap();
    assert_eq!(services.store.append(Change::appending(&first, &table, &services.policy)).await, Ok(true));
    Room::new(services.load(made.id).await.unwrap(), services, Client::HOUSE)
}

/// Appends an entry as another process would, of which the room hears nothing.
async fn write_past(room: &Room, text: &str) {
    let services = &room.services;
    let mut table = services.load(room.id).await.unwrap().table;
    let entry = LogEntry::new(services.now(), Fact::Said { seat: None, text: text.to_owned() });
    table.apply(&entry).unwrap();
    assert_eq!(services.store.append(Change::appending(&entry, &table, &services.policy)).await, Ok(true));
}

async fn run(room: &Room, sql: &'static str) {
    room.services.store.write(async |link| link.run(sql, &[]).await).await.unwrap();
}

async fn event(room: &Room) -> Result<u64, Refusal> {
    room.lock().await.map(|table| table.event())
}

#[tokio::test]
async fn a_room_that_is_behind_stays_so_until_it_has_caught_up() {
    let folder = tempfile::tempdir().unwrap();
    let room = room(&folder).await;
    write_past(&room, "hello").await;
    assert_eq!(event(&room).await, Ok(1));

    room.suspect();
    run(&room, "ALTER TABLE entries RENAME TO away").await;
    assert!(event(&room).await.is_err());
    run(&room, "ALTER TABLE away RENAME TO entries").await;
    assert_eq!(event(&room).await, Ok(2));
}

#[tokio::test]
async fn an_asker_who_goes_away_leaves_the_catching_up_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let room = room(&folder).await;
    // Now and then the store answers so soon that the asker is not cut off.
    for latest in 2..10 {
        write_past(&room, "hello").await;
        room.suspect();
        _ = event(&room).now_or_never();
        assert_eq!(event(&room).await, Ok(latest));
    }
}

#[tokio::test]
async fn a_closed_room_goes_on_giving_the_reason_that_closed_it() {
    let folder = tempfile::tempdir().unwrap();
    let room = room(&folder).await;
    run(&room, "DELETE FROM entries").await;
    room.suspect();
    assert_eq!(event(&room).await, Err(Refusal::no_table()));
    room.close(Refusal::stopping());
    assert_eq!(event(&room).await, Err(Refusal::no_table()));
}

fn loads(room: &Room) -> u64 {
    room.services.metrics.loads.count()
}

#[tokio::test]
async fn ten_readers_share_one_load_even_if_the_first_goes_away() {
    let folder = tempfile::tempdir().unwrap();
    let room = room(&folder).await;
    let (rooms, before) = (Rooms { services: Arc::clone(&room.services), registry: Arc::default() }, loads(&room));
    assert!(rooms.room(room.id, Client::HOUSE).now_or_never().is_none());
    let found = join_all((0..10).map(|_| rooms.room(room.id, Client::HOUSE))).await;
    assert!(found.iter().all(Result::is_ok));
    assert_eq!(loads(&room) - before, 1);
}

#[tokio::test]
async fn a_load_that_failed_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let room = room(&folder).await;
    let rooms = Rooms { services: Arc::clone(&room.services), registry: Arc::default() };
    run(&room, "ALTER TABLE entries RENAME TO away").await;
    assert!(rooms.room(room.id, Client::HOUSE).await.is_err());
    run(&room, "ALTER TABLE away RENAME TO entries").await;
    assert!(rooms.room(room.id, Client::HOUSE).await.is_ok());
}

#[test]
fn a_log_is_replayed_on_a_thread_of_its_own() {
    static STARTED: AtomicUsize = AtomicUsize::new(0);
    let (folder, home) = (tempfile::tempdir().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let room = home.block_on(room(&folder));
    let mut worker = tokio::runtime::Builder::new_current_thread();
    let worker = worker.enable_all().on_thread_start(|| _ = STARTED.fetch_add(1, SeqCst)).build().unwrap();
    // A connection can be dropped only inside a runtime.
    assert!(worker.block_on(async move { room.services.load(room.id).await.is_ok() }));
    assert_eq!(STARTED.load(SeqCst), 1);
}

/// A room that knows of a second entry, in whose place the store has `count` others.
async fn regrown(folder: &TempDir, count: usize) -> Arc<Room> {
    let room = room(folder).await;
    write_past(&room, "lost").await;
    room.suspect();
    assert_eq!(event(&room).await, Ok(2));
    run(&room, "DELETE FROM entries WHERE event = 2; UPDATE tables SET event = 1").await;
    for _ in 0..count {
        write_past(&room, "regrown").await;
    }
    Arc::new(room)
}

#[tokio::test]
async fn a_log_that_was_cut_back_is_noticed_however_far_it_has_grown_again() {
    for count in 0..3 {
        let folder = tempfile::tempdir().unwrap();
        let room = regrown(&folder, count).await;
        room.suspect();
        assert_eq!((event(&room).await, room.setbacks()), (Ok(1 + count as u64), 1));
    }
}

#[tokio::test]
async fn nothing_is_appended_to_another_log_of_the_same_length_without_reading_it() {
    let folder = tempfile::tempdir().unwrap();
    let room = regrown(&folder, 1).await;
    let say = |_: &Table, _| Ok(Some((Fact::Said { seat: None, text: "é".to_owned() }, None)));
    assert_eq!((room.submit(say).await.map(|table| table.event()), room.setbacks()), (Ok(3), 1));
    let before = loads(&room);
    assert_eq!(room.submit(say).await.map(|table| table.event()), Ok(4));
    assert_eq!(loads(&room), before);
}
