//! Backups, of databases and to places that are not as they should be.

use std::fs;

use serde_json::json;

use crate::support::{Made, Process, Site, Store, eventually, fails_because, succeeds, two_people};

on_each_store!(
    a_backup_named_gz_is_packed_private_and_checked_when_restored,
    damaged_tables_are_named_and_cost_no_others,
    a_backup_neither_makes_nor_migrates_a_database,
    a_restore_replaces_a_database_only_when_told_to_and_keeps_what_it_held,
);

/// Tables with one action each, at a server that has stopped.
fn play<const N: usize>(store: &Store) -> [Made; N] {
    let site = Site::with(store, |config| config.backups = 0);
    let made = [(); N].map(|()| site.make(&two_people()));
    for made in &made {
        made.seat("white").play("d2-d5");
    }
    made
}

fn id(made: &Made) -> &str {
    made.json["id"].as_str().unwrap()
}

fn statuses<const N: usize>(store: &Store, made: [&Made; N]) -> [u16; N] {
    let site = Site::with(store, |config| config.backups = 0);
    made.map(|made| made.spectator.via(site.visitor.address).get("").status)
}

fn path(store: &Store, name: &str) -> String {
    store.path(name).display().to_string()
}

fn a_backup_named_gz_is_packed_private_and_checked_when_restored(store: &Store) {
    let ([made], fresh, file) = (play(store), store.another(), path(store, "monday.jsonl.gz"));
    succeeds(&store.parlour(&["backup", &file]));
    let packed = fs::read(&file).unwrap();
    assert_eq!(packed[..2], [0x1f, 0x8b]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o777, 0o600);

    let mut wrong_sum = packed.clone();
    wrong_sum[packed.len() - 6] ^= 1;
    for (bytes, cause) in [
        (&packed[..packed.len() - 3], "cut short"),
        (&wrong_sum, "checksum"),
        (&packed.repeat(2), "more follows the end"),
        (&[], "is empty"),
    ] {
        fs::write(fresh.path("bad.gz"), bytes).unwrap();
        fails_because(&fresh.parlour(&["restore", "bad.gz"]), cause);
        assert!(!fresh.path("test.db").exists() && !fresh.path("test.db-draft").exists());
    }
    succeeds(&fresh.parlour(&["restore", &file]));
    assert_eq!(statuses(&fresh, [&made]), [200]);
}

fn damaged_tables_are_named_and_cost_no_others(store: &Store) {
    let ([garbled, short, rotten, sound], file) = (play(store), path(store, "monday.jsonl"));
    store.run(&format!(
        "UPDATE entries SET body = '{{' WHERE event = 2 AND table_id = '{}';
        DELETE FROM entries WHERE event > 1 AND table_id = '{}'",
        id(&garbled),
        id(&short)
    ));
    let backup = store.parlour(&["backup", &file]);
    fails_because(&backup, &format!("table {}: entry 2", id(&garbled)));
    fails_because(&backup, &format!("table {}: entries are missing", id(&short)));
    fails_because(&backup, "Saved 2 tables");

    let text = fs::read_to_string(&file).unwrap();
    let line = text.lines().position(|line| line.contains(id(&rotten))).unwrap() + 1;
    fs::write(&file, text.replace(&format!("{}\"", id(&rotten)), "\0")).unwrap();
    let fresh = store.another();
    let restore = fresh.parlour(&["restore", &file]);
    fails_because(&restore, &format!("table {}, on line", id(&garbled)));
    fails_because(&restore, &format!("line {line}: the backup is damaged"));
    assert_eq!(statuses(&fresh, [&garbled, &short, &rotten, &sound]), [404, 200, 404, 200]);
}

#[test]
fn a_ruined_page_of_the_file_costs_a_backup_only_the_tables_on_it() {
    for (tree, is_all_there) in [("entries", false), ("sqlite_autoindex_tables_1", true)] {
        let store = Store::sqlite();
        play::<16>(&store);
        let sql = format!("SELECT CAST(pageno AS TEXT) FROM dbstat WHERE name = '{tree}' AND pagetype = 'leaf'");
        let page: usize = store.run(&sql)[0].parse().unwrap();
        let mut bytes = fs::read(store.path("test.db")).unwrap();
        bytes[(page - 1) * 4096..][..4096].fill(0);
        fs::write(store.path("test.db"), bytes).unwrap();

        fails_because(&store.parlour(&["backup", "rescue.jsonl"]), "file is damaged");
        succeeds(&store.parlour(&["restore", "rescue.jsonl", "--replace"]));
        let left = store.run("SELECT table_id FROM tables").len();
        assert!(left >= 8 && (left == 16) == is_all_there, "{tree}: {left}");
    }
}

fn a_backup_neither_makes_nor_migrates_a_database(store: &Store) {
    let commands = [["backup", "monday.jsonl"], ["delete", "Xk3vQ9mB2LwZp7Ra"]];
    let cause = if store.is_postgres() { "never kept tables" } else { "no such file" };
    for command in &commands {
        fails_because(&store.parlour(command), cause);
    }
    assert!(store.names("").is_empty());

    store.run("CREATE TABLE recipes (name TEXT)");
    for command in &commands {
        fails_because(&store.parlour(command), "never kept tables");
    }
    let tables = store.run(if store.is_postgres() {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    } else {
        "SELECT name FROM sqlite_schema"
    });
    assert!(tables == ["recipes"] && !store.path("monday.jsonl").exists());
}

#[test]
fn a_backup_that_fails_leaves_no_file() {
    let store = Store::sqlite();
    play::<1>(&store);
    store.run("DELETE FROM heartbeat");
    let before = store.names("");
    fails_because(&store.parlour(&["backup", "monday.jsonl.gz"]), "cannot use the database");
    fails_because(&store.parlour(&["backup", "nowhere/monday.jsonl.gz"]), "nowhere/monday.jsonl.gz");
    assert_eq!(store.names(""), before);
}

fn a_restore_replaces_a_database_only_when_told_to_and_keeps_what_it_held(store: &Store) {
    let [early] = play(store);
    succeeds(&store.parlour(&["backup", "monday.jsonl"]));
    let process = Process::start(&store.url, &["--backups", "0"]);
    let late = crate::support::Caller::at(process.address).make(&two_people());
    fails_because(&store.parlour(&["restore", "monday.jsonl", "--replace"]), "a server is using");
    drop(process);
    if store.is_postgres() {
        // As if its promise of a beat had run out.
        store.run("DELETE FROM nodes");
    }
    let text = fs::read_to_string(store.path("monday.jsonl")).unwrap();
    fs::write(store.path("cut.jsonl"), &text[..text.len() - 9]).unwrap();
    fails_because(&store.parlour(&["restore", "cut.jsonl", "--replace"]), "cut short");

    let said = succeeds(&store.parlour(&["restore", "monday.jsonl", "--replace"]));
    assert_eq!(statuses(store, [&early, &late]), [200, 404]);
    fails_because(&store.parlour(&["restore", "monday.jsonl"]), "add --replace");

    let aside = path(store, said.trim().split_once("What it held before is in ").unwrap().1);
    let mut before = Store::sqlite();
    if store.is_postgres() {
        succeeds(&before.parlour(&["restore", &aside]));
    } else {
        before.url = format!("sqlite:{aside}");
    }
    assert_eq!(statuses(&before, [&early, &late]), [200, 200]);
}

#[test]
fn a_file_that_is_no_database_is_replaced_only_when_told_to() {
    let (store, other) = (Store::sqlite(), Store::sqlite());
    let ([made], file) = (play(&other), path(&other, "monday.jsonl"));
    succeeds(&other.parlour(&["backup", &file]));
    fs::write(store.path("test.db"), "a letter, or what is left of a database").unwrap();
    fs::write(store.path("test.db-draft"), "of a restore that was killed").unwrap();
    fails_because(&store.parlour(&["restore", &file]), "add --replace");
    succeeds(&store.parlour(&["restore", &file, "--replace"]));
    assert_eq!(statuses(&store, [&made]), [200]);
    let aside = store.path("test.db.backups").join(&store.names("test.db.backups")[0]);
    assert!(fs::read_to_string(aside).unwrap().starts_with("a letter"));
}

#[test]
fn a_server_keeps_its_latest_daily_backups_and_damaged_ones_push_out_no_others() {
    let store = Store::sqlite();
    let ([made, spoiled], shelf) = (play(&store), store.path("test.db.backups"));
    fs::create_dir(&shelf).unwrap();
    for name in ["2001-01-01.jsonl.gz", "2001-01-02.jsonl.gz", "backup-1.unfinished", "my-own-one.jsonl.gz"] {
        fs::write(shelf.join(name), "").unwrap();
    }
    let names = || store.names("test.db.backups");
    let site = Site::with(&store, |config| config.backups = 2);
    eventually(|| names()[0] == "2001-01-02.jsonl.gz");
    drop(site);
    let kept = names();
    assert_eq!(json!(kept), json!(["2001-01-02.jsonl.gz", kept[1], "my-own-one.jsonl.gz"]));
    let fresh = Store::sqlite();
    succeeds(&fresh.parlour(&["restore", shelf.join(&kept[1]).to_str().unwrap()]));
    assert_eq!(statuses(&fresh, [&made]), [200]);

    fs::rename(shelf.join(&kept[1]), shelf.join("2001-01-03.jsonl.gz")).unwrap();
    store.run(&format!("UPDATE entries SET body = '' WHERE table_id = '{}'", id(&spoiled)));
    let site = Site::with(&store, |config| config.backups = 2);
    eventually(|| names().iter().any(|name| name.ends_with("-damaged.jsonl.gz")));
    drop(site);
    assert_eq!(names()[..2], ["2001-01-02.jsonl.gz", "2001-01-03.jsonl.gz"]);
}

#[test]
fn a_server_makes_backups_unasked() {
    let store = Store::sqlite();
    play::<1>(&store);
    let _process = Process::start(&store.url, &[]);
    eventually(|| store.names("test.db.backups").iter().any(|name| name.ends_with(".jsonl.gz")));
}
