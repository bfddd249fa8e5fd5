//! Plain facts about a position, for the coach to compare and quote.

use parlour_bots::chinese_checkers::evaluation::STANDARD;
use parlour_bots::chinese_checkers::position::Position;
use parlour_bots::chinese_checkers::race::beam::plan;
use parlour_bots::chinese_checkers::race::has_begun;
use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::{Game, Seat};
use parlour_search::{Limits, Meter};

use super::reason::Stride;

/// The most nodes for one plan of a way home.
const PLAN_NODES: u64 = 20_000;

/// What a move does at once, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tactic {
    /// The game is lost with it, or a rival has finished and the seat has not.
    Loses,
    /// A rival can finish with its next move.
    AllowsFinish,
    Quiet,
    /// It fills the seat's target, though a rival may yet draw level.
    Finishes,
    Wins,
}

impl Tactic {
    pub(super) fn of(game: &ChineseCheckers, seat: Seat, action: Action) -> Self {
        let mut next = game.clone();
        next.apply(action);
        match next.outcome() {
            Some(outcome) if outcome.winner() == Some(seat) => Self::Wins,
            _ if next.finished().contains(seat) => Self::Finishes,
            Some(outcome) if outcome.share(seat) > 0.0 => Self::Quiet,
            Some(_) => Self::Loses,
            None if !next.finished().is_empty() => Self::Loses,
            None if next.seats().any(|rival| rival != seat && finishing_move(&next, rival).is_some()) => {
                Self::AllowsFinish
            }
            None => Self::Quiet,
        }
    }
}

impl Stride {
    pub(super) fn of(game: &ChineseCheckers, seat: Seat, action: Action) -> Self {
        let Action::Move { from, to } = action else { return Self { action, rows: 0, jumps: 0 } };
        let jumps = game.route(from, to).filter(|_| from.steps_to(to) > 1).map_or(0, |route| route.len() - 1);
        Self { action, rows: row(game, seat, to) - row(game, seat, from), jumps }
    }

    /// The move of `seat` that would gain the most rows, if it were its turn.
    pub(super) fn longest(game: &ChineseCheckers, seat: Seat) -> Self {
        let mut best = (i32::MIN, Action::Pass);
        game.moves(seat, |from, to| {
            let rows = row(game, seat, to) - row(game, seat, from);
            if rows > best.0 {
                best = (rows, Action::Move { from, to });
            }
        });
        Self::of(game, seat, best.1)
    }

    /// Whether the same move could be made in `game`.
    pub(super) fn is_open_in(self, game: &ChineseCheckers) -> bool {
        matches!(self.action, Action::Move { from, to } if game.route(from, to).is_some())
    }
}

/// How far `hole` lies towards the target of `seat`, in rows from the centre.
pub(super) fn row(game: &ChineseCheckers, seat: Seat, hole: Hole) -> i32 {
    game.target(seat).upright(hole).1.into()
}

/// How far `hole` lies to the side of the straight way of `seat`, in half holes.
pub(super) fn sideways(game: &ChineseCheckers, seat: Seat, hole: Hole) -> u8 {
    let (x, y) = game.target(seat).upright(hole);
    (2 * x + y).unsigned_abs()
}

/// The hindmost piece of `seat`, and the rows by which it trails the next.
pub(super) fn straggler(game: &ChineseCheckers, seat: Seat) -> (Hole, i32) {
    let mut pieces: Vec<Hole> = game.pieces(seat).sorted().collect();
    pieces.sort_by_key(|&hole| row(game, seat, hole));
    (pieces[0], row(game, seat, pieces[1]) - row(game, seat, pieces[0]))
}

/// A move with which `seat` would finish, if it were its turn.
pub(super) fn finishing_move(game: &ChineseCheckers, seat: Seat) -> Option<Action> {
    let mut found = None;
    if game.vacancies(seat).len() > 1 {
        return None;
    }
    game.moves(seat, |from, to| {
        let mut next = game.clone();
        next.relocate(seat, from, to);
        found = found.or(next.has_filled_target(seat).then_some(Action::Move { from, to }));
    });
    found
}

/// The moves in which `seat` fills its target if it starts with `action` and everybody else stands still.
pub(super) fn moves_home(game: &ChineseCheckers, seat: Seat, action: Action) -> Option<usize> {
    let Action::Move { from, to } = action else { return None };
    let (position, limits) = (Position::<6>::new(game.clone(), &STANDARD), Limits::nodes(PLAN_NODES));
    plan(&position, seat, &[(from, to)], &mut Meter::new(&limits)).map(|plan| plan.moves.len())
}

/// Whether nobody is in the way of the seat that moves.
pub(super) fn is_race(game: &ChineseCheckers) -> bool {
    has_begun(&Position::<6>::new(game.clone(), &STANDARD))
}

/// What the pieces of `seat` are worth by themselves, in hundredths of a move.
pub(super) fn worth(game: &ChineseCheckers, seat: Seat) -> i32 {
    Position::<6>::new(game.clone(), &STANDARD).worth(seat, false)
}
