//! Actions and positions as people type them.

use parlour_barragoon::Barragoon;
use parlour_core::Game;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{after, attempt, game, options, refusal};

#[test]
fn actions_are_read_however_they_are_typed() {
    let moving = after(&game("", ""), "d2-d5 e8-e7");
    let placing = after(&moving, "d5xd8");
    for (game, proper, typings) in [
        (&moving, "d5-d3", ["d5d3", "D5\u{2013}D3", " d5 d3 ", "d5 - d3"]),
        (&moving, "d5xd8", ["d5d8", "d5-d8", "D5XD8", "d5\u{d7}d8"]),
        (&placing, "@c4:ne", ["@C4:NE", "c4:ne", "@c4ne", "c4 ne"]),
    ] {
        for typed in typings {
            assert_eq!(game.action_text(attempt(game, typed).unwrap()), proper);
        }
    }
}

#[test]
fn a_spelled_out_route_is_its_move() {
    let start = game("", "");
    for typed in ["d2-d4-e4", "d2-d3-d4-e4", "d2-d3-e4", "D2D4E4", "d2 > d4 > e4", "d2\u{2192}d4\u{2192}e4"] {
        assert_eq!(start.action_text(attempt(&start, typed).unwrap()), "d2-e4");
    }
    let corner = game("", "white=3d2 brown=2e4,2g9 barragoons= turn=white");
    for typed in ["d2-d4xe4", "d2-e2xe4", "d2-e2-e3-e4"] {
        assert_eq!(corner.action_text(attempt(&corner, typed).unwrap()), "d2xe4");
    }
}

#[test]
fn a_spelled_out_route_must_be_one_that_the_tile_can_walk() {
    let start = game("", "");
    assert_eq!(refusal(&start, "d2-e2-e4"), "the way is blocked: the tile on e2 cannot be crossed");
    for typed in ["d2-d3-e3-e4", "d2-d4-d3-e4", "d2-a9-e4", "d2-d5-d4", "d2-d4-d4", "d2-d4-d2"] {
        assert!(refusal(&start, typed).starts_with("no route from d2 to "), "{typed}");
    }
    assert_eq!(refusal(&start, "d2-d4-d7"), "a 3-tile moves 2 or 3 squares, not 5");
    assert_eq!(refusal(&start, "d2-d4xe4"), "there is nothing to capture on e4: the move is d2-e4");
    for typed in ["d2xd4-e4", "d2-d4-", "d2"] {
        assert!(refusal(&start, typed).contains("is not an action"), "{typed}");
    }
}

#[test]
fn a_typing_mistake_is_named() {
    let start = game("", "");
    assert_eq!(refusal(&start, "d2xd4"), "there is nothing to capture on d4: the move is d2-d4");
    assert_eq!(refusal(&start, "d2-d10"), "there is no square d10: the files are a to g and the ranks 1 to 9");
    assert!(refusal(&start, "@c4:up").starts_with("there is no face \"up\": use x, n, e,"));
    assert!(refusal(&start, "@c4").starts_with("the face is missing"));
    assert!(refusal(&start, "resign").starts_with("\"resign\" is not an action"));
}

#[test]
fn an_impossible_position_is_refused_by_name() {
    for (position, fault) in [
        ("white=2a1 brown= barragoons= turn=white", "brown has 0 tiles"),
        ("white=2a1,2a2,2a3,2a4,2a5,2a6,2a7,2a8 brown=2g9 barragoons= turn=white", "white has 8 tiles"),
        ("white=5a1 brown=2g9 barragoons= turn=white", "\"5a1\" is not a tile"),
        ("white=2a1 brown=2g9 barragoons=a1:x turn=white", "a1 is given twice"),
        ("white=2a1 brown=2g9 barragoons=h1:x turn=white", "\"h1:x\" is not a barragoon"),
        ("white=2a1 brown=2g9 barragoons=b1:up turn=white", "the barragoon on b1: there is no face"),
        ("white=2a1 brown=2g9 turn=white", "barragoons= is missing"),
        ("white=2a1 brown=2g9 barragoons= turn=black", "turn=black names no seat"),
        ("white=2a1 brown=2g9 barragoons= turn=white placing=brown", "with turn=white it is white, or brown,white"),
        ("white=2a1 brown=2g9 barragoons= turn=white placing=white,brown", "placing=white,brown:"),
    ] {
        let error = Barragoon::from_position(&options(""), position).unwrap_err().to_string();
        assert!(error.contains(fault), "{position}: {error}");
    }
}

#[test]
fn barragoons_still_to_be_placed_count_towards_the_thirty_two() {
    let squares = parlour_barragoon::Squares::ALL.iter().take(31).map(|square| format!("{square}:x"));
    let position = format!("white=2a9 brown=2g9 turn=white barragoons={}", squares.collect::<Vec<_>>().join(","));
    assert!(Barragoon::from_position(&options(""), &format!("{position} placing=white")).is_ok());
    let error = Barragoon::from_position(&options(""), &format!("{position} placing=brown,white")).unwrap_err();
    assert!(error.to_string().starts_with("there are 33 barragoons"));
}

#[test]
fn the_diagram_reads_without_colour() {
    let diagram = Barragoon::diagram(&game("", "").view(None)).to_string();
    assert!(diagram.contains("\n5  [x]   .   [x]   .   [x]   .   [x]\n"), "{diagram}");
    assert!(diagram.contains("\n1   .   W4   W3    .   W3   W4    .\n    a    b"), "{diagram}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    #[test]
    fn whatever_is_read_as_an_action_has_a_proper_spelling(text in "@?[a-hé][0-9]{0,2}[-x:é ]?[a-hnsw][0-9e]?") {
        let start = game("", "");
        if let Ok(action) = start.parse_action(&text) {
            prop_assert_eq!(start.parse_action(&start.action_text(action)), Ok(action));
        }
    }

    #[test]
    fn whatever_is_read_as_a_position_reads_back(
        text in "white=([1-4][a-gé][1-9],){0,3} brown=[2-4][a-h][0-9] barragoons=([a-g][1-9]:[nesw]{1,2},){0,2} turn=brown"
    ) {
        if let Ok(read) = Barragoon::from_position(&options(""), &text) {
            prop_assert_eq!(game("", &read.position()).position(), read.position());
        }
    }
}
