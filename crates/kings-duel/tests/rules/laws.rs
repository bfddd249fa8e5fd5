//! The shared law suite, under many options.

use parlour_core::chance::Seeded;
use parlour_core::laws::Laws;
use parlour_core::{Card, Game};
use parlour_kings_duel::{Action, Colour, DECKS, KingsDuel, Source, Spaces};
use rand::RngExt;

fn candidates(game: &KingsDuel, rng: &mut Seeded) -> Vec<Action> {
    let cards = || (0..Card::KINDS).map(Card::new);
    let mut actions = vec![Action::Pass, Action::Blind];
    actions.extend(cards().map(Action::Defend));
    for &thief in game.table().rules().colours() {
        actions.extend(Colour::ALL.map(|victim| Action::Joker { thief, victim }));
    }
    for space in Spaces::ALL.iter() {
        actions.push(Action::Lay(space));
        for source in [Source::Hand, Source::Both, Source::Pile] {
            actions.extend(cards().map(|rank| Action::Pair { rank, source, space }));
        }
        for to in Spaces::ALL.iter() {
            actions.push(Action::Move { from: space, to });
            if space.distance(to) <= 1 || rng.random_ratio(1, 50) {
                actions.extend(cards().map(|card| Action::Attack { from: space, to, card }));
            }
        }
    }
    actions
}

fn invariant(game: &KingsDuel) {
    let table = game.table();
    let loose = game.draw_pile() + table.discards() + game.face_down().into_iter().collect();
    let cards = Colour::ALL.into_iter().fold(loose, |cards, colour| cards + game.hand(colour) + table.pile(colour));
    assert_eq!((cards.len(), cards), (108, *DECKS), "{}", game.position());
    let knights: usize = Colour::ALL.into_iter().map(|colour| table.knights(colour).len()).sum();
    assert_eq!(knights + table.free().len(), 49, "no space holds two knights");
    assert!(table.survivors().all(|colour| !table.kings_spaces(colour).is_empty()));
}

fn obeys_the_laws(options: &'static str, games: u64) {
    Laws::<KingsDuel> { options, games, candidates, invariant }.check();
}

#[test]
fn the_standard_game_obeys_the_laws_for_any_number_of_seats() {
    for options in ["", "players=3 max-rounds=60", "players=4 max-rounds=50"] {
        obeys_the_laws(options, 2);
    }
}

#[test]
fn every_option_obeys_the_laws() {
    for options in [
        "setup=free max-rounds=20",
        "players=3 setup=free max-rounds=1",
        "finish=all-four numbers= hand=13 second-hand=0",
        "hand=0 second-hand=0 max-rounds=40",
        "players=4 finish=first-out numbers= hand=13",
        "players=4 hand=13 numbers= max-rounds=45",
        "players=3 greens=f1,a6,k6,f2,f10,b6 bonus=f2 numbers=f1:K,f6:A finish=all-four max-rounds=60",
    ] {
        obeys_the_laws(options, 2);
    }
}
