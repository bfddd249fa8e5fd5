use std::collections::BTreeSet;

use parlour_catalog::GAMES;
use parlour_core::chance::seeded;
use parlour_core::{Point, Seat};
use serde_json::{Value, json};

use crate::{TABLES, act_at_random, start};

/// The notation that the parts of an action stand for.
fn written(parts: &Value) -> String {
    let part = |name: &str| parts[name].as_str().unwrap();
    match part("type") {
        "move" => format!("{}-{}", part("from"), part("to")),
        "capture" => format!("{}x{}", part("from"), part("to")),
        "attack" => format!("{}x{}:{}", part("from"), part("to"), part("card")),
        "place" => format!("@{}:{}", part("square"), part("face")),
        "lay" => format!("@{}", part("space")),
        "pair" => format!("{}{}@{}", part("rank"), part("source"), part("space")),
        "defend" => format!("defend:{}", part("card")),
        "blind" => "defend:blind".to_owned(),
        "joker" => format!("joker:{}:{}", part("thief"), part("victim")),
        other => other.to_owned(),
    }
}

/// The actions that a guide lists, each checked against its parts.
fn listed(guide: &Value) -> BTreeSet<String> {
    let entries = |value: &Value| value.as_object().cloned().unwrap_or_default();
    let mut actions: Vec<(String, Value)> = entries(&guide["actions"]).into_iter().collect();
    for (square, faces) in entries(&guide["placements"]) {
        for (face, action) in entries(&faces) {
            actions
                .push((action.as_str().unwrap().to_owned(), json!({"type": "place", "square": square, "face": face})));
        }
    }
    actions
        .into_iter()
        .inspect(|(action, parts)| assert_eq!(*action, written(parts)))
        .map(|(action, _)| action)
        .collect()
}

#[test]
fn a_guide_has_just_its_viewers_legal_actions_each_in_its_parts() {
    for (game, options) in TABLES {
        let (mut play, mut rng) = (start(game, options, None), seeded(6));
        while play.to_act().is_some() && play.steps().len() < 80 {
            for seat in Seat::all(play.seats().len()) {
                assert_eq!(
                    listed(&play.guide(Some(seat))),
                    BTreeSet::from_iter(play.legal(seat)),
                    "{}",
                    play.position()
                );
            }
            assert_eq!(listed(&play.guide(None)), BTreeSet::new());
            act_at_random(&mut play, &mut rng);
        }
    }
}

#[test]
fn a_boards_spaces_start_at_its_edges_and_neighbours_are_one_unit_apart() {
    let boards =
        [(121, ["a1", "b2"], ["e1", "a1"]), (63, ["a1", "b1"], ["a9", "g1"]), (49, ["f1", "f2"], ["a6", "f1"])];
    for (game, (count, neighbours, [leftmost, nearest])) in GAMES.iter().zip(boards) {
        let spaces = (game.spaces)();
        let at = |name: &str| spaces.iter().find(|point| point.space == name).unwrap();
        let apart = |a: &Point, b: &Point| (a.x - b.x).hypot(a.y - b.y);
        assert_eq!(spaces.len(), count);
        assert!(at(leftmost).x.abs() + at(nearest).y.abs() < 1e-5, "{game:?}");
        assert!((apart(at(neighbours[0]), at(neighbours[1])) - 1.0).abs() < 1e-5, "{game:?}");
        assert!(spaces.iter().all(|a| spaces.iter().all(|b| a == b || apart(a, b) > 0.999)), "{game:?}");
    }
}
