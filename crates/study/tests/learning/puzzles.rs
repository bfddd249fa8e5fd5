use std::collections::HashSet;

use parlour_catalog::find;
use parlour_core::Options;
use parlour_core::record::Reader;
use parlour_study::puzzles::{Mine, Puzzle, daily, shipped};
use rayon::prelude::*;

#[test]
fn each_open_game_has_a_hundred_puzzles_of_several_difficulties() {
    for game in ["chinese-checkers", "barragoon"] {
        let own = || shipped().iter().filter(|puzzle| puzzle.game == game);
        assert!(own().count() >= 100, "{game}: {}", own().count());
        assert!(own().map(|puzzle| puzzle.difficulty).collect::<HashSet<_>>().len() >= 4, "{game}");
    }
    assert_eq!(shipped().len(), include_str!("../../puzzles.pgn").matches("[Game ").count());
}

#[test]
fn every_shipped_puzzle_is_proved_again_with_all_its_answers() {
    let wrong = shipped().par_iter().filter(|puzzle| !puzzle.verify(Mine::USUAL_NODES).unwrap());
    assert_eq!(wrong.map(|puzzle| puzzle.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_puzzle_that_lacks_a_right_answer_fails_its_proof() {
    let mut puzzle = shipped().iter().find(|puzzle| puzzle.answers.len() > 1).unwrap().clone();
    puzzle.answers.pop();
    assert!(!puzzle.verify(Mine::USUAL_NODES).unwrap());
}

#[test]
fn no_daily_puzzle_comes_again_before_all_have_had_their_day() {
    let days = (20_000..).take(shipped().len());
    assert_eq!(days.map(|day| &daily(day).id).collect::<HashSet<_>>().len(), shipped().len());
}

#[test]
fn mining_repeats_on_any_number_of_threads_and_its_records_read_back() {
    let game = find("chinese-checkers").unwrap();
    let mine = Mine { game, options: Options::standard(game.info), themes: game.themes(), seed: 1, nodes: 100_000 };
    let mined = |threads| mine.puzzles(6, threads).collect::<Result<Vec<_>, _>>().unwrap();
    let puzzles = mined(1);
    assert!(!puzzles.is_empty());
    assert_eq!(puzzles, mined(3));
    for puzzle in puzzles {
        let text = puzzle.record().unwrap().to_string();
        assert_eq!(Puzzle::from_record(&Reader::new(text.as_bytes()).next().unwrap().unwrap()).unwrap(), puzzle);
    }
}
