//! What the bots and the coach count in a hand.

use parlour_core::{Card, Cards};

/// The lowest of the high cards, which jokers count among.
pub const JACK: Card = Card::new(10);
pub const QUEEN: Card = Card::new(11);
pub const KING: Card = Card::new(12);

/// How many knights `cards` would make.
#[inline]
pub fn pairs(cards: Cards) -> usize {
    cards.without_jokers().kinds(2).map(|rank| cards.count(rank) / 2).sum()
}
