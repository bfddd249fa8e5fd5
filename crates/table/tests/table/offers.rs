//! Offers say what they ask, and do not pester.

use serde_json::json;

use crate::room::{Room, assert_refused, two};

#[test]
fn a_declined_offer_may_come_again_only_after_another_action() {
    for kind in ["draw", "takeback"] {
        let mut room = two(json!({}));
        room.play(2);
        room.deal("white", "offer", kind).unwrap();
        room.deal("brown", "decline", kind).unwrap();
        assert_refused(room.deal("white", "offer", kind), "after the next action");
        assert!(!room.can(&room.who("white"), kind) && room.can(&room.who("brown"), kind));
        room.play(1);
        room.deal("white", "offer", kind).unwrap();
    }
}

#[test]
fn after_a_declined_rematch_it_is_for_the_other_to_ask() {
    let mut room = two(json!({}));
    room.say("white", "resign").unwrap();
    room.deal("white", "offer", "rematch").unwrap();
    room.deal("brown", "decline", "rematch").unwrap();
    assert_refused(room.deal("white", "offer", "rematch"), "for the others to ask");
    room.deal("brown", "offer", "rematch").unwrap();
    room.deal("white", "offer", "rematch").unwrap();
    assert!(room.sequel.is_some());
}

#[test]
fn a_withdrawal_is_told_as_one_and_is_no_way_round_the_wait() {
    let mut room = two(json!({}));
    for _ in 0..2 {
        room.deal("white", "offer", "draw").unwrap();
        room.deal("white", "decline", "draw").unwrap();
    }
    assert_refused(room.deal("white", "offer", "draw"), "after the next action");
    room.deal("brown", "offer", "draw").unwrap();
    room.deal("white", "decline", "draw").unwrap();
    assert_eq!(room.notices()[1..], ["White withdrew the offer of a draw", "White said no to the offer of a draw"]);
}

#[test]
fn a_takeback_says_all_that_will_go_and_all_that_went() {
    let mut room = two(json!({}));
    room.act(&room.who("white"), "d2-d5").unwrap();
    room.act(&room.who("brown"), "c8-c6").unwrap();
    room.deal("white", "offer", "takeback").unwrap();
    let removes = &room.view(&room.who("brown"))["offers"][0]["removes"];
    assert_eq!([&removes[0]["action"], &removes[1]["action"], &removes[1]["seat"]], ["d2-d5", "c8-c6", "brown"]);
    room.deal("brown", "accept", "takeback").unwrap();
    assert_eq!(room.notices(), ["White took back White's d2-d5 and Brown's c8-c6"]);
}

#[test]
fn a_takeback_does_not_turn_a_card_over() {
    let position = "red=f1,f6 red-horseman=f1 red-hand=2K red-pile= white=f7,f11 white-horseman=f11 white-hand=9 \
        white-pile= discards= turn=red round=5 phase=duel";
    let seats = json!({"red": "human", "white": "human"});
    let mut room = Room::new(&json!({"game": "kings-duel", "position": position, "seats": seats}));
    room.act(&room.who("red"), "f6xf7:K").unwrap();
    room.deal("red", "offer", "takeback").unwrap();
    let removed = |seat| room.view(&room.who(seat))["offers"][0]["removes"][0]["action"].clone();
    assert_eq!([removed("red"), removed("white")], ["f6xf7:K", "f6xf7:?"]);
    room.deal("white", "accept", "takeback").unwrap();
    assert_eq!(room.notices()[1], "Red took back Red's f6xf7:?");
}
