//! When a bot at a table of three or four hurries, and when it bides its time.
//!
//! Whoever hoards cards while the others fight wins more often, but a table of hoarders never finishes. So a bot plays tit
//! for tat: it hoards only when its rivals do.

use parlour_core::Cards;
use parlour_kings_duel::{Colour, Table};

use super::hands::QUEEN;

/// A hand of this many cards is a hoard.
const HOARD: usize = 11;

/// Whether `colour` plays for a win however late, because two of its rivals hoard.
pub fn is_patient(table: &Table, colour: Colour, hand_sizes: [usize; 4]) -> bool {
    table.survivors().filter(|&rival| rival != colour && hand_sizes[rival.index()] >= HOARD).count() >= 2
}

/// Whether `colour` should turn in a pair, so as not to be the first to hoard. It may keep its queens and kings, and
/// the hand of a seat that it put out.
pub fn must_spend(table: &Table, colour: Colour, hand: Cards, hand_sizes: [usize; 4]) -> bool {
    hand_sizes[colour.index()] >= HOARD
        && hand.kinds(2).any(|rank| rank < QUEEN)
        && table.survivors().count() > 2
        && !table.kings_spaces(colour).has_several()
        && !is_patient(table, colour, hand_sizes)
}
