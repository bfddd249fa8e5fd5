//! Players: their names, devices, passwords and data, and the operator's say over them.

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, Tablet, barragoon, fails_because, succeeds, two_people};

on_each_store!(
    a_player_takes_over_the_browsers_games_and_signing_out_ends_the_old_cookie,
    nobody_gets_a_name_that_looks_like_anothers,
    a_link_adds_one_device_once_even_if_the_reply_is_lost,
    a_new_password_ends_the_other_sessions_and_guesses_are_limited,
    a_seats_token_and_its_links_end_with_the_session_that_got_them,
    a_family_shares_a_tablet,
    a_tablets_guest_has_their_games_back_when_its_player_is_signed_out_from_afar,
    deleting_a_player_leaves_others_games_whole,
    the_operator_invites_resets_and_bans,
    progress_and_language_follow_the_player,
    a_backup_brings_players_back_whole,
);

const KEY: &str = "idempotency-key: 0123456789abcdef";

fn with_password(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

fn device_link(player: &Caller) -> Value {
    player.post("/api/account/links", &json!({})).ok()
}

fn a_player_takes_over_the_browsers_games_and_signing_out_ends_the_old_cookie(store: &Store) {
    let site = Site::start(store);
    let mut phone = Tablet::at(&site.visitor);
    let id = phone.post("/api/tables", &barragoon("human", "open", json!({}))).ok()["id"].clone();
    let guest = phone.now();
    let mut socket = guest.at_table(&id).socket("");
    let made = guest.post("/api/players", &json!({"name": " Ada "}));
    assert_eq!((made.status, guest.name()), (201, json!("Ada")));
    assert_eq!(guest.post("/api/players", &json!({"name": "Ada"})).ok(), made.ok());
    let token = made.ok()["token"].as_str().unwrap().to_owned();
    assert!(store.run("SELECT secret FROM sessions").iter().all(|secret| !secret.contains(&token)));

    let laptop = site.visitor.with_token(&site.visitor.post("/api/sessions", &device_link(&guest)).ok()["token"]);
    assert_eq!(
        (laptop.ids("/api/my-games"), &laptop.at_table(&id).table()["mine"]),
        (vec![id.clone()], &json!(["white"]))
    );
    let devices = laptop.get("/api/account/details").ok()["devices"].clone();
    let other = devices.as_array().unwrap().iter().find(|device| device["is_this"] == false).unwrap();
    site.visitor.member("Eve").post("/api/account/sign-out", &json!({"device": other["id"]})).ok();
    assert_eq!(guest.name(), "Ada");
    laptop.post("/api/account/sign-out", &json!({"device": other["id"]})).ok();

    assert_eq!((socket.close_code(), guest.name(), guest.ids("/api/my-games")), (4401, Value::Null, vec![]));
    guest.at_table(&id).command(&json!({"type": "cancel"})).refused(401);
    site.visitor.with_token(&json!(token)).get("/api/my-games").refused_because(401, "signed out");
    let again = guest.post("/api/players", &json!({"name": "Thief"})).ok();
    assert_eq!(site.visitor.with_token(&again["token"]).ids("/api/my-games").len(), 0);
}

fn nobody_gets_a_name_that_looks_like_anothers(store: &Store) {
    let site = Site::start(store);
    let (ada, ben) = (site.visitor.member("Ada"), site.visitor.member("Ben"));
    for name in ["ADA", "\u{410}da", "Ada_"] {
        site.visitor.post("/api/players", &json!({"name": name})).refused_because(422, "called Ada already");
        ben.post("/api/account/name", &json!({"name": name})).refused(422);
    }
    let [white, brown] = ada.meet(&ben, json!({"names": {"white": "Cy"}}));
    brown.command(&json!({"type": "rename", "name": "Ada"})).refused_because(422, "player’s name");
    assert_eq!([0, 1].map(|seat| white.table()["seats"][seat]["name"].clone()), ["Ada", "Ben"]);

    let made = site.make(&barragoon("human", "open", json!({"names": {"white": "Ada"}})));
    assert_eq!(made.spectator.get("/players").ok(), json!({}));
    let public = |name| barragoon("human", "open", json!({"public": true, "names": {"white": name}}));
    site.visitor.post("/api/tables", &public("Ad\u{430}")).refused_because(422, "called Ada already");
    let open = site.make(&public("Cy"));
    open.spectator.post("/join", &json!({"name": "ADA"})).refused(422);
    open.seat("white").command(&json!({"type": "rename", "name": "Ada"})).refused(422);
    let twice = json!({"game": "barragoon", "seats": {"white": "human", "White": "human"}, "names": {"white": "Ada"}});
    assert_eq!(ben.at_table(&ben.post("/api/tables", &twice).ok()["id"]).table()["seats"][0]["name"], "Ben");
    ada.post("/api/account/name", &json!({"name": "ada"})).ok();
    assert_eq!(brown.get("/players").ok()["white"]["name"], "ada");
    assert_eq!(ben.get("/api/players?start=A").ok(), json!([{"id": ada.id, "name": "ada"}]));
    ben.get("/api/players/%00").refused(404);
}

fn a_link_adds_one_device_once_even_if_the_reply_is_lost(store: &Store) {
    let site = Site::start(store);
    let ada = site.visitor.member("Ada");
    let (old, link) = (device_link(&ada), device_link(&ada));
    site.visitor.post("/api/sessions", &old).refused(403);
    assert_eq!(site.visitor.post("/api/sessions/link", &link).ok()["name"], "Ada");
    let open = || site.visitor.with(KEY).post("/api/sessions", &link).ok();
    assert_eq!(open(), open());
    site.visitor.post("/api/sessions", &link).refused_because(403, "has been used");
    assert_eq!(ada.get("/api/account/details").ok()["devices"].as_array().unwrap().len(), 2);

    let late = device_link(&ada);
    store.run("UPDATE links SET expires = expires - 15 * 60 * 1000 - 1");
    site.visitor.post("/api/sessions", &late).refused(403);
}

fn a_new_password_ends_the_other_sessions_and_guesses_are_limited(store: &Store) {
    let site = Site::start(store);
    let ada = site.visitor.member("Ada");
    let sign_in = |password| site.visitor.post("/api/sessions", &with_password("ada", password));
    sign_in("").refused_because(403, "no password");
    ada.post("/api/account/password", &json!({"password": "short"})).refused(422);
    ada.post("/api/account/password", &json!({"password": "first secret"})).ok();
    assert!(store.run("SELECT password FROM players")[0].starts_with("$argon2id$"));
    let other = site.visitor.with_token(&sign_in("first secret").ok()["token"]);
    let (mut news, link) = (other.news(""), device_link(&other));

    other.post("/api/account/password", &json!({"password": "stolen secret"})).refused(403);
    ada.post("/api/account/password", &json!({"old": "first secret", "password": "second secret"})).ok();
    assert_eq!((news.close_code(), ada.name()), (4401, json!("Ada")));
    other.get("/api/account").refused(401);
    site.visitor.post("/api/sessions", &link).refused(403);

    for _ in 0..10 {
        sign_in("first secret").refused(403);
    }
    sign_in("second secret").refused_because(429, "too many wrong passwords");
    ada.post("/api/account/delete", &json!({"password": "first secret"})).refused(403);
    store.run("UPDATE players SET guesses_paid = guesses_paid - 3 * 60 * 1000");
    sign_in("second secret").ok();
}

fn a_seats_token_and_its_links_end_with_the_session_that_got_them(store: &Store) {
    let site = Site::start(store);
    let (ada, ben) = (site.visitor.member("Ada"), site.visitor.member("Ben"));
    let thief = site.visitor.with_token(&site.visitor.post("/api/sessions", &device_link(&ada)).ok()["token"]);
    let [white, _] = ada.meet(&ben, json!({}));
    let (id, mut browser) = (white.table()["id"].clone(), Tablet::at(&site.visitor));
    let link = |caller: &Caller| caller.at_table(&id).post("/links", &json!({})).ok()["token"].clone();
    browser.post(&format!("{}/join", white.path), &json!({"token": link(&thief)})).ok();
    let first = site.visitor.at_table(&id).with_token(&link(&thief));
    let (second, mut socket) = (link(&first), first.socket(""));
    let made = thief.post("/api/tables", &two_people()).ok();
    let kept = ada.post("/api/tables", &two_people()).ok();

    ada.post("/api/account/password", &json!({"password": "first secret"})).ok();
    assert_eq!(socket.close_code(), 4401);
    site.visitor.at_table(&id).post("/join", &json!({"token": second})).refused_because(401, "signed out");
    for token in [&made["host"], &made["tokens"]["white"]] {
        site.visitor.at_table(&made["id"]).with_token(token).get("").refused_because(401, "signed out");
    }
    assert_eq!((&browser.now().at_table(&id).table()["mine"], &white.table()["mine"]), (&json!([]), &json!(["white"])));
    site.visitor.at_table(&kept["id"]).with_token(&kept["tokens"]["white"]).play("d2-d5");
}

fn a_tablets_guest_has_their_games_back_when_its_player_is_signed_out_from_afar(store: &Store) {
    let site = Site::start(store);
    let (mum, mut tablet) = (site.visitor.member("Mum"), Tablet::at(&site.visitor));
    let id = tablet.post("/api/tables", &two_people()).ok()["id"].clone();
    tablet.post("/api/sessions", &device_link(&mum)).ok();
    assert_eq!(tablet.now().ids("/api/my-games").len(), 0);
    mum.post("/api/account/password", &json!({"password": "first secret"})).ok();
    assert_eq!(
        (tablet.now().get("/api/server").header("set-cookie"), tablet.now().ids("/api/my-games")),
        (None, vec![id])
    );
}

fn a_family_shares_a_tablet(store: &Store) {
    let site = Site::start(store);
    let mut tablet = Tablet::at(&site.visitor);
    let ada = tablet.post("/api/players", &json!({"name": "Ada"})).ok()["id"].clone();
    let rated = tablet.post("/api/tables", &barragoon("human", "open", json!({"rated": true}))).ok();
    tablet.post("/api/account/switch", &json!({"player": null})).ok();
    let own = tablet.post("/api/tables", &two_people()).ok()["id"].clone();
    let ben = tablet.post("/api/players", &json!({"name": "Ben"})).ok()["id"].clone();
    let join = json!({"invite": rated["invites"]["brown"]});
    tablet.now().at_table(&rated["id"]).post("/join", &join).refused_because(422, "a browser of its own");

    for (player, name, table) in [(&ada, "Ada", &rated["id"]), (&ben, "Ben", &own)] {
        tablet.post("/api/account/switch", &json!({"player": player})).ok();
        assert_eq!((tablet.now().name(), tablet.now().ids("/api/my-games")), (json!(name), vec![table.clone()]));
    }
    Tablet::at(&site.visitor).post("/api/account/switch", &json!({"player": ada})).refused(401);
}

fn deleting_a_player_leaves_others_games_whole(store: &Store) {
    let site = Site::start(store);
    let (ada, ben) = (site.visitor.member("Ada"), site.visitor.member("Ben"));
    let (finished, [_, live]) = (ada.beat(&ben, json!({"rated": true})), ada.meet(&ben, json!({"rated": true})));
    let alone = ada.post("/api/tables", &barragoon("human", "level:1", json!({}))).ok()["id"].clone();
    ada.post("/api/account/password", &json!({"password": "first secret"})).ok();
    let data = ada.get("/api/account/data");
    assert_eq!((&data.ok()["players"][0]["name"], &data.ok()["ratings"][0]["games"]), (&json!("Ada"), &json!(1)));
    assert!(
        !data.text().contains("argon2")
            && !data.text().contains(&store.run("SELECT holder FROM players WHERE name = 'Ada'")[0])
    );

    ada.post("/api/account/delete", &json!({})).refused(403);
    ada.post("/api/account/delete", &json!({"password": "first secret"})).ok();
    ada.get("/api/my-games").refused(401);
    ben.get(&format!("/api/players/{}", ada.id)).refused(404);
    assert_eq!((&live.table()["result"], &ben.rating("barragoon")["games"]), (&json!("brown"), &json!(2)));
    assert!(ben.at_table(&finished).get("/record").text().contains("[White \"Ada\"]"));
    assert!(!store.run("SELECT table_id FROM entries").iter().any(|id| *id == alone));
    assert_eq!(site.visitor.member("Ada").ids("/api/archive?mine=true").len(), 0);
}

fn the_operator_invites_resets_and_bans(store: &Store) {
    let site = Site::with(store, |config| config.invite_only = true);
    let secret = |arguments: &[&str]| {
        let output = store.parlour(arguments);
        succeeds(&output);
        json!(String::from_utf8(output.stdout).unwrap().trim().split_once('=').unwrap().1)
    };
    site.visitor.post("/api/tables", &two_people()).refused_because(401, "invited players");
    site.visitor.get("/api/puzzles").refused(401);
    site.visitor.post("/api/players", &json!({"name": "Ada"})).refused(403);
    let invitation = secret(&["players", "invite"]);
    site.visitor.post("/api/sessions", &json!({"link": invitation})).refused(403);
    let enter = |name| site.visitor.post("/api/players", &json!({"name": name, "invitation": invitation}));
    let old = site.visitor.with_token(&enter("Ada").ok()["token"]);
    enter("Ben").refused_because(403, "has been used");
    let id = old.post("/api/tables", &two_people()).ok()["id"].clone();
    old.post("/api/account/password", &json!({"password": "forgotten"})).ok();

    let reset = site.visitor.post("/api/sessions", &json!({"link": secret(&["players", "reset", "ada"])})).ok();
    let ada = site.visitor.with_token(&reset["token"]);
    old.get("/api/my-games").refused(401);
    ada.post("/api/account/password", &json!({"password": "remembered"})).ok();

    let mut socket = ada.at_table(&id).socket("");
    succeeds(&store.parlour(&["players", "ban", "Ada"]));
    assert_eq!(socket.close_code(), 4401);
    site.visitor.post("/api/sessions", &with_password("Ada", "remembered")).refused_because(403, "banned");
    fails_because(&store.parlour(&["players", "ban", "Nobody"]), "no player");
    succeeds(&store.parlour(&["players", "unban", "Ada"]));
    site.visitor.post("/api/sessions", &with_password("Ada", "remembered")).ok();
}

fn progress_and_language_follow_the_player(store: &Store) {
    let site = Site::start(store);
    let (ada, ben) = (site.visitor.member("Ada"), site.visitor.member("Ben"));
    let change = json!({"player": ada.id, "revision": 0, "kept": {"done.puzzles": "[\"a\"]"}});
    ben.post("/api/account/progress", &change).refused(401);
    ada.post("/api/account/progress", &change).ok();
    ada.post("/api/account/progress", &change).refused(409);
    assert_eq!(ada.get("/api/account/progress").ok(), json!({"revision": 1, "kept": change["kept"]}));

    ada.post("/api/account/language", &json!({"tag": "de"})).ok();
    ada.with("accept-language: en").get("/api/players/Cy").refused_because(404, "niemanden");

    let game = ada.beat(&ben, json!({}));
    let review = json!({"table": game, "reasons": {"hangs-tile": 2, "loses-tile": 1, "misses-win": 1, "<b>": 9}});
    for reviewer in [&ada, &ada, &site.visitor.member("Cy")] {
        reviewer.post("/api/account/reviews", &review).ok();
    }
    let mistakes = |reader: &crate::support::Member| reader.profile(&ada)["careers"]["barragoon"]["mistakes"].clone();
    assert_eq!([mistakes(&ada), mistakes(&ben)], [json!([["lost-tile", 3], ["missed-win", 1]]), json!([])]);
    assert_eq!(store.run("SELECT DISTINCT holder FROM mistakes").len(), 1);
}

fn a_backup_brings_players_back_whole(store: &Store) {
    let site = Site::start(store);
    let [ada, ben, gone] = ["Ada", "Ben", "Gone"].map(|name| site.visitor.member(name));
    ada.beat(&ben, json!({"rated": true}));
    ada.post("/api/account/password", &json!({"password": "first secret"})).ok();
    ada.post("/api/account/progress", &json!({"player": ada.id, "revision": 0, "kept": {"settings": "{}"}})).ok();
    ada.post("/api/account/blocks", &json!({"player": "Ben", "is_blocked": true})).ok();
    gone.post("/api/account/sign-out", &json!({})).ok();
    let seen = |caller: &Caller| {
        ["account", "account/data", "archive?mine=true"].map(|route| caller.get(&format!("/api/{route}")).ok())
    };
    let (before, file) = (seen(&ada), store.path("all.jsonl.gz"));
    assert!(succeeds(&store.parlour(&["backup", file.to_str().unwrap()])).contains("1 table and 3 players"));

    // From one kind of database to the other, where there is PostgreSQL.
    for other in [Store::sqlite(), store.another()] {
        succeeds(&other.parlour(&["restore", file.to_str().unwrap()]));
        let again = Site::start(&other);
        assert_eq!(seen(&ada.via(again.visitor.address)), before);
        gone.via(again.visitor.address).get("/api/my-games").refused(401);
        let mut news = ada.via(again.visitor.address).news("");
        let back = again
            .visitor
            .with_token(&again.visitor.post("/api/sessions", &with_password("Ada", "first secret")).ok()["token"]);
        back.post("/api/account/password", &json!({"old": "first secret", "password": "second secret"})).ok();
        assert_eq!(news.close_code(), 4401);
    }
    let only_players = store.another();
    Site::start(&only_players).visitor.member("Cy");
    fails_because(&only_players.parlour(&["restore", file.to_str().unwrap()]), "--replace");
}
