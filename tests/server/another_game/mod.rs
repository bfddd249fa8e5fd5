//! The manual's "Another game", followed from outside: core, search, matches and the server take it unchanged.
//! It has rules and bots, and neither a coach nor an encoding.

mod bot;
mod rules;

use std::sync::Once;

use parlour::{Reader, Replay, Settings};
use parlour_arena::matches::{Entrant, Plan, Run, Standings};
use parlour_arena::players::BuiltIn;
use parlour_catalog::{Entry, Play};
use parlour_core::chance::seeded;
use parlour_core::laws::Laws;
use parlour_core::{Options, Seat};
use serde_json::json;

use self::rules::{Nim, PLAYED};
use crate::support::{Site, Store};

fn nim() -> &'static Entry {
    static NIM: Entry = Entry::of::<Nim>();
    static ADMITTED: Once = Once::new();
    ADMITTED.call_once(|| parlour_catalog::admit(&NIM));
    &NIM
}

#[test]
fn it_obeys_the_laws() {
    Laws::<Nim> { options: "sticks=30", games: 20, candidates: |_, _| (0..6).collect(), invariant: |_| {} }.check();
}

#[test]
fn a_takeback_does_not_replay_the_game() {
    let mut play = Play::new(nim(), [("sticks", "99")], None, &mut seeded(1)).unwrap();
    (0..99).for_each(|_| play.redo("t1", &[]).unwrap());
    for length in (0..99).rev() {
        PLAYED.set(0);
        play.truncate(length);
        assert!(PLAYED.get() < 16, "{} actions were replayed", PLAYED.get());
        assert_eq!(play.position(), format!("sticks={} turns={length}", 99 - length));
    }
}

#[test]
fn the_search_wins_a_match_from_every_heap_that_can_be_won() {
    let (game, entrant) = (nim(), |name: &str| Entrant { name: name.into(), ..Entrant::default() });
    let (options, entrants) = (Options::standard(game.info), vec![entrant("level:8"), entrant("random")]);
    let plan = Plan { opening: 0, ..Plan::new(game, options, entrants, 1) };
    let run = Run {
        games: 20,
        threads: 1,
        hire: &|entrant| Ok(Box::new(BuiltIn::new(game, entrant.name.parse().unwrap(), Settings::default()).unwrap())),
    };
    let mut openers_wins = 0;
    run.play(&mut Standings::new(plan, None).unwrap(), &mut |played, _| {
        let record = Reader::new(played.record.as_bytes()).next().unwrap().unwrap();
        assert!(Replay::of(&record).unwrap().ending.outcome.is_some());
        openers_wins += usize::from(record.tag("North") == Some("level:8") && record.tag("Result") == Some("north"));
        Ok(())
    })
    .unwrap();
    assert_eq!(openers_wins, 10);
}

#[test]
fn the_server_plays_it_hints_at_it_and_keeps_it() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let seats = json!({"north": "human", "south": "level:8"});
    let north = site.make(&json!({"game": nim().info.name, "options": {"sticks": "6"}, "seats": seats})).seat("north");
    north.act(0, "t4").refused_because(422, "take 1 to 3 sticks");
    assert_eq!(north.send("POST", "/hint", b"").ok()["action"], "t2");
    north.play("t1");
    assert_eq!(north.until(|table| table["seq"] == 2)["view"]["sticks"], 4);
    drop(site);

    let site = Site::start(&store);
    let north = north.via(site.visitor.address);
    north.play("t3");
    north.until(|table| table["state"] == "over");
    assert!(north.get("/record").text().contains("[Result \"south\"]"));
}

#[test]
fn the_server_lists_it_in_its_own_words_and_offers_no_page_for_a_game_without_a_board() {
    let (name, store) = (nim().info.name, Store::sqlite());
    let site = Site::start(&store);
    let games = site.visitor.get("/api/games").ok();
    let listed = games.as_array().unwrap().iter().find(|game| game["name"] == name).unwrap();
    assert_eq!((&listed["title"], &listed["seats"]), (&json!(nim().info.title), &json!(["north", "south"])));
    assert_eq!(listed["options"][0]["label"], nim().info.options[0].label);
    assert_eq!(site.visitor.get("/new/nim").status, 404);
}

#[test]
fn what_needs_a_coach_or_an_encoding_says_that_it_has_none() {
    let sight = Play::new(nim(), [("sticks", "6")], None, &mut seeded(1)).unwrap().sight(Seat::new(0));
    assert_eq!(sight.number("t1").unwrap_err().to_string(), "nim has no encoding, so its actions have no numbers");
    assert_eq!((sight.observation(), sight.mask(), sight.overlay()), (Vec::new(), Vec::new(), json!(null)));

    let store = Store::sqlite();
    let site = Site::start(&store);
    let line = json!({"game": "nim", "actions": ["t1"]});
    assert_eq!(site.visitor.post("/api/study/scene", &line).ok()["scene"]["to_act"], "south");
    site.visitor.post("/api/study/review", &line).refused_because(422, "nim has no coach");
}
