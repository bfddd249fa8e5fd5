use std::collections::HashSet;

use parlour_catalog::find;
use parlour_core::Options;
use parlour_core::record::Reader;
use parlour_study::puzzles::{Mine, Puzzle, daily, shipped};
use rayon::prelude::*;

fn of(game: &str) -> impl Iterator<Item = &'static Puzzle> {
    shipped().iter().filter(move |puzzle| puzzle.game == game)
}

#[test]
fn each_open_game_has_a_hundred_puzzles_of_several_difficulties() {
    for game in ["chinese-checkers", "barragoon"] {
        let own = || of(game);
        assert!(own().count() >= 100, "{game}: {}", own().count());
        assert!(own().map(|puzzle| puzzle.difficulty).collect::<HashSet<_>>().len() >= 4, "{game}");
    }
    assert_eq!(shipped().len(), include_str!("../../puzzles.pgn").matches("[Game ").count());
}

#[test]
fn kings_duel_has_fifty_puzzles_of_every_theme_and_difficulty() {
    let own: Vec<_> = of("kings-duel").collect();
    assert!(own.len() >= 50, "{}", own.len());
    assert!(find("kings-duel").unwrap().themes().iter().all(|theme| own.iter().any(|puzzle| puzzle.theme == *theme)));
    assert!((1..=5).all(|difficulty| own.iter().any(|puzzle| puzzle.difficulty == difficulty)));
}

#[test]
fn chinese_checkers_has_as_many_hard_puzzles_as_easy_ones() {
    let counts =
        [1, 2, 3, 4, 5].map(|level| of("chinese-checkers").filter(|puzzle| puzzle.difficulty == level).count());
    assert!(4 * counts.iter().max().unwrap() <= 5 * counts.iter().min().unwrap(), "{counts:?}");
}

#[test]
fn browsers_store_ids_so_each_is_unique_and_those_of_the_first_release_are_kept() {
    let ids: HashSet<_> = shipped().iter().map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(ids.len(), shipped().len());
    let released: Vec<_> = include_str!("puzzle-ids-0.1.0.txt").split_whitespace().collect();
    assert_eq!(released.iter().filter(|&id| ids.contains(id)).count(), 233);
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
    for (name, games) in [("chinese-checkers", 6), ("kings-duel", 4)] {
        let mined = |threads| mine(name).puzzles(games, threads).collect::<Result<Vec<_>, _>>().unwrap();
        let puzzles = mined(1);
        assert!(!puzzles.is_empty());
        assert_eq!(puzzles, mined(3));
        for puzzle in puzzles {
            let text = puzzle.record().unwrap().to_string();
            assert_eq!(Puzzle::from_record(&Reader::new(text.as_bytes()).next().unwrap().unwrap()).unwrap(), puzzle);
        }
    }
}

fn mine(name: &str) -> Mine {
    let game = find(name).unwrap();
    let (options, themes) = (Options::standard(game.info), game.themes());
    Mine { game, options, themes, difficulties: Vec::new(), seed: 1, nodes: 100_000 }
}
