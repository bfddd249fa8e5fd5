//! The puzzle of Chinese Checkers: finish in so many moves.

use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::Seat;
use parlour_search::proof::{Goal, Standing};

use crate::puzzle::{Quest, Shown, Theme};

pub(super) const THEMES: &[Theme<ChineseCheckers>] = &[Theme::new("finish", &FINISH)];

const FINISH: Quest<ChineseCheckers> = Quest {
    task: |moves| format!("Fill your target in {moves}, whatever the others do."),
    moves: 2..=4,
    goal: Goal { standing: finish, is_move: |_| true },
    may_lie_in: |_| true,
    is_shown_by: |_| true,
    promise: |state, seat| -(state.distance(seat) as i32),
    shown: Shown::Defence,
    foiled: "After this defence you cannot force a finish in time.",
    futile: "That is too slow to fill your target in time.",
    hopeless: "That leaves more free holes in your target than you have moves.",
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
