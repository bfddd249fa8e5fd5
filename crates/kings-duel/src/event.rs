//! What happens, and what each seat sees of it.

use parlour_core::{Card, Cards};
use serde::Serialize;
use ts_rs::TS;

use crate::{Colour, Source, Space};

/// Something that happened, secrets included. The only way to read it is
/// [`Game::witness`](parlour_core::Game::witness).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What a viewer who shares the secret sees.
    pub(crate) whole: Seen,
    /// Who shares it, if it has one.
    pub(crate) witnesses: parlour_core::Seats,
}

/// An event as one viewer saw it: a card that was hidden from it is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
#[ts(rename = "Event")]
pub enum Seen {
    /// `seat` was dealt, or drew, a card that only it sees.
    Draw { seat: Colour, card: Option<Card> },
    /// The discards became the draw pile.
    Reshuffle,
    /// `seat` laid out a checker.
    Lay { seat: Colour, space: Space },
    /// `seat` started a duel with a card that only it sees.
    Attack { seat: Colour, from: Space, to: Space, card: Option<Card> },
    /// `seat`, defending blind, turned up a card. It keeps a joker.
    Blind { seat: Colour, card: Card },
    /// The cards of a duel were shown. A tie has no `winner` and no `fallen` knight; `defence` is `None` if no card was
    /// to be had.
    Duel {
        attacker: Colour,
        defender: Colour,
        from: Space,
        to: Space,
        attack: Card,
        defence: Option<Card>,
        winner: Option<Colour>,
        fallen: Option<Space>,
    },
    /// `seat` lost its last king's space to `by`, which inherits its pair pile and a hand that only those two see.
    Out { seat: Colour, by: Colour, cards: Option<Cards> },
    /// `seat` turned in a pair for a knight on `space`.
    Pair { seat: Colour, rank: Card, source: Source, space: Space },
    /// `seat` moved a knight.
    Move { seat: Colour, from: Space, to: Space },
    /// `seat` could not move.
    Pass { seat: Colour },
    /// `seat` discarded a joker and stole a card that only it and the `victim` see.
    Joker { seat: Colour, victim: Colour, card: Option<Card> },
}

impl Seen {
    /// This event as a viewer sees it who does not share its secret.
    pub(crate) fn without_secret(mut self) -> Self {
        match &mut self {
            Self::Draw { card, .. } | Self::Attack { card, .. } | Self::Joker { card, .. } => *card = None,
            Self::Out { cards, .. } => *cards = None,
            Self::Reshuffle
            | Self::Lay { .. }
            | Self::Blind { .. }
            | Self::Duel { .. }
            | Self::Pair { .. }
            | Self::Move { .. }
            | Self::Pass { .. } => {}
        }
        self
    }
}
