//! Joining, leaving, links, and what the host may do.

use parlour_core::chance::seeded;
use parlour_core::words::english;
use parlour_table::{Asker, Digest, Join, NewTable, Policy};
use serde_json::{Value, json};

use crate::room::{Room, assert_refused, bearer, browser};

/// Kings' Duel, with the host in the first of so many `seats`.
fn cards(seats: usize, public: bool) -> Room {
    let options = json!({"players": seats.to_string()});
    Room::new(&json!({"game": "kings-duel", "options": options, "seats": {"red": "human"}, "public": public}))
}

fn first_action(room: &mut Room, asker: &Asker) {
    let legal = room.view(asker)["legal"].clone();
    let step = legal.as_array().unwrap().iter().find_map(|action| action.as_str().filter(|text| text.contains('-')));
    room.act(asker, step.unwrap()).unwrap();
}

#[test]
fn at_a_public_table_the_host_has_no_say_over_a_stranger() {
    let (mut room, host) = (cards(3, true), browser("host"));
    room.join("Bo", None).unwrap();
    assert_refused(room.invite(&host, "blue", true), "no say");
    room.join("Cy", None).unwrap();
    first_action(&mut room, &host);
    first_action(&mut room, &browser("Bo"));
    for asker in [&host, &room.who("host")] {
        assert_refused(room.invite(asker, "blue", true), "no say");
        assert_refused(room.tell(asker, &json!({"type": "cancel"})), "only before its first action");
    }
    assert_eq!(room.view(&host)["can"], room.view(&browser("Bo"))["can"]);
}

#[test]
fn a_seat_is_reissued_only_while_its_holder_is_away_and_everybody_learns_of_the_hand() {
    let (mut room, host) = (cards(2, false), browser("host"));
    room.join("Bo", Some(&room.made.invites["white"].clone())).unwrap();
    room.attend(&[1]);
    assert_refused(room.invite(&host, "white", true), "is at the table");
    assert_eq!(room.view(&host)["seats"][1]["reissuable"], Value::Null);
    room.attend(&[]);
    assert_eq!(room.view(&host)["seats"][1]["reissuable"], true);
    room.invite(&host, "white", true).unwrap();
    room.invite(&host, "white", true).unwrap();
    let told =
        "The host reissued the link of Bo (White): the old one no longer works, and others may now know that hand";
    assert_eq!(room.notices(), ["Bo (White) joined", told]);
    assert_eq!(room.public()["seats"][1]["hand_may_be_known"], true);
    room.say("red", "resign").unwrap();
    assert_eq!(room.record().matches("[%reissued white]").count(), 1);
}

#[test]
fn joining_twice_takes_one_seat() {
    for public in [false, true] {
        let mut room = cards(3, public);
        let invite = (!public).then(|| room.made.invites["blue"].clone());
        for token in [(); 2].map(|()| room.join("Bo", invite.as_ref()).unwrap()) {
            assert_eq!(room.view(&bearer(&token))["seat"], "blue");
        }
        assert_eq!((room.notices().len(), &room.view(&browser("Bo"))["mine"]), (1, &json!(["blue"])));
    }
}

#[test]
fn a_guest_with_no_cookie_may_ask_again_until_the_seat_is_used() {
    let mut room = cards(2, false);
    let invite = room.made.invites["white"].clone();
    let ask = |room: &mut Room, name: &str| {
        let join = Join { invite: Some(invite.clone()), name: Some(name.into()), ..Join::default() };
        room.join_as(&Asker::STRANGER, &format!("cookie {}", room.log.len()), &join)
    };
    let lost = ask(&mut room, "Bo").unwrap();
    assert_refused(ask(&mut room, "Eve"), "has been used");
    let token = ask(&mut room, "Bo").unwrap();
    assert_refused(room.table.admit(&bearer(&lost)), "not good");
    assert_eq!((room.notices().len(), &room.view(&bearer(&token))["seat"]), (1, &json!("white")));
    room.attend(&[1]);
    room.attend(&[]);
    assert_refused(ask(&mut room, "Bo"), "has been used");
}

#[test]
fn one_browser_cannot_take_a_second_seat_at_a_public_table_by_any_way() {
    let mut room = cards(3, true);
    room.join("Bo", None).unwrap();
    let wanted = Join { target: Some("white".into()), ..Join::default() };
    assert_refused(room.join_as(&browser("Bo"), "Bo", &wanted), "a seat here already");
    assert_refused(room.join("host", None), "a seat here already");
    assert_refused(room.join("host", Some(&room.made.invites["white"].clone())), "a seat here already");
    let link = room.link(&browser("Bo")).unwrap();
    assert_refused(room.open("host", &link), "a seat here already");
}

#[test]
fn a_guest_may_leave_before_the_start_and_takes_no_card_along() {
    let (mut room, leave) = (cards(3, true), json!({"type": "leave"}));
    let token = room.join("Bo", None).unwrap();
    let access = room.table.admit(&browser("Bo")).unwrap();
    let stranger = room.table.admit(&Asker::STRANGER).unwrap();
    assert_eq!(room.view(&browser("Bo"))["view"], room.public()["view"]);
    assert_eq!(
        json!(room.table.history(access, english(), 0, 0)),
        json!(room.table.history(stranger, english(), 0, 0))
    );
    assert_eq!(json!(room.table.past_view(access, english(), 0).unwrap())["view"], room.public()["view"]);
    assert_refused(room.tell(&browser("Bo"), &json!({"type": "cancel"})), "leave it instead");
    assert_refused(room.say("red", "leave"), "cancel it instead");

    room.tell(&browser("Bo"), &leave).unwrap();
    assert_refused(room.table.admit(&bearer(&token)), "not good");
    assert_eq!(
        (&room.public()["seats"][1]["player"], &room.public()["seats"][1]["name"]),
        (&json!("open"), &Value::Null)
    );
    room.join("Cy", None).unwrap();
    room.join("Bo", None).unwrap();
    assert!(room.view(&browser("Cy"))["view"]["hand"].is_string());
    assert_refused(room.tell(&browser("Cy"), &leave), "has started");
}

#[test]
fn a_link_opens_once_and_carries_the_powers_of_whoever_made_it() {
    let mut room = cards(2, false);
    let (hosts, seats) = (room.link(&browser("host")).unwrap(), room.link(&room.who("red")).unwrap());
    let token = room.open("phone", &hosts).unwrap();
    room.open("tablet", &seats).unwrap();
    let is_host = |asker: &Asker| room.view(asker)["host"] == true;
    assert_eq!([&browser("phone"), &bearer(&token), &browser("tablet")].map(is_host), [true, true, false]);
    let listed = room.table.outline().summary(String::new(), None, 0, browser("phone").proof.digest());
    assert_eq!(json!(listed)["host"], true);
    room.invite(&browser("phone"), "white", false).unwrap();

    assert_refused(room.open("snoop", &hosts), "has been opened");
    assert_refused(room.table.admit(&bearer(&hosts)), "not good");
    let again = room.open("phone", &hosts).unwrap();
    assert_eq!(room.view(&bearer(&again))["host"], true);
}

#[test]
fn revoking_ends_every_link_and_what_came_by_it_but_cannot_lock_the_owner_out() {
    let (mut room, revoke) = (cards(2, false), json!({"type": "revoke"}));
    assert_refused(room.say("red", "revoke"), "no link");
    let [opened, other, unopened] = [(); 3].map(|()| room.link(&browser("host")).unwrap());
    let token = room.open("phone", &opened).unwrap();
    room.open("tablet", &other).unwrap();
    room.tell(&browser("tablet"), &revoke).unwrap();
    assert_refused(room.open("snoop", &unopened), "revoked");
    assert_refused(room.open("phone", &opened), "revoked");
    assert_refused(room.table.admit(&bearer(&token)), "revoked");
    assert_eq!(
        (&room.view(&browser("phone"))["mine"], &room.view(&browser("phone"))["host"]),
        (&json!([]), &json!(false))
    );
    for asker in [browser("tablet"), browser("host"), room.who("red")] {
        assert_eq!(room.view(&asker)["seat"], "red");
    }
}

#[test]
fn a_rematch_warns_of_a_reissued_hand_and_has_no_unopened_link() {
    for is_reissued_after_the_end in [false, true] {
        let (mut room, host) = (cards(2, false), browser("host"));
        room.join("Bo", Some(&room.made.invites["white"].clone())).unwrap();
        if is_reissued_after_the_end {
            room.say("red", "resign").unwrap();
        }
        let invite = room.invite(&host, "white", true).unwrap();
        room.join("Bo", Some(&invite)).unwrap();
        if !is_reissued_after_the_end {
            room.say("red", "resign").unwrap();
        }
        let link = room.link(&host).unwrap();
        room.deal("red", "offer", "rematch").unwrap();
        room.tell(&browser("Bo"), &json!({"type": "accept", "kind": "rematch"})).unwrap();

        let mut room = room.rematch();
        assert_eq!([0, 1].map(|seat| room.public()["seats"][seat]["hand_may_be_known"] == true), [true, false]);
        assert_refused(room.open("snoop", &link), "has been opened");
        room.say("red", "resign").unwrap();
        assert_eq!(room.record().matches("[%reissued red]").count(), 1);
    }
}

#[test]
fn a_table_for_strangers_is_not_made_with_two_seats_at_one_screen() {
    let seats = json!({"red": "human", "blue": "human"});
    let request = json!({"game": "kings-duel", "options": {"players": "3"}, "seats": seats, "public": true});
    let asked: NewTable = serde_json::from_value(request).unwrap();
    assert_refused(asked.make(Digest::of("host"), &Policy::default(), &mut seeded(1), &mut seeded(2)), "one seat");
}

#[test]
fn strangers_who_come_and_go_use_up_nothing_of_the_hosts() {
    let mut room = cards(3, true);
    room.policy.log.other = 3;
    for _ in 0..3 {
        room.join("Eve", None).unwrap();
        room.tell(&browser("Eve"), &json!({"type": "leave"})).unwrap();
    }
    assert_refused(room.join("Eve", None), "ask the host for an invite");
    let invite = room.invite(&browser("host"), "blue", false).unwrap();
    room.join("Bo", Some(&invite)).unwrap();
}
