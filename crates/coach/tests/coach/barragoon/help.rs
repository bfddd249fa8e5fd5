//! What the coach shows and says.

use parlour_barragoon::Barragoon;
use parlour_coach::Coach;
use parlour_core::{Game, Say};
use parlour_search::{Line, Score};
use serde_json::{Value, json};

use super::fixture::Table;

const EVEN: Score = Score::Points(0);

fn preview(position: &str, action: &str) -> Value {
    let table = Table::new("", position);
    json!(Barragoon::preview(&table.sight(), table.game.parse_action(action).unwrap()))
}

fn explain(table: &Table, played: (&str, Score), better: (&str, Score)) -> String {
    let line = |(text, score), chance| Line::new(table.clone().play_text(text), score, chance);
    Barragoon::explain(&table.sight(), &line(played, 0.3), &line(better, 0.6)).reason.message().to_string()
}

fn reason(position: &str, played: &str, better: &str) -> String {
    explain(&Table::new("", position), (played, EVEN), (better, EVEN))
}

#[test]
fn the_overlay_has_both_sides_attacks() {
    let table = Table::new("", "white=2d3,3a1 brown=2d5 barragoons=a4:x turn=white");
    let attacks =
        json!([{"seat": "white", "route": ["d3", "d4", "d5"]}, {"seat": "brown", "route": ["d5", "d4", "d3"]}]);
    assert_eq!(json!(Barragoon::overlay(&table.sight())), json!({ "attacks": attacks }));
}

#[test]
fn a_placements_preview_lists_what_its_face_bars_with_captures_first() {
    let preview = preview("white=2d3 brown=2d5 barragoons= turn=white placing=white", "@d4:n");
    let blocks = json!([
        {"seat": "brown", "route": ["d5", "d4", "d3"], "capture": true},
        {"seat": "white", "route": ["d3", "d4"], "capture": false},
        {"seat": "brown", "route": ["d5", "d4"], "capture": false},
    ]);
    assert_eq!(preview, json!({"blocks": blocks, "opens": []}));
}

#[test]
fn a_moves_preview_shows_the_attacks_that_it_walks_out_of_and_into() {
    let preview = preview("white=2d3 brown=3d6,4e7 barragoons= turn=white", "d3-e3");
    assert_eq!(preview["blocks"][0], json!({"seat": "brown", "route": ["d6", "d5", "d4", "d3"], "capture": true}));
    assert_eq!(preview["opens"][0], json!({"seat": "brown", "route": ["e7", "e6", "e5", "e4", "e3"], "capture": true}));
}

#[test]
fn a_tile_put_in_reach_is_named_with_the_route_that_takes_it() {
    let position = "white=4b1,2g1 brown=3c7,2g9 barragoons=b4:ne,c1:x turn=brown";
    let expected = "This lets the 4-tile on b1 take your 3-tile on c4 through the right turn on b4.";
    assert_eq!(reason(position, "c7-c4 b1xc4", "c7-c5"), expected);
}

#[test]
fn an_attack_that_was_ignored_is_told_from_one_that_was_invited() {
    let position = "white=2d3,2a1 brown=3d6,2g9 barragoons= turn=white";
    let expected = "The 3-tile on d6 already attacks your 2-tile on d3, and this leaves it to be taken.";
    assert_eq!(reason(position, "a1-a2 d6xd3", "d3-d2"), expected);
}

#[test]
fn a_capture_that_was_missed_is_named() {
    let position = "white=3d3,2a1 brown=2d6,2g9 barragoons= turn=white";
    assert_eq!(
        reason(position, "a1-a2 d6-d7", "d3xd6"),
        "This misses a capture: your 3-tile on d3 can take the 2-tile on d6."
    );
}

#[test]
fn a_tile_lost_further_on_is_named_with_the_moves_that_it_takes() {
    let position = "white=2d3,2a1 brown=3d8,2g9 barragoons= turn=white";
    let expected = "This costs a tile: within 2 moves, a 3-tile on d6 takes your 2-tile on d3.";
    assert_eq!(reason(position, "a1-a2 d8-d6 a2-a1 d6xd3", "d3-d2"), expected);
}

#[test]
fn a_wall_is_explained_to_whoever_missed_it_or_allowed_it() {
    let table = Table::new("", "white=2d1 brown=2a9 barragoons=a8:all,b8:all,d3:x turn=white");
    let missed = explain(&table, ("d1-d2", EVEN), ("d1xd3 @b9:x", Score::WinIn(2)));
    assert_eq!(missed, "This misses a win: you could wall Brown in, with too few tiles that can move.");
    let table = Table::new("", "white=2d1 brown=2b9 barragoons=a8:all,b8:all,d3:x turn=brown");
    let allowed = explain(&table, ("b9-a9 d1xd3 @b9:x", Score::LossIn(3)), ("b9-c9", EVEN));
    assert_eq!(allowed, "This loses at once: White walls you in, with too few tiles that can move.");
}

#[test]
fn a_draw_is_explained_by_its_rule() {
    let mut table = Table::new("", "");
    table.play_text("d2-d4 d8-d6 d4-d2 d6-d8 d2-d4 d8-d6 d4-d2");
    let expected = "This leads to a draw, because the same position stands for the third time.";
    assert_eq!(explain(&table, ("d6-d8", EVEN), ("d6-d4", EVEN)), expected);
}

#[test]
fn a_quiet_mistake_is_explained_by_what_it_takes_away() {
    let position = "white=4a1,2g1 brown=2g9 barragoons=b1:x turn=white placing=white";
    assert_eq!(reason(position, "@a2:x", "@d7:x"), "This leaves your 4-tile on a1 without a move.");
    let position = "white=2b2 brown=2g9 barragoons= turn=white";
    assert_eq!(
        reason(position, "b2-a1", "b2-c3"),
        "This cramps your tiles: it leaves you 5 moves, when you could have 12."
    );
}

#[test]
fn a_barragoon_left_standing_is_a_placement_passed_up() {
    let expected = "This passes up a placement: you could capture the no entry on d5, and then place it as you like.";
    assert_eq!(reason("white=2d3 brown=2g9 barragoons=d5:x turn=white", "d3-c3", "d3xd5 @g8:x"), expected);
}
