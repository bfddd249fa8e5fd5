//! Nobody loses a game that they never began.

use std::time::Duration;

use parlour_table::{Table, Uptime};
use serde_json::{Value, json};

use crate::room::{DAY, MINUTE, Room, assert_refused, browser, three, two};

fn blitz() -> Value {
    json!({"clock": {"base": 60, "increment": 0}, "names": {"brown": "Bo"}})
}

#[test]
fn no_clock_runs_for_a_seat_before_its_first_action() {
    let mut room = two(blitz());
    for _ in 0..2 {
        room.wait(Duration::from_secs(100));
        assert_eq!(room.public()["clock"]["running"], Value::Null);
        room.play(1);
    }
    room.wait(Duration::from_secs(10));
    let clock = &room.public()["clock"];
    assert_eq!(
        (&clock["running"], &clock["remaining_ms"]),
        (&json!("white"), &json!({"white": 50_000, "brown": 60_000}))
    );
    room.wait(MINUTE);
    assert_eq!(room.public()["ending"], json!({"cause": "time", "by": ["white"], "places": {"white": 2, "brown": 1}}));
}

#[test]
fn a_first_action_that_does_not_come_calls_the_game_off() {
    for terms in [blitz(), json!({"public": true, "names": {"brown": "Bo"}})] {
        let mut room = two(terms);
        room.wait(MINUTE);
        room.play(1);
        room.wait(MINUTE);
        assert_eq!(room.public()["seats"][1]["call_off_in_ms"], 60_000);
        room.attend(&[1]);
        room.wait(MINUTE);
        let table = room.public();
        assert_eq!((&table["result"], &table["ending"]["by"]), (&json!("*"), &json!(["brown"])));
        assert_eq!(table["status"], "Bo (Brown) did not begin in time, so there is no result");
        assert!(room.record().contains("{[%ended no-show brown]}"));
    }
}

#[test]
fn the_grace_starts_when_the_guest_arrives_and_again_in_a_rematch() {
    let mut room = two(json!({"public": true, "clock": {"base": 60}, "seats": {"white": "human"}}));
    room.wait(DAY);
    room.join("Bo", None).unwrap();
    assert_eq!(room.public()["seats"][0]["call_off_in_ms"], 120_000);
    room.say("white", "resign").unwrap();
    room.deal("white", "offer", "rematch").unwrap();
    room.wait(DAY);
    room.tell(&browser("Bo"), &json!({"type": "accept", "kind": "rematch"})).unwrap();
    let mut room = room.rematch();
    room.act(&browser("Bo"), "d2-d5").unwrap();
    room.wait(2 * MINUTE);
    assert_eq!((&room.public()["result"], &room.public()["ending"]["cause"]), (&json!("*"), &json!("no-show")));
}

#[test]
fn under_a_day_clock_the_first_action_has_its_days() {
    let mut room = two(json!({"clock": {"days": 2}, "public": true}));
    room.wait(DAY);
    assert_refused(room.claim("brown", "win"), "nobody is waited for");
    room.wait(DAY);
    assert_eq!(room.public()["ending"]["cause"], "no-show");
}

#[test]
fn a_seat_may_call_the_game_off_until_its_own_first_action() {
    let mut room = three(json!({"public": true}));
    room.play(1);
    assert_refused(room.say("red", "cancel"), "only before its first action");
    room.deal("red", "offer", "takeback").unwrap();
    room.deal("green", "accept", "takeback").unwrap();
    room.deal("purple", "accept", "takeback").unwrap();
    assert_refused(room.say("red", "cancel"), "only before its first action");
    room.say("purple", "cancel").unwrap();
    let places = json!({"red": 1, "green": 1, "purple": 1});
    assert_eq!(room.public()["ending"], json!({"cause": "called-off", "by": ["purple"], "places": places}));
}

/// The table that 0.1.0 would have logged.
fn as_released(mut room: Room) -> Room {
    room.log =
        room.log.iter().map(|entry| entry.replace(",\"first\":true", "").replace(",\"grace_ms\":120000", "")).collect();
    Room { table: Table::from_log(room.made.id, &room.log).unwrap(), ..room }
}

#[test]
fn a_table_from_before_the_grace_keeps_its_times_and_costs_nobody_a_game_unseen() {
    let mut room = two(json!({"clock": {"base": 60}, "public": true}));
    room.now.up = Uptime(20_000);
    room.play(1);
    let mut room = as_released(room);
    room.wait(MINUTE / 2);
    assert_eq!(room.public()["clock"]["remaining_ms"], json!({"white": 40_000, "brown": 60_000}));
    room.wait(MINUTE / 2);
    assert_eq!((&room.public()["result"], &room.public()["ending"]["cause"]), (&json!("*"), &json!("no-show")));
}
