//! `puzzles`.

use crate::{Desk, run};

#[test]
fn puzzles_with_cards_are_mined_as_records_that_replay() {
    let (desk, records) =
        (Desk::new(), run("puzzles kings-duel --theme claim --count 2 --nodes 20000 --seed 1").done());
    assert_eq!(records.matches("[Theme \"claim\"]").count(), 2);
    desk.write("puzzles.pgn", &records);
    desk.run("replay puzzles.pgn").done();
}

#[test]
fn only_the_difficulties_that_are_asked_for_are_mined() {
    let records = run("puzzles chinese-checkers --difficulty 3 --count 3 --nodes 100000 --seed 1").done();
    assert_eq!(records.matches("[Difficulty \"3\"]").count(), 3);
    run("puzzles chinese-checkers --difficulty 2,6").refused(2, "--difficulty");
}
