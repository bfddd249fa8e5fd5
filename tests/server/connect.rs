//! `parlour connect`, against a server.

use std::io::Read;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Caller, Member, Process, Site, Store, barragoon, eventually, fails_because};

on_each_store!(a_bot_plays_every_game_at_once_and_goes_on_after_either_end_restarts);

/// Is killed when dropped.
struct Bot(Child);

fn connect(site: &Caller, store: &Store, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(["connect", &format!("http://{}", site.address), "--name", "Deepwood", "--budget", "200n"]);
    command.arg("--token-file").arg(store.path("bot.token")).args(arguments);
    command
}

impl Bot {
    fn start(site: &Caller, store: &Store, arguments: &[&str]) -> Self {
        let bot = Self(connect(site, store, arguments).stderr(Stdio::null()).spawn().unwrap());
        eventually(|| site.ids("/api/bots").len() == 1);
        bot
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Makes the table that is `asked` for, and challenges the bot to its open seat.
fn challenge(host: &Caller, asked: &Value) -> Caller {
    let made = host.post("/api/tables", asked).ok();
    let (own, target) = (host.at_table(&made["id"]), made["invites"].as_object().unwrap().keys().next());
    own.post("/challenges", &json!({"player": "Deepwood", "target": target})).ok();
    own
}

/// Plays an action whenever the game waits for it, until it has `length` of them or is over.
fn play_on(own: &Caller, length: u64) -> Value {
    loop {
        let table = own
            .until(|table| table["state"] == "over" || (table["state"] == "live" && table["to_act"] == table["seat"]));
        if table["state"] == "over" || table["length"].as_u64() >= Some(length) {
            return table;
        }
        let legal = table["legal"].as_array().unwrap();
        let action = legal[table["seq"].as_u64().unwrap() as usize * 7 % legal.len()].as_str().unwrap();
        assert!([200, 409].contains(&own.act(table["seq"].as_u64().unwrap(), action).status));
    }
}

fn each_game() -> [Value; 3] {
    [
        barragoon("open", "human", json!({"clock": {"base": 600}})),
        json!({"game": "chinese-checkers", "seats": {"red": "human"}}),
        json!({"game": "kings-duel", "seats": {"red": "human"}, "seed": 3}),
    ]
}

fn a_bot_plays_every_game_at_once_and_goes_on_after_either_end_restarts(store: &Store) {
    let server = Process::start(&store.url, &[]);
    let site = Caller::at(server.address);
    let bot = Bot::start(&site, store, &["--bot", "level:2"]);
    assert_eq!(site.get("/api/bots").ok()[0]["ratings"].as_object().unwrap().len(), 3);
    let guest = crate::support::Tablet::at(&site).now();
    let tables = each_game().map(|asked| challenge(&guest, &asked));
    for own in &tables {
        assert!(play_on(own, 4)["seats"].as_array().unwrap().iter().all(|seat| seat["present"] == true));
    }
    assert_eq!(tables[0].get("/players").ok()["white"]["is_bot"], true);

    drop(server);
    let port = site.address.port().to_string();
    let _server = Process::of(&mut crate::support::parlour(&store.url, &["serve", "--no-open", "--port", &port]));
    for own in &tables {
        play_on(own, 8);
    }
    drop(bot);
    let _bot = Bot::start(&site, store, &["--bot", "level:2"]);
    for own in &tables[..2] {
        assert_eq!(play_on(own, 12)["state"], "live");
    }
    assert_ne!(play_on(&tables[2], 150)["ending"]["cause"], "resignation");

    tables[0].resign();
    tables[0].say("offer", "rematch").ok();
    let rematch = guest.at_table(&tables[0].until(|table| table["rematch"].is_string())["rematch"]);
    assert_eq!(play_on(&rematch, 4)["seat"], "white");
}

#[test]
fn a_bot_is_rated_apart_declines_what_it_cannot_take_and_enters_only_where_it_may() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let ada: Member = site.visitor.member("Ada");
    let tournament = |bots: bool| {
        let asked = json!({"name": "Open", "game": "barragoon", "bots": bots});
        ada.post("/api/tournaments", &asked).ok()["id"].as_str().unwrap().to_owned()
    };
    let (closed, open) = (tournament(false), tournament(true));
    fails_because(&connect(&ada, &store, &["--bot", "random", "--enter", &closed]).output().unwrap(), "takes no bots");
    ada.post("/api/bots", &json!({"games": ["barragoon"]})).refused(403);
    let bot = Bot::start(&ada, &store, &["--bot", "random", "--game", "barragoon", "--tables", "1", "--enter", &open]);
    let is_declined = |own: Caller| eventually(|| own.get("?from=0").text().contains("Deepwood has declined"));
    is_declined(challenge(&ada, &each_game()[1]));
    let own = challenge(&ada, &barragoon("human", "open", json!({"rated": true})));
    play_on(&own, 2);
    is_declined(challenge(&ada, &each_game()[0]));
    own.resign();
    let profile = ada.get("/api/players/Deepwood").ok();
    assert_eq!(
        json!([profile["bot"], profile["ratings"]["barragoon"]["games"], ada.rating("barragoon")["games"]]),
        json!([true, 1, 0])
    );

    let desk = Caller { path: format!("/api/tournaments/{open}"), ..ada.caller.clone() };
    desk.command(&json!({"type": "enter"})).ok();
    let board = desk.post("/rounds", &json!({})).ok()["boards"][0].clone();
    assert_eq!(play_on(&ada.at_table(&board["table"]), 3)["state"], "live");
    desk.post("/results", &json!({"round": 1, "board": 1, "absent": ["white", "brown"]})).ok();
    drop(bot);
    let bot = Bot::start(&ada, &store, &["--bot", "random", "--enter", &open]);
    desk.until(|view| view["standings"][0]["no_show"] == false);
    let three = challenge(&ada, &json!({"game": "kings-duel", "options": {"players": "3"}, "seats": {"red": "human"}}));
    three.post("/challenges", &json!({"player": "Deepwood", "target": "white"})).refused_because(422, "has a seat");
    #[cfg(unix)]
    {
        eventually(|| ada.get("/api/bots").ok()[0]["ratings"]["kings-duel"].is_object());
        crate::support::signal(&bot.0, "INT");
        eventually(|| ada.ids("/api/bots").is_empty());
    }
}

#[test]
fn an_https_address_is_greeted_with_tls() {
    let (store, listener) = (Store::sqlite(), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(["connect", &format!("https://{}", listener.local_addr().unwrap()), "--name", "Deepwood"]);
    command.args(["--bot", "random", "--token-file"]).arg(store.path("bot.token")).env("NO_PROXY", "*");
    let _bot = Bot(command.stderr(Stdio::null()).spawn().unwrap());

    let mut start = [0; 2];
    listener.accept().unwrap().0.read_exact(&mut start).unwrap();
    assert_eq!(start, [22, 3], "the start of a TLS handshake");
}

#[test]
fn a_wrong_start_is_told_and_takes_no_name() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let run = |arguments: &[&str]| connect(&site.visitor, &store, arguments).output().unwrap();
    fails_because(&run(&["--bot", "ugi:./no-such-engine"]), "cannot start");
    site.visitor.member("Deepwood");
    fails_because(&run(&["--bot", "random"]), "choose another --name");
    std::fs::write(store.path("bot.token"), "A".repeat(32)).unwrap();
    fails_because(&run(&["--bot", "random"]), "does not take the token");
}

#[test]
#[ignore = "needs Python"]
fn an_outside_engine_plays_every_game_from_its_views() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let _bot = Bot::start(&site.visitor, &store, &["--bot", "ugi:python3 examples/outside_bot.py"]);
    let ada = site.visitor.member("Ada");
    for asked in each_game() {
        let table = play_on(&challenge(&ada, &asked), 30);
        assert!(table["state"] == "live" || table["ending"]["cause"] == "rules", "{table}");
    }
}
