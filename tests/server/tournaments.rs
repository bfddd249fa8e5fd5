//! Tournaments, as their organisers and entrants use them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{Caller, Member, Process, Site, Store, has, succeeds};

on_each_store!(
    a_whole_evening,
    a_program_runs_one_with_the_hosts_token_and_nobody_else_can,
    ratings_after_a_correction_are_as_if_the_result_had_been_right,
    a_board_that_an_organiser_settles_no_longer_listens_to_its_table,
    whoever_does_not_come_forfeits_and_two_who_do_not_both_do,
    a_table_of_three_goes_on_without_a_no_show_and_ends_when_only_stand_ins_are_left,
    a_round_is_stored_with_its_tables_or_not_at_all,
    a_season_is_added_to_only_by_its_organisers_and_outlives_a_player,
);

/// The caller at a tournament.
fn at(caller: &Caller, id: &Value) -> Caller {
    Caller { path: format!("/api/tournaments/{}", id.as_str().unwrap()), ..caller.clone() }
}

/// Makes a Barragoon tournament with `more` fields, which `players` enter, and gives its organiser there.
fn organise(host: &Caller, mut more: Value, players: &[Member]) -> Caller {
    more["name"] = json!("Club night");
    more["game"] = more.get("game").cloned().unwrap_or(json!("barragoon"));
    let id = host.post("/api/tournaments", &more).ok()["id"].clone();
    for player in players {
        at(player, &id).command(&json!({"type": "enter"})).ok();
    }
    at(host, &id)
}

fn members<const N: usize>(site: &Caller, names: [&str; N]) -> [Member; N] {
    names.map(|name| site.member(name))
}

fn pair(desk: &Caller) -> Value {
    desk.post("/rounds", &json!({})).ok()
}

fn score(desk: &Caller, round: usize, board: &Value, result: &str) -> Value {
    desk.post("/results", &json!({"round": round, "board": board["board"], "result": result})).ok()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn points(desk: &Caller) -> BTreeMap<String, f64> {
    let entry =
        |standing: &Value| (standing["name"].as_str().unwrap().to_owned(), standing["points"].as_f64().unwrap());
    list(&desk.table()["standings"]).iter().map(entry).collect()
}

/// The one of `players` who has `seat` at `board`, at its table.
fn seated(players: &[Member], board: &Value, seat: &str) -> Caller {
    players.iter().find(|player| player.name() == board["seats"][seat]).unwrap().at_table(&board["table"])
}

/// Sends `request` to each of `desks` at once.
fn at_once(desks: &[Caller], request: &Value) -> Vec<crate::support::Reply> {
    std::thread::scope(|scope| {
        let sent: Vec<_> = desks.iter().map(|desk| scope.spawn(|| desk.post("/rounds", request))).collect();
        sent.into_iter().map(|reply| reply.join().unwrap()).collect()
    })
}

#[allow(clippy::too_many_lines, reason = "it tells one evening in order")]
fn a_whole_evening(store: &Store) {
    let mut server = Process::start(&store.url, &[]);
    let site = Caller::at(server.address);
    let mut players: Vec<_> = (1..=18).map(|number| site.member(&format!("Player {number}"))).collect();
    let typed: Vec<_> = (19..=23).map(|number| format!("Typed {number}")).collect();
    let asked = json!({"rounds": 5, "rated": true, "wait_seconds": 3600, "season": "Winter", "entrants": typed});
    let mut desk = organise(&site.member("Olga"), asked, &players);
    let (id, mut second) = (desk.table()["id"].clone(), site.member("Otto").caller);
    desk.command(&json!({"type": "appoint", "player": "Otto"})).ok();
    second = at(&second, &id);
    let (mut expected, mut met) = (BTreeMap::<String, f64>::new(), BTreeSet::new());
    let mut credit =
        |name: &Value, points: f64| *expected.entry(name.as_str().unwrap().to_owned()).or_default() += points;
    let mut no_show = Value::Null;

    for round in 1..=5 {
        if round == 2 {
            players.push(site.member("Late"));
            at(&players[18], &id).command(&json!({"type": "enter"})).ok();
        }
        let replies = at_once(&[desk.clone(), desk.clone(), second.clone()], &json!({"round": round}));
        let paired = replies[0].ok();
        assert!(replies.iter().all(|reply| reply.ok() == paired) && paired["round"] == round);
        let boards = list(&paired["boards"]);
        assert_eq!(2 * boards.len() + list(&paired["byes"]).len(), [23, 24, 24, 24, 23][round - 1]);
        for name in list(&paired["byes"]) {
            credit(name, 1.0);
        }
        for (index, board) in boards.iter().enumerate() {
            let names = ["white", "brown"].map(|seat| board["seats"][seat].as_str().unwrap().to_owned());
            assert!(met.insert(BTreeSet::from(names.clone())), "{names:?} meet twice");
            assert!(names.iter().all(|name| *name != no_show) || round == 4);
            let is_on_wood = names.iter().any(|name| name.starts_with("Typed"));
            assert_eq!(board["live"], !is_on_wood);
            if (round, index) == (3, 5) {
                drop(server);
                server = Process::start(&store.url, &[]);
                (desk, second) = (desk.via(server.address), second.via(server.address));
                for player in &mut players {
                    player.caller = player.via(server.address);
                }
                desk.post("/rounds", &json!({})).refused_because(409, "lacks the result of board 6");
            }
            let (winner, loser) = if names[0] < names[1] { ("white", "brown") } else { ("brown", "white") };
            if round == 4 && no_show.is_null() && is_on_wood {
                second.post("/results", &json!({"round": 4, "board": board["board"], "absent": [loser]})).ok();
                no_show = board["seats"][loser].clone();
            } else if is_on_wood {
                score(&second, round, board, winner);
            } else {
                seated(&players, board, loser).resign();
            }
            credit(&board["seats"][winner], 1.0);
            credit(&board["seats"][loser], 0.0);
        }
    }

    let before = desk.table();
    let first = list(&before["pairings"][0]["boards"]).iter().find(|board| board["table"].is_string()).unwrap();
    let winner = first["result"].as_str().unwrap();
    let loser = if winner == "white" { "brown" } else { "white" };
    let rating = |seat: &str| seated(&players, first, seat).get("/players").ok()[seat]["rating"].clone();
    let was = rating(loser);
    let after = score(&desk, 1, first, "draw");
    credit(&first["seats"][winner], -0.5);
    credit(&first["seats"][loser], 0.5);
    assert!(rating(loser)["rating"].as_f64() > was["rating"].as_f64() && rating(loser)["games"] == was["games"]);
    assert_eq!((points(&desk), &after["state"]), (expected, &json!("over")));
    let visitor = at(&Caller::at(server.address), &id);
    let correction = visitor.table()["corrections"][0].clone();
    assert_eq!(
        json!([correction["by"], correction["before"]["result"], correction["after"]["result"]]),
        json!(["Olga", winner, "draw"])
    );

    let online = list(&after["pairings"])
        .iter()
        .flat_map(|round| list(&round["boards"]))
        .filter(|board| board["table"].is_string());
    let records = visitor.get("/records").text();
    assert_eq!(records.matches("[Event \"Club night\"]").count(), online.count());
    assert_eq!(
        (records.matches("[CorrectedResult \"draw\"]").count(), visitor.get("/csv").text().lines().count()),
        (1, 25)
    );

    let (file, restored) = (store.path("evening.jsonl").display().to_string(), store.another());
    assert!(succeeds(&store.parlour(&["backup", &file])).contains("1 tournament"));
    succeeds(&restored.parlour(&["restore", &file]));
    let copy = Site::start(&restored);
    let desk = desk.via(copy.visitor.address);
    assert_eq!(desk.table(), after);
    assert_eq!(players[0].via(copy.visitor.address).ids("/api/tournaments"), [id]);
    score(&desk, 1, first, winner);
    let again = seated(&players, first, loser).via(copy.visitor.address).get("/players").ok();
    assert_eq!(again[loser]["rating"]["rating"], was["rating"]);
}

fn a_program_runs_one_with_the_hosts_token_and_nobody_else_can(store: &Store) {
    let site = Site::start(store);
    let asked = json!({"name": "Night", "game": "barragoon", "system": "round-robin", "rounds": 3, "online": false, "entrants": ["Ada", "Ben", "Cy"]});
    let keyed = site.visitor.with("idempotency-key: 0123456789abcdef");
    let (reply, made) = (keyed.post("/api/tournaments", &asked), keyed.post("/api/tournaments", &asked).ok());
    assert_eq!((reply.status, reply.ok()), (201, made.clone()));
    let (visitor, desk) = (at(&site.visitor, &made["id"]), at(&site.visitor.with_token(&made["host"]), &made["id"]));
    let stranger = at(&site.visitor.member("Dee"), &made["id"]);
    for (route, body) in [
        ("/rounds", json!({})),
        ("/results", json!({"round": 1, "board": 1, "result": "white"})),
        ("/commands", json!({"type": "add", "names": ["Eve"]})),
        ("/commands", json!({"type": "appoint", "player": "Dee"})),
        ("/commands", json!({"type": "withdraw", "entrant": "Ada"})),
        ("/commands", json!({"type": "change", "rounds": 1})),
        ("/delete", json!({})),
    ] {
        visitor.post(route, &body).refused(401);
        stranger.post(route, &body).refused(403);
    }
    let round = desk.send("POST", "/rounds", b"").ok();
    assert_eq!(
        (&round["boards"][0]["seats"], &round["byes"]),
        (&json!({"white": "Ben", "brown": "Cy"}), &json!(["Ada"]))
    );
    desk.post("/rounds", &json!({})).refused(409);
    desk.post("/results", &json!({"round": 1, "board": 1, "result": "red"}))
        .refused_because(422, "white, brown or draw");
    desk.post("/results", &json!({"round": 1, "board": 2, "result": "white"})).refused(404);
    desk.post("/results", &json!({"round": 1, "board": 1, "id": "another", "result": "white"})).refused(409);
    for _ in 0..2 {
        assert_eq!(score(&desk, 1, &round["boards"][0], "white")["corrections"], json!([]));
    }
    assert_eq!(json!(points(&visitor)), json!({"Ada": 1.0, "Ben": 1.0, "Cy": 0.0}));
    desk.post("/delete", &json!({})).refused(422);

    let many: Vec<_> = (0..501).map(|number| format!("No. {number}")).collect();
    for (more, status, words) in [
        (json!({"entrants": many}), 413, "at most 500"),
        (json!({"entrants": ["Ada", " ada "]}), 422, "twice"),
        (json!({"rounds": 51}), 422, "1 to 50"),
        (json!({"rated": true}), 401, "players"),
        (json!({"game": "chinese-checkers", "options": {"players": "6"}}), 422, "three or four"),
    ] {
        let mut asked = json!({"name": "Night", "game": "barragoon"});
        asked.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        site.visitor.post("/api/tournaments", &asked).refused_because(status, words);
    }
    succeeds(&store.parlour(&["delete", made["id"].as_str().unwrap()]));
    visitor.get("").refused(404);
}

fn ratings_after_a_correction_are_as_if_the_result_had_been_right(store: &Store) {
    let site = Site::start(store);
    let ratings = |tag: &str, is_mistaken: bool| {
        let players = ["Ada", "Ben", "Cy", "Dee"].map(|name| site.visitor.member(&format!("{name} {tag}")));
        let desk = organise(&players[0], json!({"system": "round-robin", "online": false, "rated": true}), &players);
        let enter = |round: usize, board: usize, is_right: bool| {
            let mut result = match (round, board, is_right) {
                (1, 1, false) => json!({"result": "brown"}),
                (1, 2, false) | (2, 1, true) => json!({"result": "draw"}),
                (2, 2, true) => json!({"absent": ["white"]}),
                _ => json!({"result": "white"}),
            };
            (result["round"], result["board"]) = (json!(round), json!(board));
            desk.post("/results", &result).ok();
        };
        for round in 1..=3 {
            pair(&desk);
            (1..=2).for_each(|board| enter(round, board, !is_mistaken));
        }
        players[0].beat(&players[3], json!({"rated": true}));
        for (round, board) in [(2, 2), (1, 1), (2, 1), (1, 2)] {
            enter(round, board, true);
        }
        let history = |player: &Member| {
            let points = |point: &Value| point[1].as_f64().unwrap().round() as i64;
            list(&player.profile(player)["careers"]["barragoon"]["history"]).iter().map(points).collect::<Vec<_>>()
        };
        players.map(|player| (history(&player), player.rating("barragoon")["games"].clone()))
    };
    let right = ratings("One", false);
    assert_eq!(right.iter().map(|(history, _)| history.len()).sum::<usize>(), 12);
    assert_eq!(ratings("Two", true), right);
}

fn a_board_that_an_organiser_settles_no_longer_listens_to_its_table(store: &Store) {
    let site = Site::start(store);
    let players = members(&site.visitor, ["Ada", "Ben", "Cy", "Dee"]);
    let desk = organise(&players[0], json!({"game": "kings-duel", "rated": true}), &players);
    let old = pair(&desk)["boards"].clone();
    let red = seated(&players, &old[0], "red");
    assert_eq!((&red.table()["tournament"], has(&red.table()["can"], "cancel")), (&desk.table()["id"], false));
    red.command(&json!({"type": "cancel"})).refused_because(422, "tournament");
    let wall = Caller { path: desk.path.clone(), ..red.clone() }
        .get(&format!("/boards?tables={}", old[0]["table"].as_str().unwrap()));
    assert_eq!((red.table()["view"]["hand"].is_string(), &wall.ok()[0]["view"]["hand"]), (true, &json!(null)));

    let exchange = json!({"type": "seat", "round": 1, "board": 1, "seat": "red", "entrant": old[1]["seats"]["red"]});
    let view = desk.command(&exchange).ok();
    assert_eq!(desk.command(&exchange).ok(), view);
    let new = &view["pairings"][0]["boards"];
    assert_eq!((&red.table()["result"], list(&view["corrections"]).len()), (&json!("*"), 2));
    assert_eq!((&new[1]["seats"]["red"], &new[1]["live"]), (&old[0]["seats"]["red"], &json!(true)));

    score(&desk, 1, &new[0], "draw");
    assert_eq!(seated(&players, &new[0], "red").table()["state"], "over");
    desk.command(&json!({"type": "move-board", "round": 1, "board": 2, "online": false})).ok();
    let moved = desk.command(&json!({"type": "move-board", "round": 1, "board": 2, "online": true})).ok();
    let loser = seated(&players, &moved["pairings"][0]["boards"][1], "red");
    loser.resign();
    loser.say("offer", "rematch").refused_because(422, "tournament");
    assert_eq!(points(&desk).into_values().sum::<f64>().to_string(), "2");
    assert!(players.iter().all(|player| player.rating("kings-duel")["games"] == 1));
}

fn whoever_does_not_come_forfeits_and_two_who_do_not_both_do(store: &Store) {
    let site = Site::start(store);
    let players = members(&site.visitor, ["Ada", "Ben", "Cy", "Dee"]);
    let desk = organise(&players[0], json!({"rated": true, "wait_seconds": 3}), &players);
    let boards = pair(&desk)["boards"].clone();
    let brown = players[2].at_table(&boards[0]["table"]);
    assert_eq!(brown.table()["seat"], "brown");
    let view = desk.until(|view| list(&view["pairings"][0]["boards"]).iter().all(|board| board["result"].is_string()));
    let boards = &view["pairings"][0]["boards"];
    assert_eq!(
        json!([boards[0]["result"], boards[0]["absent"], boards[1]["result"]]),
        json!(["brown", ["white"], "none"])
    );
    assert_eq!((&brown.table()["result"], &players[2].rating("barragoon")["games"]), (&json!("brown"), &json!(0)));
    desk.post("/rounds", &json!({})).refused_because(422, "at least 2");
    at(&players[3], &view["id"]).command(&json!({"type": "rejoin"})).ok();
    assert_eq!(pair(&desk)["boards"][0]["seats"], json!({"white": "Cy", "brown": "Dee"}));
}

fn a_table_of_three_goes_on_without_a_no_show_and_ends_when_only_stand_ins_are_left(store: &Store) {
    let site = Site::start(store);
    let players = members(&site.visitor, ["Ada", "Ben", "Cy"]);
    let desk = organise(
        &players[0],
        json!({"game": "chinese-checkers", "options": {"players": "3"}, "wait_seconds": 1}),
        &players,
    );
    let (board, seats) = (pair(&desk)["boards"][0].clone(), desk.table()["seats_by_players"]["3"].clone());
    let [first, second, third] = [0, 1, 2].map(|at| seats[at].as_str().unwrap());
    // Of the two who never act, one says so.
    seated(&players, &board, third).resign();
    let view = desk.until(|view| view["pairings"][0]["boards"][0]["result"].is_string());
    assert_eq!(view["pairings"][0]["boards"][0]["places"], json!({third: 1}));
    assert_eq!(view["pairings"][0]["boards"][0]["absent"], json!([first, second]));
    let table = site.visitor.at_table(&board["table"]);
    assert_eq!(json!([table.table()["result"], table.table()["ending"]["cause"]]), json!([third, "desertion"]));
    assert_eq!(site.visitor.make(&json!({"record": table.get("/record").text()})).spectator.table()["result"], third);
}

fn a_round_is_stored_with_its_tables_or_not_at_all(store: &Store) {
    let site = Site::start(store);
    let players = members(&site.visitor, ["Ada", "Ben"]);
    let desk = organise(&players[0], json!({"clock": {"days": 2}}), &players);
    store.set_full(true);
    desk.post("/rounds", &json!({})).refused(503);
    store.set_full(false);
    assert_eq!(desk.table()["pairings"], json!([]));
    let board = pair(&desk)["boards"][0].clone();
    store.run("ALTER TABLE tournaments RENAME TO out_of_reach");
    players[1].at_table(&board["table"]).command(&json!({"type": "resign"})).refused(503);
    store.run("ALTER TABLE out_of_reach RENAME TO tournaments");
    let table = players[0].at_table(&board["table"]).table();
    assert!(table["state"] == "live" && table["seats"][0]["call_off_in_ms"].as_i64() > Some(47 * 3_600_000));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_servers_pair_each_round_once_and_both_take_results() {
    let store = Store::postgres();
    let sites = [Site::start(&store), Site::start(&store)];
    let players = members(&sites[0].visitor, ["Ada", "Ben", "Cy", "Dee", "Eve", "Fay"]);
    let desk = organise(&players[0], json!({"rounds": 3, "rated": true}), &players);
    let desks = [0, 1, 0, 1].map(|server| desk.via(sites[server].visitor.address));
    for round in 0..3 {
        let mut statuses: Vec<_> = at_once(&desks, &json!({})).iter().map(|reply| reply.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409]);
        std::thread::scope(|scope| {
            for (board, desk) in list(&desk.table()["pairings"][round]["boards"]).iter().zip(&desks) {
                let loser = seated(&players, board, "white").via(desk.address);
                scope.spawn(move || loser.resign());
            }
        });
    }
    assert_eq!((&desk.table()["state"], players[0].ids("/api/my-games").len()), (&json!("over"), 3));
    assert!(players.iter().all(|player| player.rating("barragoon")["games"] == 3));
}

fn a_season_is_added_to_only_by_its_organisers_and_outlives_a_player(store: &Store) {
    let site = Site::start(store);
    let players = members(&site.visitor, ["Ada", "Ben"]);
    let night = |host: &Caller, season: &str| {
        let desk = organise(
            host,
            json!({"season": season, "online": false, "rated": true, "system": "round-robin"}),
            &players,
        );
        score(&desk, 1, &pair(&desk)["boards"][0], "white");
        desk
    };
    let desks = [night(&players[0], "Winter"), night(&players[0], " winter"), night(&players[1], "Winter")];
    let [first, second, other] = desks.each_ref().map(|desk| desk.table()["season"]["id"].clone());
    assert!(first == second && first != other);
    players[1].post("/api/account/delete", &json!({})).ok();
    let was = players[0].rating("barragoon");
    score(&desks[0], 1, &json!({"board": 1}), "brown");
    let now = players[0].rating("barragoon");
    assert!(now["games"] == 3 && now["rating"] != was["rating"]);
    let season = site.visitor.get(&format!("/api/seasons/{}", first.as_str().unwrap())).ok();
    let rows = json!([
        {"place": 1, "name": "Ada", "player": players[0].id, "points": 1.0, "tournaments": [0.0, 1.0]},
        {"place": 1, "name": "Ben", "player": null, "points": 1.0, "tournaments": [1.0, 0.0]},
    ]);
    assert_eq!(season["standings"], rows);
}
