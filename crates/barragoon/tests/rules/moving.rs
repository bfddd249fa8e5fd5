//! How tiles move and capture.

use parlour_barragoon::{Barragoon, Face};
use parlour_core::Game;
use parlour_core::chance::seeded;
use serde_json::json;

use crate::{attempt, game, refusal};

#[test]
fn a_tile_moves_its_dots_or_one_fewer() {
    let start = game("", "");
    assert!(["d2-d4", "d2-d5", "b1-a4"].iter().all(|text| attempt(&start, text).is_ok()));
    assert_eq!(refusal(&start, "d2-d6"), "a 3-tile moves 2 or 3 squares, not 4");
    assert_eq!(refusal(&start, "d2-d3"), "a 3-tile moves 2 or 3 squares, not 1");
}

#[test]
fn a_short_move_cannot_capture() {
    let game = game("", "white=3d2 brown=2d4 barragoons=b2:x turn=white");
    assert_eq!(refusal(&game, "d2xd4"), "a short move cannot capture");
    assert_eq!(refusal(&game, "d2xb2"), "a short move cannot capture");
}

#[test]
fn only_the_movers_own_tiles_move() {
    let start = game("", "");
    assert_eq!(refusal(&start, "d8-d6"), "the tile on d8 is Brown's, and it is White's move");
    assert_eq!(refusal(&start, "d4-d6"), "there is no tile on d4");
    assert_eq!(refusal(&start, "b4-b5"), "b4 holds a barragoon, and only tiles move");
}

#[test]
fn a_tile_neither_crosses_a_tile_nor_takes_its_own() {
    let start = game("", "");
    assert_eq!(refusal(&start, "c1-c3"), "the way is blocked: the tile on c2 cannot be crossed");
    assert_eq!(refusal(&start, "c2-e2"), "a tile cannot stop on a tile of its own side, as on e2");
}

#[test]
fn each_face_lets_through_what_it_shows() {
    let crossed_by = |text: &str| {
        let position = |face: Face| format!("white=2d4 brown=2a9,2c4,2e4 barragoons=d5:{} turn=white", face.name());
        Face::all()
            .filter(|&face| attempt(&game("", &position(face)), text).is_ok())
            .map(Face::name)
            .collect::<Vec<_>>()
    };
    assert_eq!(crossed_by("d4-d6"), ["n", "ns"]);
    assert_eq!(crossed_by("d4-e5"), ["ne", "all"]);
    assert_eq!(crossed_by("d4-c5"), ["nw", "all"]);
}

#[test]
fn a_blocked_move_names_what_bars_each_route() {
    let game = game("", "white=2d4 brown=2a9 barragoons=d5:es,e4:x,d3:all turn=white");
    let both = "the way is blocked: Right Turn (east, then south) on d5 lets no tile turn from north to east, \
        and No Entry on e4 lets no tile through";
    assert_eq!(refusal(&game, "d4-e5"), both);
    assert_eq!(refusal(&game, "d4-d2"), "the way is blocked: All Turns on d3 lets no tile go straight");
}

#[test]
fn a_barragoon_is_captured_from_any_side_but_all_turns_not_by_a_two_tile() {
    for face in Face::all() {
        let game = game("", &format!("white=2d3,3d8 brown=2a9 barragoons=d5:{} turn=white", face.name()));
        assert!(attempt(&game, "d8xd5").is_ok());
        let refused = (face == Face::ALL_TURNS).then(|| "a 2-tile cannot capture All Turns".to_owned());
        assert_eq!(attempt(&game, "d3xd5").err(), refused);
    }
}

#[test]
fn a_move_is_told_with_an_open_route() {
    let mut game = game("", "white=3d2 brown=4e4,2a9 barragoons=d3:x turn=white");
    assert_eq!(json!(Barragoon::guide(&game.view(None), None))["routes"]["d2xe4"], json!(["d2", "e2", "e3", "e4"]));
    let mut told = Vec::new();
    game.play_unchecked(attempt(&game, "d2xe4").unwrap(), &mut seeded(0), &mut |event| told.push(event));
    let route = ["d2", "e2", "e3", "e4"];
    assert_eq!(
        json!(told),
        json!([{"type": "move", "seat": "white", "dots": 3, "route": route, "captured": {"tile": 4}}])
    );
    assert_eq!(Barragoon::narrate(&told[0]).to_string(), "White's 3-tile from d2 captures the 4-tile on e4.");
}
