//! What an operator does, and the faults that a server rides out.

use std::fs;

use serde_json::{Value, json};

use crate::playing::duel;
use crate::support::{Site, Store, eventually, fails_because, parlour, two_people};

on_each_store!(
    a_full_disk_acknowledges_nothing_and_service_resumes,
    a_newer_database_is_refused_untouched,
    a_backup_of_a_running_server_restores_whole_or_not_at_all,
    a_deleted_table_is_gone_from_a_running_server,
    a_log_that_has_become_shorter_is_played_on_from_there,
    a_log_that_has_grown_again_differently_reaches_the_sockets,
);

fn a_full_disk_acknowledges_nothing_and_service_resumes(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&duel());
    let (red, mut white) = (made.seat("red"), made.seat("white").socket(""));
    white.until(|table| table["seats"][1]["present"] == true);
    store.set_full(true);
    red.act(0, "f3-f4").refused_because(503, "disk is full");
    site.visitor.post("/api/tables", &two_people()).refused(503);
    assert_eq!(red.table()["seq"], 0);
    assert_eq!(white.ask(&json!({"type": "resign"}))["status"], 503);
    // The clocks stop with the heartbeat, which does not start again while no action can be saved.
    let errors = site.metric("database_errors_total");
    eventually(|| site.metric("database_errors_total") > errors);
    site.visitor.get("/healthz").refused(503);
    store.set_full(false);
    red.act(0, "e3-e4").ok();
    white.until(|table| table["seq"] == 1);
    assert!(white.received.iter().all(|message| !message.contains("\"action\":\"f3-f4\"")));
}

#[cfg(unix)]
#[test]
fn a_file_that_has_gone_acknowledges_nothing_and_service_resumes() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let white = site.make(&two_people()).seat("white");
    fs::rename(store.path("test.db"), store.path("away.db")).unwrap();
    white.act(0, "d2-d5").refused(503);
    site.visitor.get("/healthz").refused(503);
    fs::rename(store.path("away.db"), store.path("test.db")).unwrap();
    eventually(|| site.visitor.get("/healthz").status == 200);
    white.act(0, "d2-d5").ok();
}

fn a_newer_database_is_refused_untouched(store: &Store) {
    Site::start(store).make(&two_people());
    store.run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, description, success, checksum, execution_time FROM _sqlx_migrations WHERE version = 1",
    );
    let contents = || (store.run("SELECT CAST(beat AS TEXT) FROM heartbeat"), fs::read(store.path("test.db")).ok());
    let before = contents();
    fails_because(&store.parlour(&["serve", "--port", "0", "--no-open"]), "newer Parlour");
    assert!(contents() == before);
}

fn a_backup_of_a_running_server_restores_whole_or_not_at_all(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&duel());
    made.seat("red").play("f3-f4");
    let [file, cut] = ["backup.jsonl", "cut.jsonl"].map(|name| store.path(name).display().to_string());
    assert!(store.parlour(&["backup", &file]).status.success());
    fails_because(&store.parlour(&["backup", &file]), "never replaces a file");
    fails_because(&store.parlour(&["restore", &file]), "has tables already");
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&cut, text.trim_end().rsplit_once('\n').unwrap().0).unwrap();

    for fresh in [store.another(), Store::sqlite()] {
        fails_because(&fresh.parlour(&["restore", &cut]), "cut short");
        let in_the_way = Site::start(&fresh);
        fails_because(&fresh.parlour(&["restore", &file]), "a server is using");
        drop(in_the_way);
        assert!(fresh.parlour(&["restore", &file]).status.success());
        let restored = Site::start(&fresh);
        let (white, browser) = (made.seat("white"), made.browser.at_table(&Value::Null));
        let seen = |address| {
            let table = white.via(address).get("?from=0").ok();
            [table["view"].clone(), table["steps"].clone(), browser.via(address).get("/api/my-games").ok()]
        };
        assert_eq!(seen(restored.visitor.address), seen(site.visitor.address));
    }
}

fn a_deleted_table_is_gone_from_a_running_server(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let mut socket = made.spectator.socket("");
    let link = format!("http://localhost/t/{}#invite=x", made.json["id"].as_str().unwrap());
    assert!(store.parlour(&["delete", &link]).status.success());
    assert_eq!(socket.close_code(), 4404);
    made.seat("white").act(0, "d2-d5").refused(404);
    assert!(store.run("SELECT table_id FROM entries UNION SELECT table_id FROM holders").is_empty());
    fails_because(&store.parlour(&["delete", &link]), "there is no table");
}

/// As after a failover to a replica that was behind.
fn a_log_that_has_become_shorter_is_played_on_from_there(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let ([white, brown], mut socket) = (made.white_and_brown(), made.spectator.socket(""));
    white.play("d2-d5");
    let kept = brown.play("c8-c6")["event"].as_u64().unwrap() - 1;
    socket.until(|table| table["seq"] == 2);
    store.run(&format!("BEGIN; DELETE FROM entries WHERE event > {kept}; UPDATE tables SET event = {kept}; COMMIT"));
    eventually(|| {
        let reply = made.spectator.get("");
        assert_ne!(reply.status, 404);
        reply.status == 200 && reply.ok()["seq"] == 1
    });
    brown.act(1, "d8xd5").ok();
}

/// As when another server has played on after such a failover.
fn a_log_that_has_grown_again_differently_reaches_the_sockets(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let ([white, brown], mut socket) = (made.white_and_brown(), made.spectator.socket(""));
    socket.until(|table| table["spectators"] == 1);
    white.play("d2-d5");
    socket.until(|table| table["seq"] == 1);
    store.run("UPDATE entries SET body = replace(body, 'd2-d5', 'd2-d4')");
    let position = socket.table["view"].clone();
    socket.until(|table| table["view"] != position);
    assert_eq!((socket.steps.len(), &socket.steps[0]["action"]), (1, &json!("d2-d4")));
    brown.act(1, "c8-c6").ok();
}

#[test]
fn a_port_in_use_or_a_folder_that_cannot_be_made_gets_a_clear_message() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    fails_because(
        &store.parlour(&["serve", "--no-open", "--port", &site.visitor.address.port().to_string()]),
        "is in use",
    );
    let inside_a_file = format!("{}/more/parlour.db", store.url);
    fails_because(
        &parlour(&inside_a_file, &["serve", "--no-open", "--port", "0"]).output().unwrap(),
        "cannot use the database",
    );
}

#[cfg(unix)]
#[test]
fn a_server_that_waits_for_its_database_can_be_stopped() {
    let mute = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let database = format!("postgres://ada@{}/club", mute.local_addr().unwrap());
    let mut server = parlour(&database, &["serve", "--no-open", "--port", "0"]).spawn().unwrap();
    let _line = mute.accept().unwrap();
    crate::support::signal(&server, "TERM");
    assert!(server.wait().unwrap().success());
}
