//! What a table tells its players, so that no button or tap is refused without a reason.

use serde_json::json;

use crate::room::{Room, assert_refused, browser, three, two};

/// Kings' Duel between Red, a person, and two bots, with Blue to act.
fn cards(red: &str, blue: &str) -> Room {
    let side = |(seat, knights)| format!("{seat}={knights} {seat}-horseman= {seat}-hand= {seat}-pile= ");
    let sides = [("red", red), ("blue", blue), ("white", "f11")].map(side).concat();
    let position = format!("{sides}discards= turn=blue round=1 phase=duel");
    let seats = json!({"red": "human", "blue": "random", "white": "random"});
    Room::new(&json!({"game": "kings-duel", "options": {"players": "3"}, "seats": seats, "position": position}))
}

fn objection(room: &Room, seat: &str, action: &str) -> Option<String> {
    room.table.objection(room.table.admit(&room.who(seat)).unwrap(), action).map(|reason| reason.to_string())
}

#[test]
fn an_objection_is_the_rule_that_forbids_an_action_and_changes_nothing() {
    let room = two(json!({}));
    assert_eq!(objection(&room, "white", "d2-d5"), None);
    assert_eq!(objection(&room, "brown", "d8-d5").unwrap(), "the game is waiting for white");
    assert!(objection(&three(json!({})), "red", "a1-i5").unwrap().contains("no chain of jumps"));
    assert_eq!(room.table.seq(), 0);
}

#[test]
fn undo_is_offered_at_a_shared_screen_only_to_the_seat_that_can_have_it() {
    let may = |room: &Room| [0, 1].map(|seat| room.view(&browser("host"))["seats"][seat]["may_take_back"] == true);
    let mut room = two(json!({}));
    assert_eq!(may(&room), [false, false]);
    room.play(1);
    assert_eq!(may(&room), [true, false]);

    let mut room = Room::new(&json!({"game": "kings-duel", "seats": {"red": "human", "white": "human"}}));
    while room.public()["to_act"] == "red" {
        room.play(1);
    }
    assert_eq!(may(&room), [false, false], "a card has been drawn");
}

#[test]
fn the_bots_may_be_hurried_once_every_person_is_out() {
    let mut playing = cards("f1", "a6");
    assert_refused(playing.say("red", "skip"), "still playing");

    let mut room = cards("", "a6,f1");
    assert!(room.can(&room.who("red"), "skip"));
    assert_refused(room.tell(&browser("snoop"), &json!({"type": "skip"})), "seat");
    room.say("red", "skip").unwrap();
    assert_eq!(room.public()["hurried"], true);
    assert_refused(room.say("red", "skip"), "already");
}
