//! Actions and positions as people type them.

use parlour_chinese_checkers::{ChineseCheckers, Refusal};
use parlour_core::{Game, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{BLUE_AT_HOME, BOTH_NEARLY_HOME, RED_AT_HOME, game, refusal};

#[test]
fn an_action_may_be_typed_loosely() {
    let start = game("", "");
    for typed in ["c1e5", " C1-E5 ", "c1\u{2013}e5", "c1 e5", "c1->e5", "c1e7c1e5"] {
        assert_eq!(start.action_text(start.parse_action(typed).unwrap()), "c1-e5", "{typed}");
    }
}

#[test]
fn other_text_is_refused_with_the_mend() {
    let start = game("", "");
    for typed in ["", "c1", "c1-", "-c1-e5", "c-e", "é1-e5", "c1-e5!"] {
        assert_eq!(refusal(&start, typed), Refusal::Unreadable, "{typed}");
    }
    assert_eq!(refusal(&start, "c1-e14").to_string(), "there is no hole e14: row e runs from e1 to e13");
    assert_eq!(refusal(&start, "z1-e5").to_string(), "there is no hole z1: the rows are a to q");
}

#[test]
fn an_impossible_position_is_refused_by_name() {
    let options = Options::standard(ChineseCheckers::INFO);
    let start = format!("{RED_AT_HOME} {BLUE_AT_HOME}");
    for (position, cause) in [
        (format!("{RED_AT_HOME} turn=red"), "blue= is missing"),
        (start.clone(), "turn= is missing"),
        (format!("{start} green=i5 turn=red"), "green is not a seat"),
        (format!("{start} turn=green"), "green is not a seat"),
        (format!("{start},i5 turn=red"), "blue needs 10 pieces, not 11"),
        (format!("{start},a1 turn=red"), "a1 is listed twice"),
        (format!("{start},a2 turn=red"), "there is no hole a2"),
        (format!("{start} turn=red round=151"), "from 1 to 150"),
        (format!("{start} turn=red round=0"), "from 1 to 150"),
        (format!("{start} turn=none"), "nobody has finished"),
        (format!("{start} turn=blue finished=red"), "red cannot have finished"),
        (BOTH_NEARLY_HOME.replace("m5", "n1"), "cannot be red's turn"),
    ] {
        let error = ChineseCheckers::from_position(&options, &position).unwrap_err().to_string();
        assert!(error.contains(cause), "{position}: {error}");
    }
}

#[test]
fn a_seat_that_is_set_up_in_its_target_has_finished() {
    let position = BOTH_NEARLY_HOME.replace("m5", "n1").replace("turn=red", "turn=blue");
    assert!(game("", &position).position().ends_with("turn=blue round=1 finished=red"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_read_as_an_action_is_written_so_that_it_reads_the_same(text in "([a-ré][0-9]{1,2}-?){2,3}|\\PC{0,8}") {
        let start = game("", "");
        match start.parse_action(&text) {
            Ok(action) => prop_assert_eq!(start.parse_action(&start.action_text(action)), Ok(action)),
            Err(refusal) => prop_assert!(!refusal.to_string().is_empty()),
        }
    }
}
