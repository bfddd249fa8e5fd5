use futures_util::FutureExt;
use parlour_core::chance::seeded;
use parlour_table::{Digest, Entry, Fact, NewTable, Table};
use tempfile::TempDir;

use super::{Room, Services};
use crate::limiter::Client;
use crate::refusal::Refusal;
use crate::store::Change;
use crate::{Config, Database};

/// A room with no keeper, so that it catches up only when a test locks it.
async fn room(folder: &TempDir) -> Room {
    let services = Services::start(Config::new(Database::Sqlite(folder.path().join("test.db")))).await.unwrap();
    let new = NewTable { game: Some("barragoon".to_owned()), ..NewTable::default() };
    let (fact, made) = new.make(Digest::of("a browser"), &services.policy, &mut seeded(1), &mut seeded(2)).unwrap();
    let first = Entry::new(services.now(), fact);
    let table = Table::begin(made.id, &first).unwrap();
    assert_eq!(services.store.append(Change::appending(&first, &table, &services.policy)).await, Ok(true));
    Room::new(table, services, Client::HOUSE)
}

/// Appends an entry as another process would, of which the room hears nothing.
async fn write_past(room: &Room) {
    let services = &room.services;
    let mut table = services.load(room.id).await.unwrap();
    let entry = Entry::new(services.now(), Fact::Said { seat: None, text: "hello".to_owned() });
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
    write_past(&room).await;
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
        write_past(&room).await;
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
