//! The coach's counts, odds and reasons.

use parlour_coach::Coach;
use parlour_core::chance::seeded;
use parlour_core::{Card, Game, Say};
use parlour_kings_duel::{Action, Colour, KingsDuel, duelling_cards};
use parlour_search::{Line, Score};
use serde_json::json;

use super::fixture::{Log, RED};

fn odds(log: &Log, action: &str) -> [f64; 3] {
    let odds = json!(KingsDuel::preview(&log.sight(RED), log.action(action)));
    assert_eq!(json!(KingsDuel::overlay(&log.sight(RED)))["odds"][action], odds);
    ["win", "tie", "lose"].map(|key| odds[key].as_f64().unwrap())
}

/// The same by dealing: white plays its highest card.
fn dealt_odds(log: &Log, action: &str) -> [f64; 3] {
    let (view, mut rng, mut counts) = (log.sight(RED).view, seeded(0), [0.0; 3]);
    let best = |game: &KingsDuel| duelling_cards(game.hand(Colour::White)).last();
    for _ in 0..20_000 {
        let mut game = KingsDuel::sample(&view, &mut rng);
        game.play_unchecked(log.action(action), &mut rng, &mut |_| {});
        game.play_unchecked(best(&game).map_or(Action::Blind, Action::Defend), &mut rng, &mut |_| {});
        let [own, other] = [Colour::Red, Colour::White].map(|colour| game.table().knights(colour).len());
        counts[1 + other - own] += 1.0 / 20_000.0;
    }
    counts
}

#[test]
fn the_odds_of_an_attack_are_those_of_dealing_the_unseen_cards() {
    for hand in ["", "2", "2345"] {
        let log = Log::at("", &format!("red=f1,f7 red-hand=9Q white=f8,f11 white-hand={hand} discards=KKKQ"));
        for action in ["f7xf8:9", "f7xf8:Q"] {
            let (exact, dealt) = (odds(&log, action), dealt_odds(&log, action));
            assert!(exact.iter().zip(dealt).all(|(exact, dealt)| (exact - dealt).abs() < 0.015), "{exact:?} {dealt:?}");
        }
    }
}

#[test]
fn the_odds_of_a_defence_allow_for_the_number() {
    let fields = "red=f1 white=f2,f11 turn=white phase=defend duel=f2xf1:K";
    let log = Log::at("", &format!("{fields} red-hand=JK"));
    for (action, wanted) in [("defend:J", [0.0, 0.0, 1.0]), ("defend:K", [8.0 / 15.0, 7.0 / 15.0, 0.0])] {
        assert!(odds(&log, action).iter().zip(wanted).all(|(odds, wanted)| (odds - wanted).abs() < 1e-9), "{action}");
    }
    let [win, tie, _] = odds(&Log::at("", fields), "defend:blind");
    assert!((win - 4.0 / 103.0).abs() < 1e-9 && (tie - 7.0 / 103.0).abs() < 1e-9);
}

#[test]
fn the_unseen_cards_are_all_but_the_own_hand_and_those_face_up() {
    let log = Log::at("", "red=f1,f2 red-hand=KX red-pile=K white=f11 white-hand=KK discards=KKX");
    let unseen = &json!(KingsDuel::overlay(&log.sight(RED)))["unseen"];
    assert_eq!((&unseen["K"], &unseen["X"], &unseen["A"]), (&4.into(), &2.into(), &8.into()));
    assert_eq!(unseen.as_object().unwrap().len(), Card::KINDS);
    assert_eq!(json!(KingsDuel::preview(&log.sight(RED), log.action("f2-f3"))), json!({}));
}

#[test]
fn a_mistake_is_explained_by_facts_of_the_position() {
    let skirmish = "red=f1,f2,f7,b6 red-hand=255KX white=f8,f11 white-hand=34";
    let defence = "red=f1,f3 red-hand=2J white=f4,f11 turn=white phase=defend duel=f4xf3:K";
    for (fields, played, better, reason) in [
        (skirmish, "f7xf8:2", "f7xf8:K", "of the time, and your king would win it about"),
        (skirmish, "f7xf8:K", "f7xf8:2", "A feint keeps your king. Your 2 would probably lose at f8"),
        (skirmish, "b6-b7", "f7xf8:2", "This misses a feint."),
        (skirmish, "f2-f3", "b6-b5", "This opens f2, the only way to your last king's space."),
        (skirmish, "f2-f3", "b6-a6", "You could take the king's space a6"),
        (skirmish, "b6-b7", "5hh@e2", "Your two 5s would make a new knight"),
        (skirmish, "b6-b7", "b6-f6", "A knight on f6 would draw you an extra card"),
        (skirmish, "b6-b7", "joker:red:white", "It takes a card from White, who holds 2 cards"),
        (skirmish, "b6-b7", "b6-b5", "the search gives you about 40% after this and about 60% otherwise"),
        (defence, "defend:J", "defend:2", "Your jack is worth more in your hand than the knight on f3"),
        ("red=f1,f10 red-hand=K white=f11 discards=KKKKKKK", "f10-f9", "f10xf11:K", "This misses a win"),
    ] {
        let log = Log::at("", fields);
        let line = |text, chance| Line::new(vec![log.action(text)], Score::Points(0), chance);
        let said =
            KingsDuel::explain(&log.sight(RED), &line(played, 0.4), &line(better, 0.6)).reason.message().to_string();
        assert!(said.contains(reason), "{said}");
    }
}
