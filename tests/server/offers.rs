//! Resigning, draws, takebacks, rematches and claims.

use std::time::Duration;

use serde_json::{Value, json};

use crate::playing::duel;
use crate::support::{Caller, Site, Store, barragoon, has, two_people};

on_each_store!(
    a_draw_needs_consent_and_playing_on_declines_it,
    a_takeback_needs_consent_and_returns_to_the_askers_decision,
    undo_is_at_once_against_a_bot_or_at_one_screen,
    no_takeback_crosses_a_random_card,
    a_rematch_rotates_the_seats_and_keeps_their_tokens,
    with_three_seats_a_bot_plays_on_for_one_who_resigns,
    an_absent_seat_can_be_claimed_against_but_not_a_present_one,
);

fn a_draw_needs_consent_and_playing_on_declines_it(store: &Store) {
    let site = Site::start(store);
    let [white, brown] = site.make(&two_people()).white_and_brown();
    assert_eq!(white.say("offer", "draw").ok()["seq"], 0);
    white.say("accept", "draw").refused(403);
    assert_eq!(white.play("d2-d5")["offers"], json!([{"kind": "draw", "by": "white", "waiting": ["brown"]}]));
    assert_eq!(brown.play("c8-c6")["offers"], json!([]));
    brown.say("accept", "draw").refused(422);
    brown.say("offer", "draw").ok();
    let table = white.say("accept", "draw").ok();
    assert_eq!((&table["result"], &table["seq"]), (&json!("draw white brown"), &json!(3)));
    white.act(3, "c2-c4").refused_because(422, "over");
    site.make(&barragoon("human", "level:1", json!({}))).browser.say("offer", "draw").refused(422);
}

fn a_takeback_needs_consent_and_returns_to_the_askers_decision(store: &Store) {
    let site = Site::start(store);
    let [white, brown] =
        site.make(&barragoon("human", "human", json!({"clock": {"base": 600, "increment": 30}}))).white_and_brown();
    let start = white.table();
    white.say("offer", "takeback").refused(422);
    white.play("d2-d5");
    brown.play("c8-c6");
    white.say("offer", "takeback").ok();
    assert_eq!(brown.say("decline", "takeback").ok()["length"], 2);
    white.say("offer", "takeback").refused_because(422, "after the next action");
    brown.say("offer", "takeback").ok();
    white.say("accept", "takeback").ok();
    brown.play("e8-e6");
    white.say("offer", "takeback").ok();
    let table = brown.say("accept", "takeback").ok();
    assert_eq!((&table["length"], &table["seq"], &table["view"]), (&json!(0), &json!(5), &start["view"]));
    assert_eq!(table["clock"]["remaining_ms"]["brown"], 600_000);
    white.act(0, "d2-d5").refused(409);
}

fn undo_is_at_once_against_a_bot_or_at_one_screen(store: &Store) {
    let site = Site::start(store);
    let alone = site.make(&barragoon("human", "level:1", json!({}))).browser;
    alone.play("c2-c3");
    alone.until(|table| table["length"] == 2);
    assert_eq!(alone.say("offer", "takeback").ok()["length"], 0);

    let shared = site.make(&two_people());
    shared.seat("white").play("d2-d5");
    assert_eq!(
        shared.browser.post("/commands?seat=white", &json!({"type": "offer", "kind": "takeback"})).ok()["length"],
        0
    );
}

fn no_takeback_crosses_a_random_card(store: &Store) {
    let site = Site::start(store);
    let red = site.make(&duel()).seat("red");
    assert!(!has(&red.play("f3-f4")["can"], "takeback"));
    red.say("offer", "takeback").refused_because(422, "card");
}

fn a_rematch_rotates_the_seats_and_keeps_their_tokens(store: &Store) {
    let site = Site::start(store);
    let made =
        site.make(&barragoon("human", "human", json!({"names": {"white": "Ada"}, "options": {"setup": "open"}})));
    let [white, brown] = made.white_and_brown();
    white.say("offer", "rematch").refused(422);
    white.resign();
    assert!(white.say("offer", "rematch").ok()["rematch"].is_null());
    let next = brown.say("offer", "rematch").ok()["rematch"].clone();
    let table = white.at_table(&next).table();
    assert_eq!((&table["seat"], &table["seats"][1]["name"]), (&json!("brown"), &json!("Ada")));
    assert_eq!((&table["state"], &table["options"]["setup"]), (&json!("live"), &json!("open")));
    white.say("offer", "rematch").refused(422);
}

fn with_three_seats_a_bot_plays_on_for_one_who_resigns(store: &Store) {
    let site = Site::start(store);
    let seats = site.visitor.get("/api/games").ok()[0]["seats_by_players"]["3"].clone();
    let players: serde_json::Map<_, _> =
        seats.as_array().unwrap().iter().map(|seat| (seat.as_str().unwrap().to_owned(), json!("human"))).collect();
    let red =
        site.make(&json!({"game": "chinese-checkers", "options": {"players": "3"}, "seats": players})).seat("red");
    let table = red.resign();
    assert_eq!((&table["state"], &table["seats"][0]["takeover"]), (&json!("live"), &json!("resignation")));
    red.until(|table| table["length"] == 1);
    red.command(&json!({"type": "resign"})).refused(403);
    assert!(red.get("/record").text().contains("{[%takeover red level:5 resignation]}"));
}

/// The seats of a public table at which each has acted, and White is waited for.
fn among_strangers(site: &Site) -> [Caller; 2] {
    let [white, brown] = site.make(&barragoon("human", "human", json!({"public": true}))).white_and_brown();
    white.play("d2-d5");
    brown.play("c8-c6");
    [white, brown]
}

fn claim(outcome: &str) -> Value {
    json!({"type": "claim", "outcome": outcome})
}

fn an_absent_seat_can_be_claimed_against_but_not_a_present_one(store: &Store) {
    let site = Site::with(store, |config| config.absence = Duration::from_millis(100));
    let [white, brown] = among_strangers(&site);
    let mut present = white.socket("");
    present.until(|table| table["seats"][0]["present"] == true);
    brown.command(&claim("win")).refused(422);
    drop(present);
    brown.until(|table| has(&table["can"], "claim"));
    assert_eq!(brown.command(&claim("win")).ok()["status"], "Brown wins: White left the game");
    assert_eq!(site.make(&json!({"record": brown.get("/record").text()})).spectator.table()["result"], "brown");

    let [white, brown] = among_strangers(&site);
    brown.until(|table| table["seats"][0]["claim_in_ms"] == 0);
    assert_eq!(brown.command(&claim("bot")).ok()["seats"][0]["takeover"], "abandoned");
    brown.until(|table| table["to_act"] == "brown");
    assert_eq!(white.table()["seats"][0]["player"], "human");
}

#[test]
fn a_program_that_polls_is_present_and_nobody_can_claim_before_the_absence_is_up() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let [white, brown] = among_strangers(&site);
    let seat = &brown.table()["seats"][0];
    assert_eq!((&seat["present"], &seat["claim_in_ms"]), (&json!(true), &Value::Null));
    drop(white.socket(""));
    brown.until(|table| table["seats"][0]["present"] == false);
    brown.command(&claim("win")).refused_because(422, "long enough");
    assert_eq!(white.table()["seats"][0]["present"], true);
}

#[test]
fn a_program_is_present_for_as_long_as_it_waits_for_news() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.absence = Duration::from_millis(1));
    let [white, brown] = among_strangers(&site);
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| white.get("?wait=20").ok());
        brown.until(|table| table["seats"][0]["present"] == true);
        std::thread::sleep(Duration::from_millis(600));
        brown.command(&claim("win")).refused(422);
        (0..20).for_each(|_| drop(brown.command(&json!({"type": "chat", "text": "news"})).ok()));
        assert_eq!(waiting.join().unwrap()["state"], "live");
    });
}
