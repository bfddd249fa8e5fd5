//! One decision of one seat, and its proper spelling.

use std::fmt;

use parlour_core::Card;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::{Colour, Space};

/// Where the two cards of a pair come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = r#""hh" | "hp" | "pp""#)]
pub enum Source {
    /// Both from the hand: `hh`.
    Hand,
    /// One from the hand and one from the pair pile: `hp`.
    Both,
    /// Both from the pair pile: `pp`.
    Pile,
}

impl Source {
    /// How many cards it takes from the hand, and how many from the pair pile.
    #[inline]
    pub const fn shares(self) -> (usize, usize) {
        (2 - self as usize, self as usize)
    }

    const fn letters(self) -> &'static str {
        ["hh", "hp", "pp"][self as usize]
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letters())
    }
}

/// One decision. `Display` gives its proper spelling, a face-down card included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum Action {
    /// `@e4`: lays out a checker in a free set-up.
    Lay(Space),
    /// `f7xf8:K`: starts a duel with a card face down.
    Attack { from: Space, to: Space, card: Card },
    /// `defend:9`: answers with a card from the hand.
    Defend(Card),
    /// `defend:blind`: answers with a card from the draw pile.
    Blind,
    /// `9hp@e4`: turns in a pair for a new knight.
    Pair { rank: Card, source: Source, space: Space },
    /// `f3-f4`: steps or flies, and ends the turn.
    Move { from: Space, to: Space },
    /// `pass`: ends a turn in which no knight can move.
    Pass,
    /// `joker:red:white`: discards a joker to steal a card.
    Joker { thief: Colour, victim: Colour },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay(space) => write!(f, "@{space}"),
            Self::Attack { from, to, card } => write!(f, "{from}x{to}:{card}"),
            Self::Defend(card) => write!(f, "defend:{card}"),
            Self::Blind => f.write_str("defend:blind"),
            Self::Pair { rank, source, space } => write!(f, "{rank}{}@{space}", source.letters()),
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
            Self::Joker { thief, victim } => write!(f, "joker:{thief}:{victim}"),
        }
    }
}
