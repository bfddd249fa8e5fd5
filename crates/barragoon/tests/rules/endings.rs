//! How a game ends, and the warnings before a draw.

use parlour_core::Game;

use crate::{after, game, refusal, status, warning};

#[test]
fn capturing_the_last_tile_wins_with_no_placements() {
    let game = after(&game("", "white=2d2 brown=2d4 barragoons= turn=white"), "d2xd4");
    assert_eq!(status(&game), "White wins: Brown has no tiles left");
    assert_eq!(refusal(&game, "@a1:x"), "the game is over");
}

#[test]
fn only_the_side_to_move_loses_by_being_stuck() {
    let stuck = "white=2d1 brown=2a9 barragoons=a8:x,b9:x";
    assert_eq!(status(&game("", &format!("{stuck} turn=brown"))), "White wins: Brown has no tile that can move");
    assert_eq!(status(&game("", &format!("{stuck} turn=white"))), "White to move");
}

#[test]
fn the_end_is_not_judged_between_placements() {
    let game = game("", "white=2d1 brown=2a9 barragoons=a8:x,b9:x turn=white placing=brown,white");
    assert_eq!(after(&game, "@g1:x").outcome(), None);
    assert!(after(&game, "@g1:x @g2:x").outcome().is_some());
}

#[test]
fn the_express_rule_counts_tiles_that_can_move_for_its_own_seat() {
    let position = "white=2d1,2e1 brown=2a9,2g9 barragoons=a8:x,b9:x turn=brown";
    let expected = "White wins: only one of Brown's tiles can move (express rule)";
    assert_eq!(status(&game("express-brown=1", position)), expected);
    assert_eq!(status(&game("express-white=2", position)), "Brown to move");
}

#[test]
fn tiles_that_can_never_capture_draw_unless_the_waiting_side_would_lose() {
    let position = "white=2a1 brown=2g9 barragoons=a5:all,b5:all,c5:all,d5:all,e5:all,f5:all,g5:all turn=white";
    assert_eq!(status(&game("", position)), "Draw: nothing can ever be captured again");
    assert_eq!(status(&game("express-brown=1", position)), "White to move");
}

#[test]
fn the_third_time_that_a_position_stands_is_a_draw_after_a_warning() {
    let once = after(&game("", ""), "d2-d4 d8-d6 d4-d2");
    assert_eq!(warning(&once), None);
    let twice = after(&once, "d6-d8");
    assert_eq!(warning(&twice).unwrap(), "This position stands for the second time: a third is a draw");
    let nearly = after(&twice, "d2-d4 d8-d6 d4-d2");
    assert_eq!(warning(&nearly).unwrap(), "d6-d8 would repeat a position for the third time, which is a draw");
    assert_eq!(status(&after(&nearly, "d6-d8")), "Draw: the same position stands for the third time");
}

#[test]
fn a_position_can_repeat_across_captures_of_barragoons() {
    let there_and_back = "d2xd4 @d2:x a9-a8 d4xd2 @d4:x a8-a9 ";
    let game = after(&game("", "white=2d2 brown=2a9 barragoons=d4:x turn=white"), &there_and_back.repeat(2));
    assert_eq!(status(&game), "Draw: the same position stands for the third time");
}

#[test]
fn only_a_tiles_capture_restarts_the_quiet_turns() {
    let game = game("quiet-turns=4", "white=2d2 brown=2a9,2d7 barragoons=d4:x turn=white");
    let game = after(&game, "d2xd4 @g1:x d7-d6");
    assert_eq!(warning(&game).unwrap(), "Draw in 2 moves unless a tile is captured");
    assert_eq!(status(&after(&game, "d4-d3 a9-a8")), "Draw: no tile was captured in 4 moves");
    assert_eq!(after(&game, "d4xd6 @g2:x @g3:x a9-a8").outcome(), None);
}

#[test]
fn a_win_comes_before_the_draw_by_quiet_turns() {
    let game = after(&game("quiet-turns=1", "white=2d1 brown=2a9 barragoons=a8:x,d3:x turn=white"), "d1xd3");
    assert_eq!(status(&after(&game, "@b9:x")), "White wins: Brown has no tile that can move");
    assert_eq!(status(&after(&game, "@c9:x")), "Draw: no tile was captured in 1 move");
}
