use parlour_chinese_checkers::ChineseCheckers;
use parlour_coach::Coach;
use parlour_core::{Game, Say};
use parlour_search::Report;
use serde_json::json;

use super::fixture::Table;

const BLUE_AT_HOME: &str = "blue=n1,n2,n3,n4,o1,o2,o3,p1,p2,q1";

/// Why `played` is worse than `better` for red, by the board alone.
fn reason(pieces: &str, played: &str, better: &str) -> String {
    let table = Table::new("", &format!("{pieces} turn=red"));
    let [played, better] = [played, better].map(|text| {
        let action = table.game.parse_action(text).unwrap();
        table.clone().play(action);
        Report::bare(action).lines.remove(0)
    });
    ChineseCheckers::explain(&table.sight(), &played, &better).reason.message().to_string()
}

#[test]
fn the_overlay_and_the_preview_give_distances() {
    let table = Table::new("", "");
    assert_eq!(json!(ChineseCheckers::overlay(&table.sight())), json!({"distance": {"red": 110, "blue": 110}}));
    let jump = table.game.parse_action("c1-e5").unwrap();
    assert_eq!(
        json!(ChineseCheckers::preview(&table.sight(), jump)),
        json!({"distance": {"before": 110, "after": 108}})
    );
}

#[test]
fn a_ladder_that_is_opened_for_a_rival_is_named() {
    let pieces = "red=a1,b1,b2,c1,c2,c3,d1,g5,i4,j5 blue=m6,n1,n2,n3,n4,o2,o3,p1,p2,q1";
    assert_eq!(
        reason(pieces, "j5-k5", "j5-k6"),
        "This opens the way for Blue: n1-f5 gains 8 rows, when you could hold them to 4."
    );
}

#[test]
fn a_ladder_that_is_not_climbed_is_named() {
    let pieces = format!("red=a1,b1,b2,c1,c2,c3,f5,g5,i4,k5 {BLUE_AT_HOME}");
    let expected = "This gains 1 row, when a ladder of 3 jumps would gain 6.";
    assert_eq!(reason(&pieces, "c1-d1", "f5-l6"), expected);
}

#[test]
fn a_piece_that_is_left_behind_is_named() {
    let pieces = format!("red=a1,e5,e6,e7,e8,e9,f4,f5,f6,f7 {BLUE_AT_HOME}");
    assert!(reason(&pieces, "e9-f8", "a1-b1").starts_with("This leaves your piece on a1 4 rows behind"));
}

#[test]
fn a_missed_finish_and_a_gifted_one_are_named() {
    let pieces = "red=m5,n2,n3,n4,o1,o2,o3,p1,p2,q1 blue=a1,b1,b2,c1,c2,c3,d2,d3,d4,h5";
    assert_eq!(
        reason(pieces, "m5-m6", "m5-n1"),
        "This misses the finish: your piece on m5 could fill your target at once."
    );
    let pieces = "red=e5,i1,i2,i3,i4,i5,i6,i7,i8,i9 blue=a1,b1,b2,c1,c2,c3,d2,d3,d4,m9";
    assert_eq!(reason(pieces, "e5-d1", "e5-f5"), "This fills the last hole of Blue's target.");
}
