//! What people and boards are told.

use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::Game;
use parlour_core::chance::seeded;
use serde_json::json;

use crate::{BOTH_NEARLY_HOME, game, play};

fn status(game: &ChineseCheckers) -> String {
    ChineseCheckers::status(&game.view(None)).to_string()
}

#[test]
fn the_status_says_who_acts_and_why_the_game_ended() {
    let mut game = game("", BOTH_NEARLY_HOME);
    assert_eq!(status(&game), "Red to move");
    play(&mut game, "m5-n1");
    assert_eq!(status(&game), "Red has finished; Blue has a last move");
    play(&mut game, "e5-d1");
    assert_eq!(status(&game), "Red and Blue draw, having finished in the same round");
}

#[test]
fn a_win_with_a_foreign_marble_in_the_target_says_that_it_counts() {
    let mut game = game(
        "players=3",
        "red=m5,i5,n2,n3,n4,o1,o2,o3,p1,p2 green=q1,e11,e12,e13,f10,f11,f12,g10,g11,h10 \
        purple=e1,e2,e3,e5,f1,f2,f3,g1,g2,h1 turn=red round=30",
    );
    for action in ["m5-n1", "e11-e10", "e5-f5"] {
        play(&mut game, action);
    }
    assert_eq!(status(&game), "Red wins by finishing first. Red's target is full, and Green's marble on q1 counts too");
}

#[test]
fn a_warning_comes_ten_rounds_before_the_limit() {
    let warning = |options| ChineseCheckers::warning(&game(options, "").view(None));
    assert_eq!(warning("max-rounds=11"), None);
    assert!(warning("max-rounds=10").unwrap().to_string().starts_with("10 rounds are left"));
    assert!(warning("max-rounds=1").unwrap().to_string().starts_with("This is the last round"));
}

#[test]
fn events_give_the_route_and_who_finished() {
    let (mut game, mut events) = (game("", BOTH_NEARLY_HOME), Vec::new());
    game.play_unchecked(game.parse_action("m5-n1").unwrap(), &mut seeded(0), &mut |event| events.push(event));
    let expected = json!([{"type": "move", "seat": "red", "route": ["m5", "n1"]}, {"type": "finish", "seat": "red"}]);
    assert_eq!(json!(events), expected);
    assert_eq!(ChineseCheckers::narrate(&events[0]).to_string(), "Red steps from m5 to n1.");
}

#[test]
fn the_guide_has_a_route_for_each_move_and_the_hops_of_each_piece() {
    let mut game = game("", "");
    play(&mut game, "c1-e5 o1-m7");
    let guide = json!(ChineseCheckers::guide(&game.view(None), None));
    assert_eq!(guide["routes"].as_object().unwrap().len() as u64, game.perft(1));
    assert_eq!(guide["routes"]["a1-e7"], json!(["a1", "c1", "e7"]));
    assert_eq!(guide["hops"]["a1"]["a1"], json!(["c1"]));
}

#[test]
fn a_view_names_seats_and_targets() {
    let view = json!(game("players=3", "").view(None));
    assert_eq!(view["seats"], json!(["red", "green", "purple"]));
    assert_eq!(view["targets"], json!({"red": "blue", "green": "orange", "purple": "yellow"}));
    assert_eq!(view["pieces"]["green"][0], "j1");
}

#[test]
fn the_diagram_numbers_every_hole() {
    let diagram = ChineseCheckers::diagram(&game("", "").view(None)).to_string();
    assert!(diagram.contains("\ni         .1  .2  .3  .4  .5  .6  .7  .8  .9\n"), "{diagram}");
    assert!(diagram.contains("R1  R2  R3  R4\n"), "{diagram}");
}
