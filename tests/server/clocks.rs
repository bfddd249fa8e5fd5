//! Clocks, downtime and what happens with nobody asking.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, barragoon, eventually, two_people};

on_each_store!(
    the_increment_comes_once_a_turn_to_the_seat_whose_turn_it_was,
    a_flag_falls_even_at_a_table_that_has_left_memory,
    a_game_that_nobody_begins_is_called_off_even_at_a_table_that_has_left_memory,
    downtime_is_charged_to_nobody,
    a_clock_runs_on_after_the_date_is_set_back,
    idle_tables_leave_memory_and_unjoined_ones_expire,
);

/// Each seat's time, in hours begun.
fn hours(table: &Value) -> [u64; 2] {
    ["white", "brown"].map(|seat| table["clock"]["remaining_ms"][seat].as_u64().unwrap().div_ceil(3_600_000))
}

fn hourly() -> Value {
    barragoon("human", "human", json!({"clock": {"base": 3600, "increment": 3600}}))
}

fn the_increment_comes_once_a_turn_to_the_seat_whose_turn_it_was(store: &Store) {
    let site = Site::start(store);
    let [white, brown] = site.make(&hourly()).white_and_brown();
    assert_eq!(hours(&white.play("d2-d5")), [2, 1]);
    let captured = brown.play("d8xd5");
    assert_eq!((hours(&captured), &captured["clock"]["running"]), ([2, 1], &json!("white")));
    assert_eq!(hours(&white.play("@a1:x")), [2, 1]);
    assert_eq!(hours(&brown.play("@a9:x")), [2, 2]);
    assert!(white.get("/record").text().contains("[TimeControl \"3600+3600\"]"));
}

fn a_flag_falls_even_at_a_table_that_has_left_memory(store: &Store) {
    let site = Site::with(store, |config| config.idle = Duration::from_millis(50));
    let made = site.make(&barragoon("human", "human", json!({"clock": {"base": 1, "increment": 0}})));
    let [white, brown] = made.white_and_brown();
    white.play("d2-d5");
    brown.play("c8-c6");
    eventually(|| made.browser.at_table(&Value::Null).get("/api/my-games").ok()[0]["result"] == "brown");
    assert_eq!(white.act(2, "c2-c3").refused(409)["termination"], "time");
}

fn a_game_that_nobody_begins_is_called_off_even_at_a_table_that_has_left_memory(store: &Store) {
    let site = Site::with(store, |config| {
        (config.idle, config.grace) = (Duration::from_millis(50), Duration::from_millis(1500));
    });
    let made = site.make(&barragoon("human", "human", json!({"clock": {"base": 1, "increment": 0}})));
    eventually(|| made.browser.at_table(&Value::Null).get("/api/my-games").ok()[0]["result"] == "*");
    assert_eq!(made.spectator.table()["ending"]["cause"], "no-show");
}

/// A caller at a table where White's clock has begun to run, on a server that has stopped since.
fn under_way(store: &Store) -> Caller {
    let site = Site::start(store);
    let [white, brown] = site.make(&hourly()).white_and_brown();
    white.play("d2-d5");
    brown.play("c8-c6");
    white
}

fn a_clock_runs_on_after_the_date_is_set_back(store: &Store) {
    let white = under_way(store);
    // Moves all that is stored a day into the future.
    let day = 86_400_000;
    store.run(&format!("UPDATE heartbeat SET beat = beat + {day}, due = due + {day}, downtime = downtime + {day}"));
    let site = Site::start(store);
    white.via(site.visitor.address).until(|table| table["clock"]["remaining_ms"]["white"].as_u64() < Some(7_199_900));
}

fn downtime_is_charged_to_nobody(store: &Store) {
    let white = under_way(store);
    // Moves all that is stored a day into the past, as if the server had been off since.
    let day = 86_400_000;
    store.run(&format!("UPDATE heartbeat SET beat = beat - {day}, due = due - {day}, downtime = downtime - {day}"));
    let site = Site::start(store);
    let table = white.via(site.visitor.address).table();
    assert_eq!((hours(&table), &table["state"]), ([2, 2], &json!("live")));
}

fn idle_tables_leave_memory_and_unjoined_ones_expire(store: &Store) {
    let site = Site::with(store, |config| {
        (config.idle, config.expiry) = (Duration::from_millis(50), Duration::from_millis(300));
    });
    let (live, waiting) = (site.make(&two_people()), site.make(&barragoon("human", "open", json!({}))));
    eventually(|| store.run("SELECT table_id FROM entries") == [live.json["id"].as_str().unwrap()]);
    eventually(|| site.metric("tables_in_memory") == 0);
    waiting.spectator.get("").refused(404);
    assert_eq!(live.seat("white").play("d2-d5")["seq"], 1);
}
