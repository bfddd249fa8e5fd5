//! `book`, and the ways to turn the book off.

use serde_json::Value;

use crate::{Desk, PARLOUR, assert_has, outside, run};

#[test]
fn a_book_is_resumed_with_its_own_recipe_or_started_anew() {
    let desk = Desk::new();
    desk.run("book barragoon --out whole.txt --nodes 200 --seed 3 --positions 24").done();
    desk.run("book barragoon --out parts.txt --nodes 200 --seed 3 --positions 5").done();
    assert_has(&desk.run("book barragoon --out parts.txt --positions 24").done(), &["Positions: 24.", "White's"]);
    assert_eq!(desk.read("parts.txt"), desk.read("whole.txt"));
    desk.run("book barragoon --out parts.txt --nodes 300").refused(1, "--nodes 200 --seed 3");
    desk.run("book barragoon --out parts.txt --nodes 300 --positions 2 --anew").done();
    assert!(desk.read("parts.txt").starts_with("book=barragoon nodes=300 seed=3\n"));
    assert_eq!(desk.read("parts.txt").lines().count(), 3);
}

#[test]
fn a_file_that_is_no_book_for_the_game_is_left_alone() {
    let desk = Desk::new();
    desk.write("notes.txt", "Milk\n");
    desk.run("book barragoon --out notes.txt --anew").refused(1, "notes.txt:1: this is not an opening book");
    assert_eq!(desk.read("notes.txt"), "Milk\n");
    desk.write("book.txt", "book=barragoon nodes=9 seed=1\n| d2-d6 +1 500\n");
    desk.run("book barragoon --out book.txt").refused(1, "book.txt:2: d2-d6: a 3-tile");
    desk.run("book chinese-checkers --out book.txt --anew").refused(1, "a book for barragoon");
    desk.run("book kings-duel --out duel.txt").refused(1, "no opening book");
    desk.run("book kings-duel").refused(1, "no opening book");
    desk.run("book barragoon --positions 5").refused(2, "--out");
}

#[test]
fn an_engine_answers_from_its_book_unless_told_not_to() {
    let searches = |input: &str| !Desk::new().typing("engine barragoon", input).done().contains(" nodes 0 ");
    assert!(!searches("go nodes 500\n"));
    assert!(searches("setoption name OwnBook value false\ngo nodes 500\n"));
    assert!(searches("go infinite\nstop\n"));
    let output = Desk::new().typing("engine barragoon", "ugi\nsetoption name OwnBook value maybe\n").done();
    assert_has(&output, &["option name OwnBook type check default true", "use true or false"]);
}

#[test]
fn best_searches_when_it_is_asked_to() {
    let searches = |flags: &str| !run(&format!("best barragoon --nodes 500 {flags}")).err.contains(" 0 nodes");
    assert_eq!(["", "--no-book", "--lines 1"].map(searches), [false, true, true]);
}

#[test]
fn a_match_turns_the_book_off_for_built_in_bots_and_outside_engines() {
    for bot in ["--bot level:8".to_owned(), outside(&[PARLOUR, "engine", "barragoon"])] {
        let nodes = |book: &str| {
            let flags = format!("--opening 0 --games 1 --seed 1 --budget 50n --json {bot} --book {book} --bot level:1");
            let result: Value = run(&format!("match barragoon {flags}")).done().parse().unwrap();
            result["bots"][0]["nodes"].as_u64().unwrap()
        };
        assert_ne!(nodes("on"), nodes("off"), "{bot}");
    }
}
