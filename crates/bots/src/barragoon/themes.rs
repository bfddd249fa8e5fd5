//! The puzzles of Barragoon: forced captures and blockades.

use parlour_barragoon::{Action, Barragoon, Side};
use parlour_core::{Game, Outcome, Seat};
use parlour_search::proof::{Goal, Standing};

use crate::Theme;

pub(super) const THEMES: &[Theme<Barragoon>] = &[
    Theme {
        name: "capture",
        task: |moves| format!("Capture a tile in {moves} without losing one first, whatever the defence."),
        moves: 2..=3,
        goal: Goal { standing: capture, is_move },
        is_shown_by: |end| end.board().is_placing(),
    },
    Theme {
        name: "blockade",
        task: |moves| format!("Win in {moves}: leave your opponent with no tile that can move."),
        moves: 1..=2,
        goal: Goal { standing: win, is_move },
        is_shown_by: |end| [Side::White, Side::Brown].into_iter().all(|side| !end.board().tiles(side).is_empty()),
    },
];

fn is_move(action: Action) -> bool {
    matches!(action, Action::Move(_))
}

fn win(_start: &Barragoon, now: &Barragoon, seat: Seat, moves: u32) -> Standing {
    if now.outcome() == Some(Outcome::win(seat)) {
        Standing::Reached
    } else if moves == 0 && !now.board().is_placing() {
        Standing::Missed
    } else {
        Standing::Open
    }
}

fn capture(start: &Barragoon, now: &Barragoon, seat: Seat, moves: u32) -> Standing {
    let has_lost_a_tile = |side| now.board().tiles(side).len() < start.board().tiles(side).len();
    match [Side::White, Side::Brown].into_iter().find(|&side| has_lost_a_tile(side)) {
        Some(side) if side.seat() == seat => Standing::Missed,
        Some(_) => Standing::Reached,
        None => win(start, now, seat, moves),
    }
}
