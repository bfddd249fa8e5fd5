//! Why an action is refused.

use parlour_core::{Card, CardError, Message, Say, message};

use crate::{Colour, Space, SpaceError};

/// The rule that refuses an action. It depends only on the table and on the actor's own hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[error("{}", self.message())]
pub enum Refusal {
    Unreadable,
    Space(#[from] SpaceError),
    Card(#[from] CardError),
    UnknownSeat { name: String, mend: Message },
    UnnamedAttack { from: Space, to: Space },
    UnnamedDefence,
    UnnamedPair,
    UnnamedSeats,

    GameOver,
    StillSettingUp(Colour),
    SetupOver(Space),
    OutsideArm { colour: Colour, space: Space },
    MustDefend(Colour),
    NoAttack,

    NoKnight { colour: Colour, space: Space },
    Taken(Space),
    MoveOntoEnemy { from: Space, to: Space },
    OutOfReach(Space),
    OnlyKingsSpace,
    CanMove,

    DuelOver,
    OtherKnights { from: Space, to: Space },
    NoEnemy(Space),
    NotAdjacent { from: Space, to: Space },
    BelowNumber { space: Space, number: Card },
    JokerIsNoRank,
    NoDuellingCard(Colour),
    NotInHand { colour: Colour, card: Card },
    CanDefend,

    NoPair { rank: Card, heap: &'static str, needed: usize, held: usize },
    NotBeside(Space),

    NoJoker(Colour),
    OwnHand,
    EmptyHand(Colour),
}

impl Say for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable => message!("kings-duel-unreadable"),
            Self::Space(cause) => cause.message(),
            Self::Card(cause) => cause.message(),
            Self::UnknownSeat { name, mend } => message!("kings-duel-unknown-seat", name, mend),
            Self::UnnamedAttack { from, to } => message!("kings-duel-unnamed-attack", from, to),
            Self::UnnamedDefence => message!("kings-duel-unnamed-defence"),
            Self::UnnamedPair => message!("kings-duel-unnamed-pair"),
            Self::UnnamedSeats => message!("kings-duel-unnamed-seats"),
            Self::GameOver => message!("game-over"),
            Self::StillSettingUp(colour) => message!("kings-duel-still-setting-up", colour),
            Self::SetupOver(space) => message!("kings-duel-setup-over", space),
            Self::OutsideArm { colour, space } => message!("kings-duel-outside-arm", colour, space),
            Self::MustDefend(colour) => message!("kings-duel-must-defend", colour),
            Self::NoAttack => message!("kings-duel-no-attack"),
            Self::NoKnight { colour, space } => message!("kings-duel-no-knight", colour, space),
            Self::Taken(space) => message!("kings-duel-taken", space),
            Self::MoveOntoEnemy { from, to } => message!("kings-duel-move-onto-enemy", from, to),
            Self::OutOfReach(space) => message!("kings-duel-out-of-reach", space),
            Self::OnlyKingsSpace => message!("kings-duel-only-kings-space"),
            Self::CanMove => message!("kings-duel-can-move"),
            Self::DuelOver => message!("kings-duel-duel-over"),
            Self::OtherKnights { from, to } => message!("kings-duel-other-knights", from, to),
            Self::NoEnemy(space) => message!("kings-duel-no-enemy", space),
            Self::NotAdjacent { from, to } => message!("kings-duel-not-adjacent", from, to),
            Self::BelowNumber { space, number } => message!("kings-duel-below-number", space, number),
            Self::JokerIsNoRank => message!("kings-duel-joker-is-no-rank"),
            Self::NoDuellingCard(colour) => message!("kings-duel-no-duelling-card", colour),
            Self::NotInHand { colour, card } => message!("kings-duel-not-in-hand", colour, card),
            Self::CanDefend => message!("kings-duel-can-defend"),
            Self::NoPair { rank, heap, needed, held } => message!("kings-duel-no-pair", rank, heap, needed, held),
            Self::NotBeside(space) => message!("kings-duel-not-beside", space),
            Self::NoJoker(colour) => message!("kings-duel-no-joker", colour),
            Self::OwnHand => message!("kings-duel-own-hand"),
            Self::EmptyHand(colour) => message!("kings-duel-empty-hand", colour),
        }
    }
}
