//! Plain facts about a position, for the coach to compare and quote.

use std::fmt;

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::Seat;

/// A move, with what it achieves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub(super) action: Action,
    /// The rows that it gains towards the target; negative if it goes back.
    pub(super) rows: i32,
    /// 0 for a step.
    pub(super) jumps: usize,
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

    /// What kind of move it is, with its article: "a five-jump ladder".
    pub(super) fn kind(self) -> String {
        match self.jumps {
            0 => "a step".to_owned(),
            1 => "a jump".to_owned(),
            jumps @ (8 | 11 | 18) => format!("an {}-jump ladder", number(jumps)),
            jumps => format!("a {}-jump ladder", number(jumps)),
        }
    }

    /// Whether the same move could be made in `game`.
    pub(super) fn is_open_in(self, game: &ChineseCheckers) -> bool {
        matches!(self.action, Action::Move { from, to } if game.route(from, to).is_some())
    }
}

impl fmt::Display for Stride {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.action.fmt(f)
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
    game.moves(seat, |from, to| {
        let mut next = game.clone();
        next.relocate(seat, from, to);
        found = found.or(next.has_filled_target(seat).then_some(Action::Move { from, to }));
    });
    found
}

/// A small number as a word.
pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `count` of `thing`, as in "one row" or "three rows".
pub(super) fn counted(count: impl TryInto<usize>, thing: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {thing}{}", number(count), if count == 1 { "" } else { "s" })
}
