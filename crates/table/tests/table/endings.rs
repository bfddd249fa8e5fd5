//! Who caused an ending, and each seat's place.

use parlour_table::Policy;
use serde_json::json;

use crate::room::{Room, assert_refused, browser, two};

#[test]
fn whoever_resigned_is_last_and_is_not_named_the_winner_when_the_stand_in_wins() {
    let request = json!({
        "game": "chinese-checkers",
        "options": {"players": "3", "max-rounds": "2"},
        "seats": {"red": "human", "green": "human", "purple": "human"},
        "names": {"red": "Ada"},
    });
    let play = |seed| {
        let mut room = Room::under(&request, Policy::default(), seed);
        room.say("red", "resign").unwrap();
        room.play(6);
        room
    };
    let room = (0..100).map(play).find(|room| room.public()["result"] == "red").unwrap();
    let table = room.public();
    assert_eq!(table["ending"]["places"]["red"], 3);
    assert!(table["status"].as_str().unwrap().ends_with("A bot finished as Red after Ada resigned"), "{table}");
    assert!(room.record().contains("[Red \"level:5 for Ada\"]"));
    assert_eq!(json!(room.table.outline().summary(String::new(), None, 0, None))["stand_ins"], json!(["red"]));

    let reopened = Room::new(&json!({"record": room.record(), "seats": request["seats"]})).public();
    assert_eq!((&reopened["ending"], &reopened["status"]), (&table["ending"], &table["status"]));
    assert_eq!(table["ending"]["by"], json!(["red"]));
}

#[test]
fn every_ending_says_who_caused_it() {
    let ending = |end: fn(&mut Room)| {
        let mut room = two(json!({"names": {"white": "Ada"}}));
        room.play(2);
        end(&mut room);
        let table = room.public();
        (
            format!("{} {}", table["ending"]["cause"], table["ending"]["by"]).replace('"', ""),
            room.table.status().to_string(),
        )
    };
    let resigned = ending(|room| room.say("brown", "resign").unwrap());
    assert_eq!(resigned, ("resignation [brown]".into(), "White wins: Brown resigned".into()));
    let drawn =
        ending(|room| ["white", "brown"].into_iter().for_each(|seat| room.deal(seat, "offer", "draw").unwrap()));
    assert_eq!(drawn, ("agreement [white,brown]".into(), "White and Brown draw by agreement".into()));
    let cancelled = ending(|room| room.say("host", "cancel").unwrap());
    assert_eq!(cancelled, ("cancelled []".into(), "The host cancelled the game, so there is no result".into()));
    let (by, status) = ending(|room| room.tell(&browser("host"), &json!({"type": "cancel"})).unwrap());
    assert!(by == "cancelled [white]" && status.starts_with("The host, Ada (White), cancelled"), "{status}");
}

#[test]
fn a_recorded_ending_with_no_result_is_written_as_it_was_read() {
    let room = two(json!({"record": "[Game \"barragoon\"] [Termination \"emergency\"] 1. d2-d5"}));
    assert!(room.record().ends_with("[Termination \"emergency\"] [Result \"*\"]  1. d2-d5 * "), "{}", room.record());
}

#[test]
fn a_game_ends_once() {
    let mut room = two(json!({}));
    room.say("white", "resign").unwrap();
    for (seat, command) in [("white", "resign"), ("brown", "resign"), ("brown", "cancel"), ("host", "cancel")] {
        assert_refused(room.say(seat, command), "the game is over");
    }
}

#[test]
fn notes_on_actions_that_are_taken_back_stay_in_the_record() {
    let mut room = two(json!({"record": "[Game \"barragoon\"]\n1. d2-d5 c8-c6 {hmm}"}));
    room.deal("brown", "offer", "takeback").unwrap();
    room.deal("white", "accept", "takeback").unwrap();
    room.act(&room.who("brown"), "e8-e6").unwrap();
    assert!(room.record().contains("1. d2-d5 e8-e6 (c8-c6 {hmm})"), "{}", room.record());
}
