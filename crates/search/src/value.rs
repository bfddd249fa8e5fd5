//! The scale of values: points in the middle, and wins and losses by their distance at the ends.

use crate::Score;

/// A win on the board. One that is `n` actions off is worth `n` less.
pub(crate) const WIN: i32 = 32_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// The bound on an evaluation, either way.
pub const MAX_POINTS: i32 = 30_000;

pub(crate) fn is_decided(value: i32) -> bool {
    value.abs() > MAX_POINTS
}

/// Moves the origin of a win's distance `plies` further from the root: the table counts from the node, not the root.
pub(crate) fn shift(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies } else { value }
}

pub(crate) fn score(value: i32) -> Score {
    match (is_decided(value), value > 0) {
        (false, _) => Score::Points(value),
        (true, true) => Score::WinIn((WIN - value) as u32),
        (true, false) => Score::LossIn((WIN + value) as u32),
    }
}
