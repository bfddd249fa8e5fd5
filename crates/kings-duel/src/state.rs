//! The referee's state.

use parlour_core::{Card, Cards};

use crate::{Colour, Table};

/// A game of Kings' Duel as its referee knows it, secrets included. Its rules are those of [`Game`](parlour_core::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KingsDuel {
    pub(crate) table: Table,
    pub(crate) hands: [Cards; 4],
    /// It has no order: each card is picked by chance when it is needed.
    pub(crate) draw_pile: Cards,
    /// The attacker's card, exactly while the phase is [`Phase::Defend`](crate::Phase::Defend).
    pub(crate) face_down: Option<Card>,
}

impl KingsDuel {
    /// Its public part.
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The hand of `colour`. *Secret.*
    #[inline]
    pub fn hand(&self, colour: Colour) -> Cards {
        self.hands[colour.index()]
    }

    /// The draw pile. *Secret.*
    #[inline]
    pub fn draw_pile(&self) -> Cards {
        self.draw_pile
    }

    /// The card that an attacker has laid, until it is shown. *Secret.*
    #[inline]
    pub fn face_down(&self) -> Option<Card> {
        self.face_down
    }
}
