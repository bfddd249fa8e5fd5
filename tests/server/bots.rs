//! Bots at tables, and help for people.

use std::time::Duration;

use parlour::{Reader, Replay};
use serde_json::{Value, json};

use crate::playing::{JOKERS, duel};
use crate::support::{Site, Store, barragoon, eventually, has};

on_each_store!(bots_play_every_game_to_its_end_and_a_seed_repeats_it, a_table_of_bots_pauses_while_nobody_watches);

fn bots_play_every_game_to_its_end_and_a_seed_repeats_it(store: &Store) {
    let site = Site::start(store);
    for (game, option, seats) in [
        ("chinese-checkers", "max-rounds", ["red", "blue"]),
        ("barragoon", "quiet-turns", ["white", "brown"]),
        ("kings-duel", "max-rounds", ["red", "white"]),
    ] {
        let table = json!({"game": game, "options": {option: "4"}, "seed": 3, "seats": {seats[0]: "level:1", seats[1]: "random"}});
        let [first, second] = [(); 2].map(|()| {
            let spectator = site.make(&table).spectator;
            spectator.socket("").until(|table| table["state"] == "over");
            Reader::new(&spectator.get("/record").body[..]).next().unwrap().unwrap()
        });
        assert!(Replay::of(&first).unwrap().ending.outcome.is_some());
        assert_eq!(first.main, second.main);
    }
}

fn a_table_of_bots_pauses_while_nobody_watches(store: &Store) {
    let site = Site::with(store, |config| config.idle = Duration::from_millis(200));
    let made = site.make(&barragoon("random", "random", json!({})));
    eventually(|| site.metric("tables_in_memory") == 0);
    assert_eq!(site.metric("actions_total"), 0);
    made.spectator.socket("").until(|table| table["seq"] != 0);
}

#[test]
fn a_bot_is_charged_the_same_whatever_it_holds() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.bot_pace = Duration::from_millis(40));
    for hand in ["red-hand=", "red-hand=3579JQK"] {
        let position = JOKERS.replace("red-hand=5799JX", hand);
        let seats = json!({"red": "level:2", "white": "human"});
        let made =
            site.make(&json!({"game": "kings-duel", "position": position, "seats": seats, "clock": {"base": 600}}));
        let table = made.browser.until(|table| table["to_act"] == "white");
        assert_eq!(table["clock"]["remaining_ms"]["red"], 600_000 - 40 * table["length"].as_u64().unwrap());
    }
}

#[test]
fn a_takeback_drops_the_search_in_flight() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| {
        (config.bot_pace, config.idle) = (Duration::from_hours(1), Duration::from_millis(100));
    });
    let white = site.make(&barragoon("human", "level:1", json!({}))).browser;
    white.play("d2-d5");
    white.say("offer", "takeback").ok();
    // A table with a bot at work would stay in memory.
    eventually(|| site.metric("tables_in_memory") == 0);
    assert_eq!(white.table()["length"], 0);
}

#[test]
fn help_is_refused_among_other_people_unless_the_table_allows_it() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let ask = |caller: &crate::support::Caller| {
        [caller.post("/hint", &Value::Null), caller.get("/overlay"), caller.get("/preview?action=f3-f4")]
    };
    let strict = site.make(&duel());
    assert_eq!(ask(&strict.seat("red")).map(|reply| reply.status), [403; 3]);
    assert!(strict.browser.get("/overlay?seat=red").ok()["overlay"]["unseen"].is_object());

    let mut table = duel();
    table["hints"] = json!(true);
    let open = site.make(&table);
    assert_eq!(ask(&open.spectator).map(|reply| reply.status), [401; 3]);
    let [hint, ..] = ask(&open.seat("red")).map(|reply| reply.ok());
    assert!(has(&open.seat("red").table()["legal"], hint["action"].as_str().unwrap()));
}
