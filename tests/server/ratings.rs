//! Which games are rated, and that each is rated once.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Caller, Member, Process, Site, Store, barragoon, has};

on_each_store!(
    a_rated_game_moves_both_ratings_once_and_another_does_not,
    a_rated_table_refuses_all_that_would_make_it_unfair,
    three_seats_are_rated_by_place_and_the_first_to_leave_is_last,
    a_loss_on_time_is_rated_and_a_game_that_is_called_off_is_not,
    a_rated_deal_cannot_be_looked_at_and_then_called_off,
    a_rating_changes_if_and_only_if_the_ending_is_stored,
    the_leaderboard_leaves_out_provisional_ratings,
);

fn rated() -> Value {
    json!({"rated": true})
}

fn pair(site: &Site) -> [Member; 2] {
    ["Ada", "Ben"].map(|name| site.visitor.member(name))
}

fn a_rated_game_moves_both_ratings_once_and_another_does_not(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = pair(&site);
    ada.beat(&ben, json!({}));
    assert_eq!(ada.rating("barragoon"), json!({"rating": 1500.0, "deviation": 500.0, "games": 0, "provisional": true}));
    let id = ada.beat(&ben, rated());
    let [white, brown] = [&ada, &ben].map(|player| player.at_table(&id));
    white.command(&json!({"type": "chat", "text": "Thanks"})).ok();
    white.say("offer", "rematch").ok();
    let rematch = brown.say("accept", "rematch").ok()["rematch"].clone();
    let points = [&ada, &ben].map(|player| player.rating("barragoon")["rating"].as_f64().unwrap().round() as i64);
    assert_eq!(
        (points, &ada.rating("barragoon")["games"], &ada.rating("kings-duel")["games"]),
        ([1742, 1258], &json!(1), &json!(0))
    );
    assert_eq!(brown.get("/players").ok()["brown"]["change"][1].as_f64().unwrap().round() as i64, -242);

    ada.at_table(&rematch).resign();
    let career = ben.profile(&ada)["careers"]["barragoon"].clone();
    assert_eq!(career["history"].as_array().unwrap().len(), 2);
    assert_eq!(career["results"], json!({"wins": 1, "draws": 0, "losses": 1}));
    assert_eq!(career["head_to_head"], json!({"wins": 1, "draws": 0, "losses": 2}));
    assert_eq!(ada.profile(&ada)["careers"]["barragoon"]["results"]["wins"], 2);
}

fn a_rated_table_refuses_all_that_would_make_it_unfair(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = pair(&site);
    site.visitor.post("/api/tables", &barragoon("human", "open", rated())).refused(401);
    for (brown, mut more) in [
        ("human", json!({})),
        ("level:1", json!({})),
        ("open", json!({"seed": 1})),
        ("open", json!({"hints": true})),
        ("open", json!({"options": {"quiet-turns": "8"}})),
        ("open", json!({"position": "white=3d2 brown=2d5 barragoons=a5:x turn=white"})),
        ("open", json!({"record": "[Game \"barragoon\"]\n\nd2-d5"})),
    ] {
        more["rated"] = json!(true);
        ada.post("/api/tables", &barragoon("human", brown, more)).refused_because(422, "rated game");
    }
    let made = ada.post("/api/tables", &barragoon("human", "open", rated())).ok();
    let (join, [white, brown]) =
        (json!({"invite": made["invites"]["brown"]}), [&ada, &ben].map(|each| each.at_table(&made["id"])));
    site.visitor.at_table(&made["id"]).post("/join", &join).refused(401);
    white.post("/join", &join).refused(422);
    white.command(&json!({"type": "seat-bot", "target": "brown", "bot": "level:1"})).refused(422);
    brown.post("/join", &join).ok();
    white.play("d2-d5");
    brown.play("c8-c6");

    white.say("offer", "takeback").refused_because(422, "no takebacks");
    white.post("/hint", &json!({})).refused(403);
    white.post("/links", &json!({})).refused(422);
    white.post("/invites", &json!({"target": "brown", "reissue": true})).refused(403);
    white.command(&json!({"type": "cancel"})).refused(403);
    site.visitor
        .member("Cy")
        .at_table(&made["id"])
        .post("/join", &json!({"token": made["tokens"]["white"]}))
        .refused(422);
    assert!(!has(&white.table()["can"], "takeback") && white.table()["rated"] == true);
    assert_eq!(white.table()["clock"]["days"], 3);
}

fn three_seats_are_rated_by_place_and_the_first_to_leave_is_last(store: &Store) {
    let site = Site::start(store);
    let players = ["Ada", "Ben", "Cy"].map(|name| site.visitor.member(name));
    let asked = json!({"game": "kings-duel", "options": {"players": "3"}, "rated": true, "public": true, "seats": {"red": "human"}});
    let id = players[0].post("/api/tables", &asked).ok()["id"].clone();
    let seats = players.each_ref().map(|player| player.at_table(&id));
    for seat in &seats[1..] {
        seat.post("/join", &json!({})).ok();
    }
    // The bots are held up by the one who stays, and then finish for all three.
    for leaver in [1, 2, 0] {
        seats[leaver].resign();
    }
    seats[0].until(|table| table["state"] == "over");
    let [first, last, middle] = players.map(|player| player.rating("kings-duel")["rating"].as_f64().unwrap());
    assert!(first > 1600.0 && (middle - 1500.0).abs() < 0.01 && last < 1400.0, "{first} {middle} {last}");
}

fn a_loss_on_time_is_rated_and_a_game_that_is_called_off_is_not(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = pair(&site);
    ada.meet(&ben, rated())[1].command(&json!({"type": "cancel"})).ok();
    assert_eq!((&ada.rating("barragoon")["games"], ada.ids("/api/archive?mine=true").len()), (&json!(0), 0));
    let [white, brown] = ada.meet(&ben, json!({"rated": true, "clock": {"base": 1}}));
    white.play("d2-d5");
    brown.play("c8-c6");
    brown.until(|table| table["termination"] == "time");
    assert!(ben.rating("barragoon")["rating"].as_f64().unwrap() > 1700.0);
}

fn a_rated_deal_cannot_be_looked_at_and_then_called_off(store: &Store) {
    let site = Site::with(store, |config| config.grace = Duration::ZERO);
    let [ada, ben] = pair(&site);
    for (clock, is_missed) in [(json!({"days": 1}), false), (json!({"base": 600}), true)] {
        let asked =
            json!({"game": "kings-duel", "rated": true, "public": true, "clock": clock, "seats": {"red": "human"}});
        let id = ada.post("/api/tables", &asked).ok()["id"].clone();
        let [red, white] = [&ada, &ben].map(|player| player.at_table(&id));
        assert_eq!(red.table()["view"]["hand"], json!(null));
        white.post("/join", &json!({})).ok();
        if is_missed {
            assert_eq!(white.until(|table| table["state"] == "over")["result"], "white");
        } else {
            assert!(red.table()["view"]["hand"].is_string());
            red.command(&json!({"type": "cancel"})).refused_because(403, "have been dealt");
        }
    }
    assert_eq!(ada.rating("kings-duel")["games"], 1);
}

fn a_rating_changes_if_and_only_if_the_ending_is_stored(store: &Store) {
    let mut server = Process::start(&store.url, &[]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| Caller::at(server.address).member(name));
    let resign = json!({"type": "resign"});
    let [_, brown] = ada.meet(&ben, rated());
    store.run("ALTER TABLE rating_changes RENAME TO out_of_reach");
    brown.command(&resign).refused(503);
    store.run("ALTER TABLE out_of_reach RENAME TO rating_changes");
    assert_eq!((&brown.table()["state"], &ada.rating("barragoon")["games"]), (&json!("live"), &json!(0)));

    let mut tables = vec![brown];
    for pause in 0..4 {
        let [ada, ben] = [&ada, &ben].map(|player| player.via(server.address));
        let [_, brown] = ada.meet(&ben, rated());
        let (line, body) = (format!("POST {}/commands", brown.path), resign.to_string());
        std::thread::scope(|scope| {
            scope.spawn(|| crate::support::request(brown.address, &line, &brown.headers, body.as_bytes()));
            std::thread::sleep(Duration::from_millis(4 * pause));
            drop(server);
        });
        server = Process::start(&store.url, &[]);
        tables.push(brown);
    }
    let games = || Caller::at(server.address).get("/api/players/Ada").ok()["ratings"]["barragoon"]["games"].clone();
    assert_eq!(games(), tables.iter().filter(|table| table.via(server.address).table()["state"] == "over").count());
    for table in &tables {
        table.via(server.address).command(&resign);
    }
    assert_eq!(games(), 5);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn games_that_end_at_once_on_two_servers_are_each_rated_once_and_in_turn() {
    let store = Store::postgres();
    let sites = [Site::start(&store), Site::start(&store)];
    let [ada, ben] = pair(&sites[0]);
    let tables: Vec<_> = (0..8).map(|_| ada.meet(&ben, rated())).collect();
    std::thread::scope(|scope| {
        for (seat, site) in tables.iter().flat_map(|seats| seats.iter().zip(&sites)) {
            scope.spawn(move || seat.via(site.visitor.address).command(&json!({"type": "resign"})));
        }
    });
    let [one, other] = [&ada, &ben].map(|player| player.rating("barragoon"));
    assert_eq!((&one["games"], &other["games"]), (&json!(8), &json!(8)));
    assert!((one["rating"].as_f64().unwrap() + other["rating"].as_f64().unwrap() - 3000.0).abs() < 0.1);
}

fn the_leaderboard_leaves_out_provisional_ratings(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = pair(&site);
    site.visitor.member("Cy").beat(&site.visitor.member("Dee"), rated());
    for _ in 0..9 {
        ben.beat(&ada, rated());
        ada.beat(&ben, rated());
    }
    assert_eq!(site.visitor.ids("/api/leaderboards/barragoon"), [json!(ada.id), json!(ben.id)]);
    assert_eq!(site.visitor.ids("/api/leaderboards/kings-duel").len(), 0);
    site.visitor.get("/api/leaderboards/chess").refused(404);
}
