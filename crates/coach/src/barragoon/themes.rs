//! The puzzles of Barragoon: forced captures and blockades.

use parlour_barragoon::{Action, Barragoon, Position, Side, Squares};
use parlour_core::{Game, Outcome, Seat, message};
use parlour_search::proof::{Goal, Standing};

use crate::puzzle::{Quest, Shown, Theme};

pub(super) const THEMES: &[Theme<Barragoon>] = &[Theme::new("capture", &CAPTURE), Theme::new("blockade", &BLOCKADE)];

const CAPTURE: Quest<Barragoon> = Quest {
    task: |moves| message!("barragoon-puzzle-capture-task", moves),
    moves: 2..=2,
    goal: Goal { standing: capture, is_move },
    may_lie_in: |start| is_cheap_to_prove(start.board()),
    is_shown_by: |end| end.board().is_placing(),
    promise: mobility,
    shown: Shown::Defence,
    foiled: || message!("barragoon-puzzle-capture-foiled"),
    futile: || message!("barragoon-puzzle-capture-futile"),
    hopeless: || message!("barragoon-puzzle-capture-hopeless"),
};

const BLOCKADE: Quest<Barragoon> = Quest {
    task: |moves| message!("barragoon-puzzle-blockade-task", moves),
    moves: 1..=2,
    goal: Goal { standing: win, is_move },
    may_lie_in: |start| mobility(start, (!start.board().actor()).seat()) <= 8,
    promise: mobility,
    is_shown_by: |end| Side::BOTH.into_iter().all(|side| !end.board().tiles(side).is_empty()),
    shown: Shown::Escape,
    foiled: || message!("barragoon-puzzle-blockade-foiled"),
    futile: || message!("barragoon-puzzle-blockade-futile"),
    hopeless: || message!("barragoon-puzzle-blockade-hopeless"),
};

/// Each barragoon that the solver could capture first multiplies the proof by the 600 or so ways to place it.
fn is_cheap_to_prove(board: &Position) -> bool {
    !board.is_placing() && board.moves(board.turn()).filter(|step| board.barragoons().contains(step.to)).count() <= 1
}

fn mobility(state: &Barragoon, seat: Seat) -> i32 {
    state.board().moves(Side::BOTH[seat.index()]).count() as i32
}

pub(super) fn is_move(action: Action) -> bool {
    matches!(action, Action::Move(_))
}

pub(super) fn win(_start: &Barragoon, now: &Barragoon, seat: Seat, moves: u32) -> Standing {
    if now.outcome() == Some(Outcome::win(seat)) {
        Standing::Reached
    } else if moves == 0 && !may_wall_in(now.board(), seat) {
        Standing::Missed
    } else {
        Standing::Open
    }
}

/// Whether the placements that are due could leave the opponent of `seat` without a move. One barragoon stops a move
/// only by standing on its route, so the seat's needs an empty square that every route has. That holds too if the
/// opponent places one, so long as there is room for it off the routes.
fn may_wall_in(board: &Position, seat: Seat) -> bool {
    let opponent = Side::BOTH[1 - seat.index()];
    let routes = || {
        let squares = |step| board.route(step).map_or(Squares::ALL, |route| route.squares().iter().copied().collect());
        board.moves(opponent).map(squares)
    };
    let common = |common: Squares, route| Some(common & route).filter(|common| !common.is_empty());
    let has_no_room = || routes().fold(board.empty(), |spare, route| spare - route).len() < 2;
    match board.placers().count() {
        0 => false,
        _ if board.express(opponent) > 0 => true,
        placers => routes().try_fold(board.empty(), common).is_some() || placers == 2 && has_no_room(),
    }
}

fn capture(start: &Barragoon, now: &Barragoon, seat: Seat, moves: u32) -> Standing {
    let has_lost_a_tile = |side| now.board().tiles(side).len() < start.board().tiles(side).len();
    match Side::BOTH.into_iter().find(|&side| has_lost_a_tile(side)) {
        Some(side) if side.seat() == seat => Standing::Missed,
        Some(_) => Standing::Reached,
        None => win(start, now, seat, moves),
    }
}
