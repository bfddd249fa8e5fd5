//! Making tables and playing at them.

use parlour::{Reader, Replay};
use serde_json::{Value, json};

use crate::support::{Site, Store, barragoon, has, two_people};

on_each_store!(
    an_action_is_refused_unless_it_is_that_seats_legal_and_fresh,
    of_racing_actions_one_wins_and_the_others_are_told,
    a_joker_is_stale_only_if_its_own_seat_has_acted,
    a_browser_holds_several_seats_and_sees_one_at_a_time,
    a_record_opens_where_it_left_off_and_comes_back_the_same,
    names_and_chat_stay_text,
);

pub const JOKERS: &str = "red=e2,e3,f1,f2,f3,g2,g3 red-horseman=f1 red-hand=5799JX red-pile= \
    white=e9,e10,f9,f10,f11,g9,g10 white-horseman=f11 white-hand=2456JXX white-pile= discards= turn=red round=1 phase=duel";

pub fn duel() -> Value {
    json!({"game": "kings-duel", "position": JOKERS, "seats": {"red": "human", "white": "human"}})
}

fn an_action_is_refused_unless_it_is_that_seats_legal_and_fresh(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let [white, brown] = made.white_and_brown();
    let table = white.table();
    assert_eq!((&table["seq"], &table["to_act"], &table["result"]), (&json!(0), &json!("white"), &Value::Null));
    assert_eq!(table["legal"].as_array().unwrap().len(), 28);
    assert_eq!(brown.table()["legal"], json!([]));

    white.act(0, "d2-d6").refused_because(422, "3-tile");
    brown.act(0, "d2-d5").refused_because(422, "white");
    made.spectator.act(0, "d2-d5").refused(401);
    made.host.act(0, "d2-d5").refused(403);
    made.spectator.with_token(&json!("wrong")).get("").refused(401);
    white.get("?seat=brown").refused(403);
    assert_eq!(white.act(0, "D2D5").ok()["seq"], 1);
    let stale = white.act(0, "d2-d5").refused(409);
    assert_eq!((&stale["seq"], &stale["to_act"]), (&json!(1), &json!("brown")));
    assert_eq!(made.spectator.get("?from=0").ok()["steps"][0]["action"], "d2-d5");
    assert_eq!(made.spectator.get("/views/0").ok()["view"], table["view"]);
}

fn of_racing_actions_one_wins_and_the_others_are_told(store: &Store) {
    let site = Site::start(store);
    let white = &site.make(&two_people()).seat("white");
    let mut statuses = std::thread::scope(|scope| {
        let racers =
            ["d2-d5", "d2-d5", "d2-d4", "c2-c4"].map(|action| scope.spawn(move || white.act(0, action).status));
        racers.map(|racer| racer.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
    assert_eq!(white.table()["length"], 1);
}

fn a_joker_is_stale_only_if_its_own_seat_has_acted(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&duel());
    let (red, white) = (made.seat("red"), made.seat("white"));
    assert_eq!(white.table()["legal"], json!(["joker:white:red"]));
    assert_eq!(white.table()["host_knows_cards"], true);
    red.act(0, "joker:red:white").ok();
    white.act(0, "joker:white:red").ok();
    white.act(0, "joker:white:red").refused(409);
    red.act(1, "f3-f4").refused(409);
}

fn a_browser_holds_several_seats_and_sees_one_at_a_time(store: &Store) {
    let site = Site::start(store);
    let browser = site.make(&duel()).browser;
    let table = browser.table();
    assert_eq!((&table["mine"], &table["view"]["hand"]), (&json!(["red", "white"]), &Value::Null));
    assert_eq!(browser.get("?seat=white").ok()["view"]["hand"], "2456JXX");
    browser.act(0, "f3-f4").refused_because(403, "?seat=");
    browser.post("/actions?seat=red", &json!({"seq": 0, "action": "f3-f4"})).ok();
    browser.get("/record").refused(403);
    browser.post("/commands?seat=red", &json!({"type": "resign"})).ok();
    assert!(browser.get("/record").text().contains("red-hand=5799JX"));
}

fn a_record_opens_where_it_left_off_and_comes_back_the_same(store: &Store) {
    let site = Site::start(store);
    let text = "[Game \"barragoon\"]\r\n[White \"Zoë\"]\r\n\r\n1. d2d5 {bold} d8xd5\r\n";
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let games = site.visitor.send("POST", "/api/records", &utf16).ok();
    assert_eq!((&games[0]["length"], &games[0]["names"]["white"]), (&json!(2), &json!("Zoë")));
    site.visitor.send("POST", "/api/records", b"[Game \"barragoon\"]\nd2-d6").refused_because(422, "line 2");

    let white = site.make(&barragoon("human", "human", json!({"record": games[0]["record"]}))).seat("white");
    assert_eq!(white.play("@a1:x")["length"], 3);
    white.resign();
    let record = white.get("/record").text();
    assert!(record.contains("d2-d5 {bold}"));
    let reopened = site.make(&json!({"record": record})).spectator;
    assert_eq!(reopened.table()["status"], "Brown wins: White resigned");
    assert_eq!(reopened.get("/record").text(), record);
}

fn names_and_chat_stay_text(store: &Store) {
    let site = Site::start(store);
    let name = "\"]\n[Result \"x\"] <b>\u{1b}[2J\0";
    let made = site.make(&barragoon("human", "human", json!({"names": {"white": name}})));
    let white = made.seat("white");
    white.command(&json!({"type": "chat", "text": name})).ok();
    made.spectator.command(&json!({"type": "chat", "text": "hello"})).refused(401);
    let table = made.spectator.get("?from=0").ok();
    assert_eq!(table["messages"][0]["text"], "\"] [Result \"x\"] <b>\u{fffd}[2J\u{fffd}");
    assert_eq!(table["seq"], 0);
    let text = white.get("/record").text();
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(record.tag("White"), table["seats"][0]["name"].as_str());
    assert!(Replay::of(&record).is_ok());
}

#[test]
fn a_table_that_cannot_be_is_refused_by_name() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    for (table, status, words) in [
        (json!({"game": "baragon"}), 422, "did you mean barragoon"),
        (json!({"game": "barragoon", "options": {"setup": "wide"}}), 422, "closed or open"),
        (json!({"game": "barragoon", "seats": {"red": "human"}}), 422, "no seat \"red\""),
        (barragoon("human", "ugi:true", json!({})), 422, "no player \"ugi:true\""),
        (barragoon("human", "baseline:none", json!({})), 422, "no player"),
        (json!({"game": "barragoon", "position": "white=9z9"}), 422, "position"),
        (json!({"game": "barragoon", "clock": {"days": 99}}), 422, "30 days"),
        (json!({"game": "barragoon", "clock": {"hours": 1}}), 400, "a clock is"),
        (json!({"game": "barragoon", "names": {"white": "a".repeat(41)}}), 422, "40 characters"),
        (json!({"game": "barragoon", "clok": null}), 400, "clok"),
        (json!({}), 422, "which game"),
    ] {
        site.visitor.post("/api/tables", &table).refused_because(status, words);
    }
    site.visitor.get("/api/tables/AAAAAAAAAAAAAAAA").refused(404);
    site.visitor.get("/api/tables/%ff").refused(404);
    site.visitor.get("/api/tables").refused(405);
}

#[test]
fn the_games_are_listed_with_their_seats_and_options() {
    let store = Store::sqlite();
    let games = Site::start(&store).visitor.get("/api/games").ok();
    assert_eq!(games[0]["seats_by_players"]["6"].as_array().unwrap().len(), 6);
    assert!(has(&games[1]["seats"], "brown"));
    assert_eq!(games[1]["options"][0]["values"][1]["value"], "open");
}
