//! Leaving, going on without somebody, and coming back.

use std::time::Duration;

use parlour_core::Seat;
use serde_json::{Value, json};

use crate::room::{DAY, MINUTE, Room, assert_refused, three, two, with};

fn player(room: &Room, seat: usize) -> Value {
    room.public()["seats"][seat]["player"].clone()
}

#[test]
fn between_invited_people_an_untimed_game_has_no_deadline() {
    for played in [0, 2] {
        let mut room = two(json!({}));
        room.play(played);
        room.wait(365 * DAY);
        for outcome in ["win", "bot"] {
            assert_refused(room.claim("brown", outcome), "no deadline");
        }
        assert_eq!(
            (&room.public()["state"], &room.public()["seats"][0]["claim_in_ms"]),
            (&json!("live"), &Value::Null)
        );
    }
}

#[test]
fn at_a_public_table_a_claim_is_recorded_as_leaving() {
    let mut room = two(json!({"public": true}));
    room.attend(&[0, 1]);
    room.play(2);
    room.wait(DAY);
    assert_refused(room.claim("brown", "win"), "nobody is waited for");
    room.attend(&[1]);
    room.wait(4 * MINUTE);
    assert_refused(room.claim("brown", "win"), "long enough");
    room.wait(MINUTE);
    room.claim("brown", "win").unwrap();
    let table = room.public();
    assert_eq!(
        (&table["status"], &table["termination"]),
        (&json!("Brown wins: White left the game"), &json!("abandoned"))
    );
    assert!(room.record().contains("[Termination \"abandoned\"] [Result \"brown\"]"));
    let reopened = Room::new(&json!({"record": room.table.record().unwrap().to_string()}));
    assert_eq!(reopened.public()["ending"], table["ending"]);
}

#[test]
fn the_others_go_on_under_any_clock_and_the_leaver_takes_the_seat_back_by_arriving() {
    for clock in [Value::Null, json!({"days": 3}), json!({"base": 3600})] {
        let mut room = three(json!({"clock": clock, "names": {"red": "Ada", "green": "Bo"}}));
        room.play(3);
        room.wait(5 * MINUTE);
        assert_refused(room.claim("green", "win"), "seat a bot");
        room.claim("green", "bot").unwrap();
        assert_eq!(player(&room, 0), "level:5");
        room.play(3);
        let turn = room.table.bot_turn().unwrap();
        let thought = room.table.bot_requests(turn, room.now.up, &mut room.rng)[0].sight.legal().remove(0);
        room.attend(&[0]);
        assert_eq!((player(&room, 0), &room.public()["seats"][0]["takeover"]), (json!("human"), &Value::Null));
        assert_refused(room.table.bot_action(turn, (Seat::new(0), &thought), Duration::ZERO, &mut room.rng), "is back");
        room.play(1);
        let told = ["Bo (Green) let a bot play for Ada (Red) until they are back", "Ada (Red) is back, and plays on"];
        assert_eq!(room.notices(), told);
        let record = room.record();
        assert!(
            record.contains("{[%takeover red level:5 abandoned]}") && record.contains("{[%return red]}"),
            "{record}"
        );
    }
}

#[test]
fn strangers_under_a_day_clock_wait_a_day() {
    let mut room = three(json!({"clock": {"days": 3}, "public": true}));
    room.play(3);
    room.wait(DAY / 2);
    assert_refused(room.claim("green", "bot"), "long enough");
    room.wait(DAY / 2);
    room.claim("green", "bot").unwrap();
}

#[test]
fn whoever_ran_out_of_time_comes_back_with_a_little_once_the_bot_has_played() {
    let mut room = three(json!({"clock": {"base": 300}}));
    room.attend(&[0]);
    room.play(3);
    room.wait(5 * MINUTE);
    assert_refused(room.say("red", "return"), "plays this action first");
    room.play(1);
    assert_eq!(player(&room, 0), "level:5", "a page that was left open is no return");
    room.say("red", "return").unwrap();
    assert_eq!((player(&room, 0), &room.public()["clock"]["remaining_ms"]["red"]), (json!("human"), &json!(30_000)));
}

#[test]
fn whoever_resigned_does_not_come_back() {
    let mut room = three(json!({}));
    room.say("red", "resign").unwrap();
    room.attend(&[0]);
    assert_refused(room.say("red", "return"), "you resigned");
    assert_eq!(player(&room, 0), "level:5");
}

#[test]
fn a_stand_in_gives_the_one_who_stays_no_hints_and_no_undoing_of_the_others_play() {
    let mut room = two(json!({"public": true}));
    room.play(2);
    room.wait(5 * MINUTE);
    room.claim("brown", "bot").unwrap();
    assert!(!room.can(&room.who("brown"), "hint"));
    assert_refused(room.deal("brown", "offer", "takeback"), "who is away");
}

/// The rematch of a game in which Green, who is away, was replaced after one action. Green's seat is now Red.
fn rematch_without_green(more: Value, replace: fn(&mut Room)) -> Room {
    let mut room = three(with(json!({"names": {"green": "Bo"}}), more));
    room.play(4);
    replace(&mut room);
    room.play(14);
    room.deal("red", "offer", "rematch").unwrap();
    assert_eq!(room.public()["offers"][0]["waiting"], json!(["purple"]));
    room.deal("purple", "accept", "rematch").unwrap();
    room.rematch()
}

fn claim_the_seat(room: &mut Room) {
    room.wait(5 * MINUTE);
    room.claim("red", "bot").unwrap();
}

#[test]
fn a_rematch_does_not_wait_for_somebody_who_was_replaced_and_keeps_their_seat() {
    let mut room = rematch_without_green(json!({}), claim_the_seat);
    assert_eq!([0, 1, 2].map(|seat| player(&room, seat)), ["level:5", "human", "human"]);
    room.play(1);
    room.attend(&[0]);
    assert_eq!((&room.view(&room.who("green"))["seat"], player(&room, 0)), (&json!("red"), json!("human")));
}

#[test]
fn a_stand_ins_action_starts_nobodys_clock() {
    let mut room = rematch_without_green(json!({"clock": {"base": 600}}), claim_the_seat);
    room.play(3);
    room.attend(&[0]);
    room.wait(MINUTE);
    assert_eq!((player(&room, 0), &room.public()["clock"]["running"]), (json!("human"), &Value::Null));
    room.wait(MINUTE);
    let table = room.public();
    assert_eq!((&table["state"], &table["seats"][0]["takeover"]), (&json!("live"), &json!("abandoned")));
    assert_eq!(table["clock"]["remaining_ms"]["red"], 600_000);
}

#[test]
fn somebody_who_resigned_and_left_or_never_came_is_not_entered_in_another_game() {
    let resigned = rematch_without_green(json!({}), |room| room.say("green", "resign").unwrap());
    let mut absent = rematch_without_green(json!({}), claim_the_seat);
    absent.play(18);
    absent.deal("red", "offer", "rematch").unwrap();
    absent.deal("purple", "accept", "rematch").unwrap();
    for (room, place) in [(resigned, 0), (absent.rematch(), 2)] {
        let seat = &room.public()["seats"][place];
        assert_eq!(
            [&seat["player"], &seat["name"], &seat["takeover"]],
            [&json!("level:5"), &Value::Null, &Value::Null]
        );
        assert_refused(room.table.admit(&room.who("green")), "not good");
    }
}

#[test]
fn a_rematch_can_start_without_those_who_left_after_the_game() {
    let mut room = three(json!({}));
    room.play(18);
    room.attend(&[0, 1]);
    room.deal("red", "offer", "rematch").unwrap();
    room.wait(5 * MINUTE);
    assert_refused(room.claim("red", "bot"), "nobody is waited for");
    room.deal("green", "accept", "rematch").unwrap();
    room.wait(5 * MINUTE);
    room.claim("red", "bot").unwrap();
    let room = room.rematch();
    assert_eq!([0, 1, 2].map(|seat| player(&room, seat)), ["human", "level:5", "human"]);
}
