//! Invites, links, lists and the host's powers.

use serde_json::{Value, json};

use crate::support::{Site, Store, barragoon};

on_each_store!(
    an_invite_gives_its_seat_once,
    a_private_link_brings_a_seat_to_another_browser,
    reissuing_a_seat_ends_its_old_proofs_and_tells_everybody,
    the_host_alone_may_seat_a_bot_or_cancel_a_game_that_has_begun,
    a_guests_socket_is_sent_the_hand_only_once_the_game_starts,
    only_public_tables_are_in_the_lobby_and_open_to_anybody,
    my_games_shows_where_it_is_my_turn,
    no_token_is_stored,
);

fn waiting() -> Value {
    barragoon("human", "open", json!({}))
}

fn an_invite_gives_its_seat_once(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    made.browser.act(0, "d2-d5").refused_because(422, "not started");
    made.spectator.post("/join", &json!({"name": "Eve"})).refused(403);
    let second = made.host.post("/invites", &json!({"target": "brown"})).ok();
    let table = made.guest("brown", " Ada ").table();
    assert_eq!((&table["state"], &table["seq"]), (&json!("live"), &json!(0)));
    assert_eq!((&table["seat"], &table["seats"][1]["name"]), (&json!("brown"), &json!("Ada")));
    for invite in [&made.json["invites"]["brown"], &second["invite"]] {
        made.spectator.post("/join", &json!({"invite": invite})).refused_because(403, "has been used");
    }
    made.host.post("/invites", &json!({"target": "brown"})).refused(422);
}

fn a_private_link_brings_a_seat_to_another_browser(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    let guest = made.guest("brown", "Ada");
    let link = guest.post("/links", &json!({})).ok();
    let phone = made.spectator.with_cookie(&made.spectator.post("/join", &json!({"token": link["token"]})));
    assert_eq!(phone.table()["mine"], json!(["brown"]));
    assert_eq!(phone.at_table(&Value::Null).get("/api/my-games").ok()[0]["id"], made.json["id"]);
    made.spectator.post("/join", &json!({"token": "wrong"})).refused(401);
    made.spectator.post("/join", &json!({"token": link["token"]})).refused_because(401, "has been opened");

    let mut socket = phone.socket("");
    guest.command(&json!({"type": "revoke"})).ok();
    assert_eq!(socket.close_code(), 4401);
    assert_eq!(phone.at_table(&Value::Null).get("/api/my-games").ok(), json!([]));
}

fn reissuing_a_seat_ends_its_old_proofs_and_tells_everybody(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    let lost = made.guest("brown", "Ada");
    let token = made.spectator.with_token(&lost.post("/links", &json!({})).ok()["token"]);
    let socket = lost.socket("");
    let reissue = json!({"target": "brown", "reissue": true});
    lost.post("/invites", &reissue).refused(403);
    made.browser.post("/invites", &reissue).refused_because(422, "is at the table");
    drop(socket);
    made.browser.until(|table| table["seats"][1]["reissuable"] == true);
    let invite = made.browser.post("/invites", &reissue).ok()["invite"].clone();

    token.get("").refused(401);
    assert_eq!(lost.table()["mine"], json!([]));
    assert_eq!(lost.at_table(&Value::Null).get("/api/my-games").ok(), json!([]));
    assert!(made.browser.get("?from=0").text().contains("reissued the link of Ada (Brown)"));
    assert_eq!(made.spectator.post("/join", &json!({"invite": invite})).ok()["seat"], "brown");
}

fn the_host_alone_may_seat_a_bot_or_cancel_a_game_that_has_begun(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    let seat = |target, bot| json!({"type": "seat-bot", "target": target, "bot": bot});
    made.seat("white").command(&seat("brown", "level:1")).refused(403);
    made.host.command(&seat("white", "level:1")).refused(422);
    made.host.command(&seat("brown", "ugi:true")).refused(422);
    assert_eq!(made.host.command(&seat("brown", "level:1")).ok()["state"], "live");
    made.spectator.post("/join", &json!({"invite": made.json["invites"]["brown"]})).refused(403);

    made.seat("white").play("d2-d5");
    made.spectator.until(|table| table["to_act"] == "white");
    made.seat("white").command(&json!({"type": "cancel"})).refused(403);
    let table = made.host.command(&json!({"type": "cancel"})).ok();
    assert_eq!((&table["result"], &table["termination"]), (&json!("*"), &json!("abandoned")));
    assert_eq!(table["seq"], table["length"].as_u64().unwrap() + 1);
}

fn a_guests_socket_is_sent_the_hand_only_once_the_game_starts(store: &Store) {
    let site = Site::start(store);
    let made = site
        .make(&json!({"game": "kings-duel", "options": {"players": "3"}, "seats": {"red": "human"}, "hints": true}));
    let guest = made.guest("blue", "Bo");
    let mut socket = guest.socket("?event=2");
    assert_eq!((&socket.table["seat"], &socket.table["view"]["hand"]), (&json!("blue"), &Value::Null));
    guest.get("/overlay").refused_because(403, "once the game starts");
    made.guest("white", "Cy");
    assert!(socket.until(|table| table["state"] == "live")["view"]["hand"].is_string());
    let last: Value = serde_json::from_str(socket.received.last().unwrap()).unwrap();
    assert_eq!(last["opening"], guest.get("?from=0").ok()["opening"]);
}

fn only_public_tables_are_in_the_lobby_and_open_to_anybody(store: &Store) {
    let site = Site::start(store);
    site.make(&waiting());
    let public = site.make(&barragoon("human", "open", json!({"public": true})));
    let lobby = || site.visitor.get("/api/lobby").ok().as_array().unwrap().clone();
    assert_eq!(lobby().iter().map(|table| &table["id"]).collect::<Vec<_>>(), [&public.json["id"]]);
    assert_eq!(public.spectator.post("/join", &json!({"name": "Ada"})).ok()["seat"], "brown");
    public.spectator.post("/join", &json!({"name": "Eve"})).refused(422);
    assert_eq!(lobby()[0]["state"], "live");
    public.browser.resign();
    assert!(lobby().is_empty());
}

fn my_games_shows_where_it_is_my_turn(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    let guest = made.guest("brown", "Ada");
    let turns = || {
        [&made.browser, &guest].map(|one| one.at_table(&Value::Null).get("/api/my-games").ok()[0]["your_turn"] == true)
    };
    assert_eq!(turns(), [true, false]);
    made.browser.play("d2-d5");
    assert_eq!(turns(), [false, true]);
    guest.resign();
    assert_eq!(turns(), [false, false]);
    assert_eq!(site.visitor.get("/api/my-games").ok(), json!([]));
}

fn no_token_is_stored(store: &Store) {
    let site = Site::start(store);
    let made = site.make(&waiting());
    let guest = made.guest("brown", "Ada");
    let stored = "SELECT body FROM entries UNION SELECT summary FROM tables UNION SELECT browser FROM holders";
    let stored = store.run(stored).concat();
    assert!(stored.contains("Ada"));
    let tokens = [&made.json["host"], &made.json["tokens"]["white"], &made.json["invites"]["brown"]];
    let cookies = [&made.browser, &guest].map(|browser| browser.headers[0].rsplit('=').next().unwrap());
    for secret in tokens.map(|token| token.as_str().unwrap()).into_iter().chain(cookies) {
        assert!(!stored.contains(secret));
    }
}

#[test]
fn links_are_held_to_the_limits_on_chat_and_on_the_log() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| (config.limits.chat_per_minute, config.log.other) = (2, 5));
    let white = site.make(&waiting()).seat("white");
    assert_eq!([(); 3].map(|()| white.post("/links", &json!({})).status), [200, 200, 429]);
    drop(site);
    let site = Site::with(&store, |config| config.log.other = 2);
    white.via(site.visitor.address).post("/links", &json!({})).refused_because(413, "at most 2");
}
