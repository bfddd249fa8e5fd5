//! Sockets: following a table, resuming, presence and commands.

use std::time::Duration;

use serde_json::json;

use crate::playing::duel;
use crate::support::{Site, Store, eventually, two_people};

on_each_store!(
    a_command_is_answered_after_its_effect_and_never_applied_twice,
    a_socket_resumes_across_a_takeback_with_only_what_it_missed,
    presence_follows_sockets_and_does_not_move_seq,
    a_browser_switches_between_its_seats,
    a_waiting_request_is_answered_by_the_next_event,
);

fn a_command_is_answered_after_its_effect_and_never_applied_twice(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let (mut white, mut spectator) = (made.seat("white").socket("?guide=true"), made.spectator.socket(""));
    assert_eq!(white.table["guide"]["routes"]["d2-d5"], json!(["d2", "d3", "d4", "d5"]));
    let action = json!({"type": "action", "id": 7, "seq": 0, "action": "d2-d5"});
    assert_eq!(spectator.ask(&action)["status"], 401);
    let ack = white.ask(&action);
    assert_eq!((&ack["type"], &ack["id"], &white.table["seq"]), (&json!("ack"), &json!(7), &json!(1)));
    assert_eq!(white.ask(&action)["code"], "stale");
    spectator.until(|table| table["seq"] == 1);
    assert_eq!((white.steps.len(), &spectator.steps), (1, &white.steps));
    for nonsense in ["", "[]", "{\"type\": 3}", "{\"type\": \"action\"}", &"[".repeat(5000)] {
        assert_eq!(white.ask(&nonsense)["code"], "malformed");
    }
    assert_eq!(white.ask(&json!({"type": "ping"}))["type"], "pong");
}

fn a_socket_resumes_across_a_takeback_with_only_what_it_missed(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let [white, brown] = made.white_and_brown();
    white.command(&json!({"type": "chat", "text": "seen"})).ok();
    white.play("d2-d5");
    let seen = brown.play("c8-c6")["event"].clone();
    brown.say("offer", "takeback").ok();
    white.say("accept", "takeback").ok();
    brown.play("e8-e6");
    let message = made.spectator.try_socket(&format!("?event={seen}")).unwrap().next().unwrap();
    assert_eq!((&message["from"], &message["steps"][0]["action"]), (&json!(1), &json!("e8-e6")));
    assert_eq!(message["messages"][0]["text"], "Brown took back Brown's c8-c6");
    assert_eq!(made.spectator.socket("?event=999").steps.len(), 2);
}

fn presence_follows_sockets_and_does_not_move_seq(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let mut white = made.seat("white").socket("");
    let others = (made.seat("brown").socket(""), made.spectator.socket(""));
    white.until(|table| table["seats"][1]["present"] == true && table["spectators"] == 1);
    drop(others);
    let table = white.until(|table| table["seats"][1]["present"] == false && table["spectators"] == 0);
    assert_eq!(table["seq"], 0);
    drop(site);
    assert_eq!(white.close_code(), 1001);
}

fn a_browser_switches_between_its_seats(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&duel());
    let mut socket = made.browser.socket("");
    assert_eq!(socket.ask(&json!({"type": "action", "seat": "red", "seq": 0, "action": "f3-f4"}))["type"], "ack");
    let drawn = |socket: &crate::support::Socket| socket.steps[0]["events"][1]["card"].is_string();
    assert!(socket.table["view"]["hand"].is_null() && !drawn(&socket));
    socket.ask(&json!({"type": "view", "seat": "white"}));
    assert!(socket.table["view"]["hand"].is_string() && drawn(&socket));
    assert_eq!(made.seat("red").socket("").ask(&json!({"type": "view", "seat": "white"}))["status"], 403);
    assert_eq!(made.spectator.with_token(&json!("wrong")).try_socket("").err(), Some(401));
}

fn a_waiting_request_is_answered_by_the_next_event(store: &Store) {
    let site = Site::start(store);
    let [white, brown] = site.make(&two_people()).white_and_brown();
    white.table();
    let seen = brown.table()["event"].take();
    let waiting = std::thread::spawn(move || brown.get(&format!("?wait={seen}")).ok());
    white.play("d2-d5");
    assert_eq!(waiting.join().unwrap()["to_act"], "brown");
}

#[test]
fn a_reader_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.slow_reader = Duration::from_millis(100));
    let made = site.make(&two_people());
    let mut slow = made.spectator.socket("");
    // Each answer carries its id back, which soon fills the line.
    let request = json!({"type": "view", "id": "a".repeat(15_000)});
    while slow.send(&request) {}
    eventually(|| site.metric("sockets") == 0);
    assert_eq!(site.metric("slow_readers_total"), 1);
    assert_eq!(made.seat("white").play("d2-d5")["seq"], 1);
}
