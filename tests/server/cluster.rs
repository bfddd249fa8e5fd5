//! Several processes on one PostgreSQL, and a PostgreSQL that goes away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use serde_json::json;
use sqlx::postgres::PgConnectOptions;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::Notify;

use crate::crashes::play_any;
use crate::support::{Caller, Process, Site, Store, eventually, two_people};

#[test]
#[ignore = "needs PostgreSQL"]
fn players_split_between_processes_finish_a_game_when_one_is_killed_while_a_bot_thinks() {
    let store = Store::postgres();
    let [doomed, survivor] = ["1m", "0"].map(|pace| Process::start(&store.url, &["--bot-pace", pace]));
    let names = Caller::at(doomed.address).get("/api/games").ok()[0]["seats_by_players"]["3"].clone();
    let name = |index: usize| names[index].as_str().unwrap();
    let seats = json!({name(0): "human", name(1): "level:1", name(2): "human"});
    let options = json!({"players": "3", "max-rounds": "4"});
    let made =
        Caller::at(doomed.address).make(&json!({"game": "chinese-checkers", "options": options, "seats": seats}));
    let (first, last) = (made.seat(name(0)), made.seat(name(2)).via(survivor.address));
    let (_present, mut socket) = (first.socket(""), last.socket(""));
    socket.until(|table| table["seats"][0]["present"] == true);

    let mut acknowledged = vec![play_any(std::slice::from_ref(&first)).unwrap()];
    socket.until(|table| table["seq"] != 0);
    drop(doomed);
    socket.until(|table| table["seq"] == 2 && table["seats"][0]["present"] == false);
    let people = [first.via(survivor.address), last.clone()];
    eventually(|| {
        acknowledged.extend(play_any(&people));
        last.table()["state"] == "over"
    });
    assert_eq!(socket.until(|table| table["state"] == "over")["seq"], 12);
    assert_eq!((socket.steps.len(), acknowledged.len()), (12, 8));
    assert!(acknowledged.iter().all(|(index, action)| socket.steps[*index]["action"] == *action));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn actions_that_race_through_two_processes_are_played_once() {
    let store = Store::postgres();
    let sites = [Site::start(&store), Site::start(&store)];
    let made = sites[0].make(&json!({"game": "chinese-checkers", "seats": {"red": "human", "blue": "human"}}));
    for seq in 0..10 {
        let seat = &made.seat(["red", "blue"][seq as usize % 2]);
        let action = &seat.table()["legal"][0].as_str().unwrap().to_owned();
        let mut statuses = std::thread::scope(|scope| {
            let addresses = sites.each_ref().map(|site| site.visitor.address);
            let racers = addresses.map(|address| scope.spawn(move || seat.via(address).act(seq, action).status));
            racers.map(|racer| racer.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
    }
}

/// A line to the database that can be cut.
struct Line {
    _runtime: Runtime,
    port: u16,
    down: Arc<(AtomicBool, Notify)>,
}

impl Line {
    fn to(store: &Store) -> Self {
        let options: PgConnectOptions = store.url.parse().unwrap();
        let (target, runtime) = ((options.get_host().to_owned(), options.get_port()), Runtime::new().unwrap());
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (port, down) = (listener.local_addr().unwrap().port(), Arc::new((AtomicBool::new(false), Notify::new())));
        let switch = Arc::clone(&down);
        runtime.spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (target, switch) = (target.clone(), Arc::clone(&switch));
                tokio::spawn(async move {
                    let cut = switch.1.notified();
                    let mut far = TcpStream::connect(target).await.unwrap();
                    tokio::select! {
                        _ = tokio::io::copy_bidirectional(&mut near, &mut far), if !switch.0.load(SeqCst) => {}
                        () = cut, if !switch.0.load(SeqCst) => {}
                        else => {}
                    }
                });
            }
        });
        Self { _runtime: runtime, port, down }
    }

    fn set_down(&self, down: bool) {
        self.down.0.store(down, SeqCst);
        self.down.1.notify_waiters();
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lost_database_is_a_503_and_what_was_missed_meanwhile_arrives() {
    let store = Store::postgres();
    let line = Line::to(&store);
    let url = format!("{}&host=127.0.0.1&port={}", store.url, line.port);
    let (cut_off, other) = (Site::with(&store, |config| config.database = url.parse().unwrap()), Site::start(&store));
    let [white, brown] = cut_off.make(&two_people()).white_and_brown();
    let mut socket = brown.socket("");
    socket.until(|table| table["seats"][1]["present"] == true);
    other.visitor.at_table(&socket.table["id"]).table();

    line.set_down(true);
    cut_off.visitor.post("/api/tables", &two_people()).refused_because(503, "database");
    cut_off.visitor.get("/healthz").refused(503);
    white.via(other.visitor.address).play("d2-d5");
    line.set_down(false);
    socket.until(|table| table["seq"] == 1);
    eventually(|| brown.act(1, "c8-c6").status == 200);
}
