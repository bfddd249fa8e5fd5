//! `moves`, `perft` and `best`.

use crate::{DUEL, Desk, PARLOUR, RESIGNED, outside, run};

#[test]
fn moves_and_perft_agree_under_options() {
    assert_eq!(run("moves barragoon --set setup=open").done().lines().count(), 30);
    assert_eq!(run("perft barragoon --set setup=open 3 --threads 2").done(), "33142\n");
    let divided = run("perft chinese-checkers 3 --divide").done();
    assert_eq!((divided.lines().count(), divided.lines().last()), (15, Some("4760")));
}

#[test]
fn another_seat_has_only_its_jokers() {
    assert_eq!(run(&format!("moves {DUEL} --seat white")).done(), "joker:white:red\n");
    assert_eq!(run("best barragoon --seat brown").done(), "");
}

#[test]
fn a_seed_fixes_the_deal_and_the_bot() {
    let best = || run("best kings-duel --seed 5 --nodes 2000").done();
    assert_eq!(best(), best());
    assert!(run("moves kings-duel --seed 5").done().contains(&best()));
}

#[test]
fn a_finished_game_has_no_moves_and_no_best() {
    let desk = Desk::new();
    desk.write("game.pgn", RESIGNED);
    for game in ["--record game.pgn", "barragoon --position 'white=3d2 brown=2a9 barragoons=a8:x,b9:x turn=brown'"] {
        assert_eq!(desk.run(&format!("moves {game}")).done(), "");
        desk.run(&format!("best {game}")).refused(1, "over");
    }
}

#[test]
fn a_file_stands_for_the_end_of_its_last_record() {
    let games = format!("{RESIGNED}\n[Game \"barragoon\"]\n1. d2-d5\n");
    let moves = Desk::new().typing("moves --record - --after c8-c6", &games).done();
    assert_eq!(moves, run("moves barragoon --after '1. d2-d5 c8-c6'").done());
}

#[test]
fn an_outside_engine_is_asked_under_the_games_options() {
    let ask = "best barragoon --set setup=open --after d2-d4 --depth 2";
    let action = run(&format!("{ask} {}", outside(&[PARLOUR, "engine", "barragoon"]))).done();
    assert!(run("moves barragoon --set setup=open --after d2-d4").done().lines().any(|legal| legal == action.trim()));
    run(&format!("{ask} {}", outside(&[PARLOUR, "--version"]))).refused(1, "ended before it sent ugiok");
}

#[test]
fn a_match_stops_at_an_option_that_an_outside_engine_refuses() {
    let engine = outside(&[PARLOUR, "engine", "barragoon"]);
    let play = |option| run(&format!("match barragoon --budget 20n --games 2 {engine} --option {option} --bot random"));
    play("LmrGap=9").done();
    play("EvalFile=.").refused(1, "refused an option: option EvalFile=.: it is not an ordinary file");
    play("LmrGapp=9").refused(1, "refused an option: there is no option");
}
