//! Requests that are sent again because their reply was lost.

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, barragoon, two_people};

on_each_store!(
    a_table_asked_for_twice_at_once_is_made_once,
    a_command_sent_again_is_done_once_even_after_a_restart,
    a_seat_an_invite_and_a_link_asked_for_again_give_the_same_reply,
);

fn keyed(caller: &Caller, key: u8) -> Caller {
    caller.with(&format!("idempotency-key: \"8e03978e-40d5-43e8-bc93-6894a57f93{key:02}\""))
}

fn a_table_asked_for_twice_at_once_is_made_once(store: &Store) {
    let site = Site::start(store);
    let (asker, request) = (keyed(&site.visitor, 1), json!({"game": "kings-duel", "seats": {"red": "human"}}));
    let [first, second] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| asker.make(&request))).map(|racer| racer.join().unwrap())
    });
    assert_eq!((&first.json, &first.browser.headers), (&second.json, &second.browser.headers));
    assert_eq!(store.run("SELECT table_id FROM tables").len(), 1);
    assert_eq!(second.browser.table()["seat"], "red");

    assert_ne!(keyed(&site.visitor, 2).make(&request).json["id"], first.json["id"]);
    assert_ne!(asker.make(&two_people()).json["id"], first.json["id"]);
    site.visitor.with("idempotency-key: 1").post("/api/tables", &request).refused_because(400, "nobody can guess");
}

#[test]
fn a_key_does_not_choose_the_cards() {
    let deal = || {
        let store = Store::sqlite();
        let site = Site::start(&store);
        let made = keyed(&site.visitor, 1).make(&json!({"game": "kings-duel", "seats": {"red": "human"}}));
        made.host.command(&json!({"type": "cancel"})).ok();
        made.host.get("/record").text()
    };
    assert_ne!(deal(), deal());
}

fn a_command_sent_again_is_done_once_even_after_a_restart(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&two_people());
    let [white, brown] = made.white_and_brown();
    let chat = json!({"type": "chat", "text": "hello", "key": "0123456789abcdef"});
    for _ in 0..2 {
        assert_eq!(keyed(&white, 1).act(0, "d2-d5").ok()["length"], 1);
        assert_eq!(brown.socket("").ask(&chat)["type"], "ack");
    }
    brown.play("c8-c6");
    white.play("c2-c3");
    let undo = |browser: &Caller| {
        keyed(browser, 2).post("/commands?seat=white&from=0", &json!({"type": "offer", "kind": "takeback"})).ok()
    };
    assert_eq!(undo(&made.browser)["length"], 2);
    drop(site);
    let site = Site::start(store);
    let table = undo(&made.browser.via(site.visitor.address));
    assert_eq!((&table["length"], table["messages"].as_array().unwrap().len()), (&json!(2), 2));
}

fn a_seat_an_invite_and_a_link_asked_for_again_give_the_same_reply(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&json!({
        "game": "chinese-checkers", "options": {"players": "3"}, "seats": {"red": "human"}, "public": true,
    }));
    let twice = |caller: &Caller, path, body: Value| {
        let [first, second] = [(); 2].map(|()| keyed(caller, 1).post(path, &body).ok());
        assert_eq!(first, second);
        first
    };
    let guest = made.spectator.with_token(&twice(&made.spectator, "/join", json!({"name": "Bo"}))["token"]);
    assert_eq!(guest.table()["seats"][2]["player"], "open");
    twice(&made.host, "/invites", json!({"target": "purple"}));
    let link = twice(&guest, "/links", json!({}));
    twice(&made.spectator, "/join", json!({"token": link["token"]}));
    for _ in 0..2 {
        let table = keyed(&guest, 2).command(&json!({"type": "leave"})).ok();
        assert_eq!((&table["seat"], &table["seats"][1]["player"]), (&Value::Null, &json!("open")));
    }
}

#[test]
fn a_browser_has_its_cookie_before_it_joins_and_so_keeps_the_seat_without_the_reply() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let made = site.make(&barragoon("human", "open", json!({})));
    let guest = made.spectator.with_cookie(&site.visitor.get("/api/server"));
    assert_eq!(guest.at_table(&Value::Null).get("/api/server").header("set-cookie"), None);
    let invite = json!({"invite": made.json["invites"]["brown"]});
    assert_eq!(guest.post("/invitation", &invite).ok(), json!({"seat": "brown", "mine": false}));
    for _ in 0..2 {
        assert_eq!(guest.post("/join", &invite).ok()["seat"], "brown");
    }
    assert_eq!(guest.post("/invitation", &invite).ok()["mine"], true);
    made.spectator.post("/invitation", &invite).refused_because(403, "has been used");
    made.spectator.post("/join", &invite).refused_because(403, "has been used");
}
