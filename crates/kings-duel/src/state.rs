//! The referee's state.

use parlour_core::{Card, Cards, Options};

use crate::{Colour, DECKS, Rules, Table};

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
    /// An empty table, with every card in the draw pile.
    pub(crate) fn undealt(options: &Options) -> Self {
        Self { table: Table::empty(Rules::new(options)), hands: [Cards::NONE; 4], draw_pile: *DECKS, face_down: None }
    }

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
