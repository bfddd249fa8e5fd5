//! A log is bounded, and a game at a full one still ends.

use parlour_table::{Attendance, Ground, LogLimits, Policy, Table};
use serde_json::json;

use crate::room::{DAY, Room, assert_refused, two};

fn cramped() -> Room {
    let policy = Policy { log: LogLimits { actions: 6, presence: 8, other: 3 }, ..Policy::default() };
    Room::under(&json!({"game": "barragoon", "public": true, "seats": {"white": "human", "brown": "human"}}), policy, 1)
}

#[test]
fn one_seat_can_use_up_only_its_own_part_and_may_still_play_and_resign() {
    let (mut room, chat) = (cramped(), json!({"type": "chat", "text": "hello"}));
    let white = room.who("white");
    (0..3).for_each(|_| drop(room.link(&white).unwrap()));
    assert_eq!(room.link(&white).err().unwrap().ground, Ground::Full);
    assert_refused(room.tell(&white, &chat), "at most 3");
    assert_refused(room.deal("white", "offer", "draw"), "at most 3");
    room.tell(&room.who("brown"), &chat).unwrap();
    room.say("white", "revoke").unwrap();
    room.play(1);
    room.say("white", "resign").unwrap();
}

#[test]
fn spectators_cannot_crowd_the_seats_out_and_a_full_log_calls_nobody_absent() {
    let mut room = cramped();
    room.play(2);
    for spectators in 1..100 {
        if let Some(fact) = room.table.report(0, Attendance { spectators, ..Attendance::default() }, &room.policy) {
            room.append(fact);
        }
    }
    room.attend(&[0]);
    assert_eq!(room.public()["seats"][0]["present"], true);
    (0..100).for_each(|turn| room.attend(if turn % 2 == 0 { &[1] } else { &[] }));
    assert_eq!(room.log.len(), 1 + 2 + 8);
    room.wait(DAY);
    assert_refused(room.claim("brown", "win"), "nobody is waited for");
}

#[test]
fn a_game_that_goes_past_the_limit_of_actions_is_called_off() {
    let mut room = cramped();
    room.play(6);
    assert_eq!((&room.public()["result"], &room.public()["ending"]["cause"]), (&json!("*"), &json!("limit")));
    assert!(room.record().contains("{[%ended limit]}"));
}

#[test]
fn a_log_dated_outside_the_calendar_still_gives_its_record() {
    let room = two(json!({}));
    for (wall, date) in [(i64::MIN, "1970.01.01"), (i64::MAX, "9999.12.31")] {
        let log = vec![room.log[0].replace("\"wall\":0", &format!("\"wall\":{wall}"))];
        let record = Table::from_log(room.made.id, &log).unwrap().record().unwrap();
        assert_eq!(record.tag("Date"), Some(date));
    }
}
