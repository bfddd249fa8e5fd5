//! What a seat is shown depends on nothing that it cannot know.

use parlour_core::chance::seeded;
use parlour_core::{Game, Options, Seat};
use parlour_kings_duel::{Action, KingsDuel};
use rand::seq::IndexedRandom;

use crate::{after, position};

fn legal(game: &KingsDuel, seat: Seat) -> Vec<Action> {
    let mut actions = Vec::new();
    game.legal(seat, &mut |action| actions.push(action));
    actions
}

fn appearance(game: &KingsDuel, viewer: Option<Seat>) -> String {
    let view = game.view(viewer);
    let legal = viewer.map(|seat| legal(game, seat));
    format!("{view:?} {} {} {legal:?}", serde_json::json!(view), KingsDuel::diagram(&view))
}

/// Plays `action`, and returns what `viewer` saw of it.
fn shown(game: &mut KingsDuel, action: Action, viewer: Option<Seat>, luck: u64) -> Vec<String> {
    let mut seen = Vec::new();
    game.play_unchecked(action, &mut seeded(luck), &mut |event| {
        let event = KingsDuel::witness(&event, viewer);
        seen.push(format!("{} {}", serde_json::json!(event), KingsDuel::narrate(&event)));
    });
    seen
}

/// At each step of a whole game, a twin with other secrets takes an action that looks the same. Whenever the events then
/// look the same too, so must the two games: a view adds nothing to the events.
#[test]
fn a_view_is_a_function_of_the_events_that_its_seat_saw() {
    let options = Options::parse(KingsDuel::INFO, "players=4 hand=9 numbers= max-rounds=25").unwrap();
    let (mut hidden_attacks, mut hidden_thefts) = (0, 0);
    for (seed, viewer) in (0..20).zip(Seat::all(4).map(Some).chain([None]).cycle()) {
        let mut rng = seeded(seed);
        let mut game = KingsDuel::start(&options, &mut rng, &mut |_| {});
        for step in 1000 * seed.. {
            let actions: Vec<Action> = Seat::all(4).flat_map(|seat| legal(&game, seat)).collect();
            let Some(&action) = actions.choose(&mut rng) else { break };
            let (actor, mask) = (game.actor(action).unwrap(), game.masked_text(action));
            let mut twin = KingsDuel::sample(&game.view(viewer), &mut rng);
            let looks_alike = |other: &Action| *other == action || mask.is_some() && twin.masked_text(*other) == mask;
            let other = legal(&twin, actor).into_iter().find(looks_alike);
            let seen = shown(&mut game, action, viewer, step);
            if other.is_some_and(|other| shown(&mut twin, other, viewer, !step) == seen) {
                assert_eq!(appearance(&twin, viewer), appearance(&game, viewer), "after {action}");
                hidden_attacks += usize::from(other != Some(action));
                hidden_thefts += usize::from(KingsDuel::is_interjection(action));
            }
        }
    }
    assert!(hidden_attacks > 50 && hidden_thefts > 5, "{hidden_attacks} {hidden_thefts}");
}

#[test]
fn a_face_down_card_is_seen_by_the_attacker_alone() {
    let game = position("players=3", "red=f1,f7 red-hand=2K blue=a6 white=f8,f11");
    let [low, high] = ["f7xf8:2", "f7xf8:K"].map(|attack| after(&game, attack, ""));
    for (viewer, sees) in [(Some(0), true), (Some(1), false), (Some(2), false), (None, false)] {
        let viewer = viewer.map(Seat::new);
        assert_eq!(appearance(&low, viewer) != appearance(&high, viewer), sees);
    }
}

#[test]
fn a_stolen_card_and_an_inherited_hand_are_seen_by_those_two_seats_alone() {
    let start = position("players=3", "red=f1,f10 red-hand=KX blue=a6 white=f11 white-hand=277");
    let defending = after(&start, "f10xf11:K", "");
    for (game, action, secret) in
        [(start, "joker:red:white", "\"card\":null"), (defending, "defend:2", "\"cards\":null")]
    {
        for (viewer, sees) in [(Some(0), true), (Some(1), false), (Some(2), true), (None, false)] {
            let seen = shown(&mut game.clone(), game.parse_action(action).unwrap(), viewer.map(Seat::new), 0);
            assert_eq!(!seen.last().unwrap().contains(secret), sees, "{seen:?}");
        }
    }
}
