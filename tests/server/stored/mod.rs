//! What each release stored opens whole. `write.py` makes a release's folder, which is then never changed.

use std::fs;
use std::path::{Path, PathBuf};

use parlour::{Reader, Replay};
use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, eventually, parlour, two_people};

on_each_store!(
    each_releases_database_opens_whole_and_plays_on,
    each_releases_backup_restores_whole_and_plays_on,
    a_player_takes_over_the_games_that_each_release_stored
);

/// Fields that time or asking changes, and sentences, which may be worded better.
const UNPROMISED: [&str; 8] =
    ["remaining_ms", "claim_in_ms", "call_off_in_ms", "deviation", "present", "status", "warning", "event"];

fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server/stored")).unwrap();
    let folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

/// Later versions may add fields and powers, but must keep each that there was.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            let is_sentence = |key: &str| key == "text" && (fields.contains_key("type") || then["notice"] == true);
            for (key, then) in fields.iter().filter(|(key, _)| !UNPROMISED.contains(&key.as_str()) && !is_sentence(key))
            {
                assert_keeps(&now[key], then, &format!("{place}.{key}"));
            }
        }
        Value::Array(_) if place.split('.').next_back() == Some("can") => {
            assert!(includes(now, then), "{place}: {now}");
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            items.iter().enumerate().for_each(|(at, then)| assert_keeps(&now[at], then, &format!("{place}.{at}")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn check_tables(store: &Store, release: &Path) {
    let (site, mut records) = (Site::start(store), String::new());
    for line in fs::read_to_string(release.join("tables.jsonl")).unwrap().lines() {
        let kept: Value = serde_json::from_str(line).unwrap();
        let (spectator, seats) = (site.visitor.at_table(&kept["id"]), kept["seats"].as_array().unwrap());
        for seat in seats {
            let (now, then) = (spectator.with_token(&seat["token"]).get("?from=0").ok(), &seat["table"]);
            assert_keeps(&now, then, &kept["id"].to_string());
            for (name, left) in then["clock"]["remaining_ms"].as_object().into_iter().flatten() {
                let charged = left.as_i64().unwrap() - now["clock"]["remaining_ms"][name].as_i64().unwrap();
                assert!(charged.abs() < 600_000, "the time since the release was charged to {name}");
            }
        }
        let waited_for = seats.iter().find(|seat| seat["table"]["seat"] == seat["table"]["to_act"]);
        match (seats[0]["table"]["state"].as_str().unwrap(), waited_for) {
            ("waiting", _) => _ = spectator.post("/join", &json!({"invite": kept["invites"]["brown"]})).ok(),
            ("live", Some(seat)) => {
                spectator.with_token(&seat["token"]).play(seat["table"]["legal"][0].as_str().unwrap());
            }
            ("over", _) => records += &spectator.get("/record").text(),
            (state, _) => panic!("nobody can go on at a table that is {state}"),
        }
    }
    assert_eq!(games(&records), games(&fs::read_to_string(release.join("records.pgn")).unwrap()));
    // 0.1.0 had no players.
    if !release.ends_with("0.1.0") {
        check_club(&site, release);
    }
}

fn check_club(site: &Site, release: &Path) {
    let text = fs::read_to_string(release.join("club.jsonl")).unwrap();
    let told: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for kept in &told {
        let route = kept["route"].as_str().unwrap();
        assert_keeps(&site.visitor.with_token(&kept["token"]).get(route).ok(), &kept["reply"], route);
    }
    site.visitor.post("/api/sessions", &json!({"name": "Ben", "password": "correct horse"})).ok();
    let desk =
        Caller { path: told[0]["route"].as_str().unwrap().to_owned(), ..site.visitor.with_token(&told[0]["token"]) };
    for (round, board) in [(2, 1), (2, 2), (1, 2)] {
        desk.post("/results", &json!({"round": round, "board": board, "result": "white"})).ok();
    }
    assert_eq!(desk.post("/rounds", &json!({})).ok()["round"], 3);
}

/// Each game's actions, with their comments and variations, and where they lead.
fn games(text: &str) -> Vec<(String, String)> {
    let game = |record: parlour::Record| {
        let Replay { play, ending, .. } = Replay::of(&record).unwrap();
        assert_eq!(ending.outcome.map(|outcome| outcome.text(play.seats())).as_deref(), record.tag("Result"));
        (parlour::Record { tags: Vec::new(), main: record.main }.to_string(), play.position())
    };
    Reader::new(text.as_bytes()).map(|record| game(record.unwrap())).collect()
}

fn each_releases_database_opens_whole_and_plays_on(kind: &Store) {
    for release in releases() {
        let (store, dump) = (kind.another(), if kind.is_postgres() { "postgres.sql" } else { "sqlite.sql" });
        store.run(&fs::read_to_string(release.join(dump)).unwrap());
        check_tables(&store, &release);
    }
}

fn a_player_takes_over_the_games_that_each_release_stored(kind: &Store) {
    // No cookie was kept, so the digest of a new one takes the place of a stored one.
    let browser = Site::start(kind).make(&two_people()).browser.at_table(&Value::Null);
    let digest = kind.run("SELECT browser FROM holders").remove(0);
    for release in releases() {
        let dump =
            fs::read_to_string(release.join(if kind.is_postgres() { "postgres.sql" } else { "sqlite.sql" })).unwrap();
        let (sample, store) = (kind.another(), kind.another());
        sample.run(&dump);
        let old = sample
            .run(
                "SELECT browser FROM holders JOIN tables USING (table_id) WHERE to_act IS NULL AND summary LIKE '%max-rounds%' ORDER BY 1",
            )
            .remove(0);
        store.run(&dump.replace(&old, &digest));
        let exported = String::from_utf8(store.parlour(&["export"]).stdout).unwrap();
        assert!(!games(&exported).is_empty());

        let site = Site::start(&store);
        let browser = browser.via(site.visitor.address);
        browser.post("/api/players", &json!({"name": "Heir"})).ok();
        let link = browser.post("/api/account/links", &json!({})).ok();
        let phone = site.visitor.with_token(&site.visitor.post("/api/sessions", &link).ok()["token"]);
        let own = phone.ids("/api/my-games");
        eventually(|| phone.ids("/api/archive?player=Heir").first().is_some_and(|id| own.contains(id)));
    }
}

fn each_releases_backup_restores_whole_and_plays_on(kind: &Store) {
    for release in releases() {
        let store = kind.another();
        let restored = parlour(&store.url, &["restore"]).arg(release.join("backup.jsonl")).output().unwrap();
        assert!(restored.status.success(), "{restored:?}");
        check_tables(&store, &release);
    }
}

/// Whether `now` says all that `then` said, but for its prose. Lists may grow and change their order.
fn includes(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => fields.iter().all(|(key, then)| {
            let is_prose = then.is_string() && ["description", "summary", "version"].contains(&key.as_str());
            is_prose || includes(&now[key], then)
        }),
        Value::Array(items) => {
            items.iter().all(|then| now.as_array().into_iter().flatten().any(|now| includes(now, then)))
        }
        _ => now == then,
    }
}

#[test]
fn each_releases_routes_and_fields_are_still_described() {
    let store = Store::sqlite();
    let now = Site::start(&store).visitor.get("/api/openapi.json").ok();
    for release in releases() {
        let then: Value = serde_json::from_slice(&fs::read(release.join("openapi.json")).unwrap()).unwrap();
        for part in ["/paths", "/components/schemas"] {
            for (name, promised) in then.pointer(part).unwrap().as_object().unwrap() {
                assert!(includes(&now.pointer(part).unwrap()[name], promised), "{name} of {}", release.display());
            }
        }
    }
}
