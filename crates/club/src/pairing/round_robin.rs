//! A round in which all play all, two to a board.
//!
//! A field that stays the same follows the circle method. One that changes gets as many of the games that it still
//! lacks as a round can hold.

use super::{Boards, Past, cheapest_pairs, in_order};

/// Pairs a `field`, in the order of its entering, for the `round` that is counted from 0. Only those who have
/// met `cycle` times are paired.
pub fn pair(field: &[Past], round: usize, cycle: u32) -> Boards {
    let (count, places) = (field.len(), field.len().next_multiple_of(2));
    let others = |one: usize| (0..count).filter(move |&other| other != one);
    let is_owed = |one: usize, other: usize| other < count && field[one].met[other] == cycle;
    let owed: Vec<_> = (0..count).map(|one| others(one).filter(|&other| is_owed(one, other)).count() as u32).collect();
    let cost = |one: usize, other: usize| {
        // All but the last place stand in a circle, and whoever has no partner there meets the last.
        let sum = if other + 1 == places { 2 * one } else { one + other };
        let is_scheduled = sum % (places - 1) == round % (places - 1);
        let idle = if is_owed(one, other) { 0 } else { owed[one] + owed.get(other).unwrap_or(&0) };
        in_order([((!is_owed(one, other)).into(), 8), (idle, 14), ((!is_scheduled).into(), 8)])
    };
    let seat = |(one, other): (usize, usize)| {
        if (one + other + cycle as usize) % 2 == 1 { vec![one, other] } else { vec![other, one] }
    };
    cheapest_pairs(places, cost).filter(|&(one, other)| is_owed(one, other)).map(seat).collect()
}
