//! Who places barragoons, and when.

use parlour_barragoon::{Barragoon, Squares};
use parlour_core::Game;
use serde_json::json;

use crate::{after, game, refusal, status};

#[test]
fn a_captured_barragoon_is_placed_again_by_the_mover() {
    let game = after(&game("", "white=2d2 brown=2a9 barragoons=d4:x turn=white"), "d2xd4");
    assert_eq!(status(&game), "White places a barragoon");
    assert_eq!(refusal(&game, "d4-d5"), "White has to place a barragoon before any tile moves");
    assert_eq!(refusal(&game, "@d4:n"), "a barragoon goes on an empty square, and d4 is taken");
    let game = after(&game, "@d2:ne");
    assert_eq!(game.position(), "white=2d4 brown=2a9 barragoons=d2:ne turn=brown");
    assert_eq!(refusal(&game, "@d5:x"), "a barragoon is placed only after a capture: Brown has to move a tile");
}

#[test]
fn after_a_tile_is_captured_the_victim_places_first_and_moves_next() {
    let game = after(&game("", ""), "d2-d5 e8-e7 c2-c3 e7-e8 d5xd8");
    assert_eq!(status(&game), "Brown places a barragoon first");
    let view = json!(game.view(None));
    assert_eq!((&view["turn"], &view["placing"]), (&json!("white"), &json!(["brown", "white"])));
    assert_eq!((&view["reserve"], &view["captured"]), (&json!(22), &json!({"white": [], "brown": [3]})));
    assert_eq!(status(&after(&game, "@d7:x")), "White places a barragoon");
    assert_eq!(status(&after(&game, "@d7:x @d9:all")), "Brown to move");
    assert_eq!(after(&game, "@d7:x @d9:all").round(), 3);
}

fn with_barragoons(count: usize) -> Barragoon {
    let barragoons: Vec<String> = Squares::ALL.iter().take(count).map(|square| format!("{square}:x")).collect();
    game("", &format!("white=2a7 brown=2a9,2g9 barragoons={} turn=white", barragoons.join(",")))
}

#[test]
fn placements_that_the_reserve_cannot_supply_are_skipped() {
    assert_eq!(status(&after(&with_barragoons(32), "a7xa9")), "Brown to move");
    let last_one = after(&with_barragoons(31), "a7xa9");
    assert_eq!(game("", &last_one.position()).position(), last_one.position());
    assert_eq!(status(&last_one), "Brown places a barragoon");
    assert_eq!(status(&after(&last_one, "@d7:x")), "Brown to move");
}
