//! The puzzle of Chinese Checkers: finish in so many moves.

use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::{Seat, message};
use parlour_search::proof::{Goal, Standing};

use crate::puzzle::{Quest, Shown, Theme};

pub(super) const THEMES: &[Theme<ChineseCheckers>] = &[Theme::new("finish", &FINISH)];

const FINISH: Quest<ChineseCheckers> = Quest {
    task: |moves| message!("chinese-checkers-puzzle-finish-task", moves),
    moves: 2..=4,
    goal: Goal { standing: finish, is_move: |_| true },
    may_lie_in: |_| true,
    is_shown_by: |_| true,
    promise: |state, seat| -(state.distance(seat) as i32),
    shown: Shown::Defence,
    foiled: || message!("chinese-checkers-puzzle-finish-foiled"),
    futile: || message!("chinese-checkers-puzzle-finish-futile"),
    hopeless: || message!("chinese-checkers-puzzle-finish-hopeless"),
};

/// A move fills one hole at most, and the solver may not count on anybody else to fill one.
fn finish(_start: &ChineseCheckers, now: &ChineseCheckers, seat: Seat, moves: u32) -> Standing {
    let target = now.target(seat).holes();
    let empty = target.len() - (target & now.occupied()).len();
    if now.finished().contains(seat) {
        Standing::Reached
    } else if empty > moves as usize {
        Standing::Missed
    } else {
        Standing::Open
    }
}
