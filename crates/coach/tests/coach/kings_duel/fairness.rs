//! The coach's help depends on nothing that the seat cannot know, and what it "knows" is so.

use parlour_coach::Coach;
use parlour_core::chance::seeded;
use parlour_core::{Cards, Game, Seat};
use parlour_kings_duel::KingsDuel;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::fixture::{Log, RED, assert_blind_to_secrets};

#[test]
fn two_games_that_differ_only_in_secrets_get_the_same_help() {
    assert_blind_to_secrets(|log| json!(KingsDuel::overlay(&log.sight(RED))).to_string());
}

#[test]
fn a_card_stolen_from_a_seat_is_known_to_it_until_it_could_have_left_unseen() {
    let known = |log: &Log| json!(KingsDuel::overlay(&log.sight(RED)))["known"].to_string();
    let start = Log::at("players=3", "red=f1,f5 red-hand=K blue=a6,f6 blue-hand=2X white=f11 white-hand=X turn=blue");
    let robbed = start.then("joker:blue:red", "K");
    assert_eq!(known(&robbed), r#"{"blue":"K"}"#);
    assert_eq!(known(&robbed.clone().then("joker:white:blue", "2")), "{}");
    let attacked = robbed.then("f6xf5:2", "");
    assert_eq!(known(&attacked), "{}");
    assert_eq!(known(&attacked.then("defend:blind", "A3")), r#"{"blue":"K"}"#);
}

#[test]
fn known_cards_are_really_there_throughout_random_games() {
    let mut claims = 0;
    for (seed, options) in (0..6)
        .zip(["max-rounds=60", "players=3 hand=0 max-rounds=60", "players=4 numbers= max-rounds=40"].iter().cycle())
    {
        let mut rng = seeded(seed);
        let mut log = Log::dealt(options, &mut rng);
        let colours = log.game.table().rules().colours();
        while log.game.outcome().is_none() {
            let known = &json!(KingsDuel::overlay(&log.sight(RED)))["known"];
            for &colour in colours {
                let cards: Cards = known[colour.name()].as_str().unwrap_or("").parse().unwrap();
                assert!(log.game.hand(colour).includes(cards), "{known} in {}", log.game.position());
                claims += cards.len();
            }
            let mut actions = Vec::new();
            Seat::all(colours.len()).for_each(|seat| log.game.legal(seat, &mut |action| actions.push(action)));
            log.play(*actions.choose(&mut rng).unwrap(), &mut rng);
        }
    }
    assert!(claims > 50, "{claims}");
}
