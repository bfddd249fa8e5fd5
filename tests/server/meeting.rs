//! Finding a game: challenges, seeks, the lobby's news, and blocks.

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, Tablet, barragoon, eventually};

on_each_store!(
    a_challenge_keeps_a_seat_for_one_player_who_may_decline,
    two_who_seek_the_same_game_get_one_table,
    a_block_stops_challenges_chat_and_pairing,
    the_lobby_tells_of_its_changes,
);

fn challenge(host: &Caller, name: &str) -> (Value, crate::support::Reply) {
    let id = host.post("/api/tables", &barragoon("human", "open", json!({}))).ok()["id"].clone();
    let reply = host.at_table(&id).post("/challenges", &json!({"player": name, "target": "brown"}));
    (id, reply)
}

fn a_challenge_keeps_a_seat_for_one_player_who_may_decline(store: &Store) {
    let site = Site::start(store);
    // With PostgreSQL the two are on different servers.
    let other = store.is_postgres().then(|| Site::start(store));
    let (ada, ben, cy) =
        (site.visitor.member("Ada"), other.as_ref().unwrap_or(&site).visitor.member("Ben"), site.visitor.member("Cy"));
    let (mut adas, mut bens) = (ada.news(""), ben.news(""));
    challenge(&ada, "Ada").1.refused(422);
    let (declined, reply) = challenge(&ada, "ben");
    assert_eq!(
        (&reply.ok()["name"], &bens.next().unwrap()["text"]),
        (&json!("Ben"), &json!("Ada challenges you to Barragoon."))
    );
    cy.at_table(&declined).post("/challenges", &json!({"player": "Ben", "target": "brown"})).refused(403);
    ben.at_table(&declined).post("/decline", &json!({})).ok();
    assert_eq!(adas.next().unwrap()["kind"], "declined");
    assert!(ada.at_table(&declined).get("?from=0").text().contains("Ben has declined the challenge."));

    let (id, _) = challenge(&ada, &ben.id);
    let waiting = ben.get("/api/challenges").ok();
    assert_eq!(
        (waiting.as_array().unwrap().len(), &waiting[0]["table"]["id"], &waiting[0]["from"]["name"]),
        (1, &id, &json!("Ada"))
    );
    cy.at_table(&id).post("/join", &json!({})).refused(403);
    cy.at_table(&id).post("/join", &json!({"invite": ben.headers[0].rsplit(' ').next()})).refused(403);
    for _ in 0..2 {
        assert_eq!(ben.at_table(&id).post("/join", &json!({})).ok()["seat"], "brown");
    }
    assert_eq!(ben.get("/api/challenges").ok(), json!([]));
}

/// What each of the `seekers` has found after one request, all at once.
fn seek<const N: usize>(seekers: [(&Caller, &Value); N]) -> [Value; N] {
    std::thread::scope(|scope| {
        seekers
            .map(|(caller, terms)| scope.spawn(move || caller.post("/api/seeks", terms).ok()["table"].clone()))
            .map(|asked| asked.join().unwrap())
    })
}

fn two_who_seek_the_same_game_get_one_table(store: &Store) {
    let site = Site::start(store);
    let other = store.is_postgres().then(|| Site::start(store));
    let (ada, ben) = (site.visitor.member("Ada"), other.as_ref().unwrap_or(&site).visitor.member("Ben"));
    let guest = Tablet::at(&site.visitor).now();
    let [rated, casual] =
        [true, false].map(|rated| json!({"game": "kings-duel", "clock": {"base": 300}, "rated": rated}));
    guest.post("/api/seeks", &rated).refused(401);
    seek([(&ada, &rated), (&ada, &rated), (&ben, &rated), (&guest, &casual)]);
    let [id, same] = seek([(&ada, &rated), (&ben, &rated)]);
    assert_eq!((site.visitor.ids("/api/lobby"), &same), (vec![id.clone()], &id));
    let [one, other] = [&ada, &ben].map(|player| player.at_table(&id).table());
    assert!(one["state"] == "live" && one["rated"] == true && one["host"] == false && one["seat"] != other["seat"]);
    assert_eq!(ada.post("/api/seeks/cancel", &json!({})).ok()["table"], id);
    assert_eq!(guest.post("/api/seeks/cancel", &json!({})).ok()["table"], Value::Null);
    assert_eq!(store.run("SELECT terms FROM seeks WHERE table_id = ''").len(), 0);
}

fn a_block_stops_challenges_chat_and_pairing(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = ["Ada", "Ben"].map(|name| site.visitor.member(name));
    let [white, brown] = ada.meet(&ben, json!({}));
    let mut socket = white.socket("");
    challenge(&ben, "Ada").1.ok();
    ada.post("/api/account/blocks", &json!({"player": "Ben", "is_blocked": true})).ok();
    assert_eq!((socket.close_code(), ada.get("/api/challenges").ok()), (1013, json!([])));

    brown.command(&json!({"type": "chat", "text": "Rude"})).ok();
    assert!(!white.get("?from=0").text().contains("Rude") && !white.socket("").received[0].contains("Rude"));
    assert!(brown.get("?from=0").text().contains("Rude"));
    challenge(&ben, "Ada").1.refused(403);
    let open = ada.post("/api/tables", &barragoon("open", "open", json!({"public": true}))).ok();
    ben.at_table(&open["id"]).post("/join", &json!({})).refused(403);
    let terms = json!({"game": "barragoon"});
    assert_eq!(seek([(&ada, &terms), (&ben, &terms)]), [Value::Null, Value::Null]);

    ada.post("/api/account/blocks", &json!({"player": "Ben", "is_blocked": false})).ok();
    eventually(|| seek([(&ada, &terms), (&ben, &terms)])[0].is_string());
}

fn the_lobby_tells_of_its_changes(store: &Store) {
    let site = Site::start(store);
    let mut news = site.visitor.news("?lobby=true");
    let made = site.make(&barragoon("human", "open", json!({"public": true})));
    assert_eq!((&news.next().unwrap()["type"], site.visitor.ids("/api/lobby").len()), (&json!("stale"), 1));
    made.host.command(&json!({"type": "cancel"})).ok();
    assert_eq!((&news.next().unwrap()["type"], site.visitor.ids("/api/lobby").len()), (&json!("stale"), 0));
}
