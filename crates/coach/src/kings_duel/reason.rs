//! The reasons that an action in Kings' Duel can be worse than another, and their messages.

use parlour_core::{Argument, Card, Message, Say, ToArgument, message};
use parlour_kings_duel::{Colour, Space};
use serde::Serialize;

/// An estimated chance, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Percent(pub u8);

impl Percent {
    pub(super) fn of(chance: f64) -> Self {
        Self((chance * 100.0).round() as u8)
    }
}

impl ToArgument for Percent {
    fn to_argument(&self) -> Argument {
        self.0.to_argument()
    }
}

/// What winning a duel is worth, beyond the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    /// The rival's last king's space.
    Knockout,
    /// The knight stands next to the seat's own last king's space.
    Relief,
    /// The knight stands on the space that draws an extra card.
    Bonus,
    /// Nothing.
    Knight,
}

/// Why an action is worse than another. `card` is the card that was played, and `better` that of the better action.
/// Odds are those against the cards that the rival is likely to hold and to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's message says what its fields are")]
pub enum Reason {
    MissesWin,
    CannotHold { card: Card, lowest: Card },
    StakesAll { rival: Colour, known: Card },
    EndsLost,
    WeakAttack { card: Card, wins: Percent, better: Card, would_win: Percent },
    WeakDefence { card: Card, loses: Percent, better: Card, would_lose: Percent },
    WeakLastStand { card: Card, loses: Percent, better: Card, would_lose: Percent },
    Overpays { card: Card, better: Card, loses: Percent, would_lose: Percent },
    MissesConcession { card: Card, better: Card, space: Space },
    MissesFeintInstead { card: Card, better: Card, space: Space, rival: Colour, draws_out: Percent },
    MissesFeint { better: Card, space: Space, rival: Colour, draws_out: Percent },
    BreaksPair { card: Card },
    RiskyAttack { space: Space, loses: Percent },
    RisksLastStand { loses: Percent },
    SpendsGuard { card: Card, left: Card },
    EmptiesHand { card: Card },
    SpendsHighCard { card: Card },
    MissesAttack { better: Card, space: Space, prize: Prize, would_win: Percent },
    PairsBeforeDuel { better: Card, space: Space, would_win: Percent },
    MissesLongShot { better: Card, rival: Colour, would_win: Percent },
    MissesTheft { rival: Colour, cards: usize },
    MissesKnownTheft { rival: Colour, cards: usize, known: Card },
    WastesJoker { rival: Colour, cards: usize },
    MissesPair { rank: Card },
    PairsFromHand { rank: Card, left: usize },
    PairsTooSoon { rank: Card },
    LeavesKingsSpace { space: Space },
    OpensGate { space: Space },
    LeavesBonus { space: Space },
    LiftsSiege { rival: Colour, space: Space },
    MissesKingsSpace { space: Space },
    MissesSiege { rival: Colour, space: Space },
    MissesGate { space: Space },
    MissesBonus { space: Space },
    StepsIntoAttack { rival: Colour, space: Space },
    StaysInReach { rival: Colour, space: Space },
    MissesApproach { goal: Space, has: u8, could: u8 },
    MissesGuard { home: Space, has: usize, could: usize },
    MissesContact { rival: Colour, space: Space },
    MissesGreen { space: Space },
    Outlook { played: Percent, better: Percent },
}

impl Say for Reason {
    #[allow(clippy::too_many_lines, reason = "one message for each reason")]
    fn message(&self) -> Message {
        match *self {
            Self::MissesWin => message!("kings-duel-reason-misses-win"),
            Self::CannotHold { card, lowest } => message!("kings-duel-reason-cannot-hold", lowest, card),
            Self::StakesAll { rival, known } => message!("kings-duel-reason-stakes-all", rival, known),
            Self::EndsLost => message!("kings-duel-reason-ends-lost"),
            Self::WeakAttack { card, wins, better, would_win } => {
                message!("kings-duel-reason-weak-attack", card, wins, better, would_win)
            }
            Self::WeakDefence { card, loses, better, would_lose } => {
                message!("kings-duel-reason-weak-defence", card, loses, better, would_lose)
            }
            Self::WeakLastStand { card, loses, better, would_lose } => {
                message!("kings-duel-reason-weak-last-stand", card, loses, better, would_lose)
            }
            Self::Overpays { card, better, loses, would_lose } => {
                message!("kings-duel-reason-overpays", card, loses, better, would_lose)
            }
            Self::MissesConcession { card, better, space } => {
                message!("kings-duel-reason-misses-concession", card, space, better)
            }
            Self::MissesFeintInstead { card, better, space, rival, draws_out } => {
                message!("kings-duel-reason-misses-feint-instead", card, better, space, draws_out, rival)
            }
            Self::MissesFeint { better, space, rival, draws_out } => {
                message!("kings-duel-reason-misses-feint", better, space, draws_out, rival)
            }
            Self::BreaksPair { card } => message!("kings-duel-reason-breaks-pair", card),
            Self::RiskyAttack { space, loses } => message!("kings-duel-reason-risky-attack", space, loses),
            Self::RisksLastStand { loses } => message!("kings-duel-reason-risks-last-stand", loses),
            Self::SpendsGuard { card, left } => message!("kings-duel-reason-spends-guard", card, left),
            Self::EmptiesHand { card } => message!("kings-duel-reason-empties-hand", card),
            Self::SpendsHighCard { card } => message!("kings-duel-reason-spends-high-card", card),
            Self::MissesAttack { better, space, prize: Prize::Knockout, would_win } => {
                message!("kings-duel-reason-misses-attack-knockout", better, space, would_win)
            }
            Self::MissesAttack { better, space, prize: Prize::Relief, would_win } => {
                message!("kings-duel-reason-misses-attack-relief", space, better, would_win)
            }
            Self::MissesAttack { better, space, prize: Prize::Bonus, would_win } => {
                message!("kings-duel-reason-misses-attack-bonus", space, better, would_win)
            }
            Self::MissesAttack { better, space, prize: Prize::Knight, would_win } => {
                message!("kings-duel-reason-misses-attack-knight", better, space, would_win)
            }
            Self::PairsBeforeDuel { better, space, would_win } => {
                message!("kings-duel-reason-pairs-before-duel", better, space, would_win)
            }
            Self::MissesLongShot { better, rival, would_win } => {
                message!("kings-duel-reason-misses-long-shot", better, would_win, rival)
            }
            Self::MissesTheft { rival, cards } => message!("kings-duel-reason-misses-theft", rival, cards),
            Self::MissesKnownTheft { rival, cards, known } => {
                message!("kings-duel-reason-misses-known-theft", rival, cards, known)
            }
            Self::WastesJoker { rival, cards } => message!("kings-duel-reason-wastes-joker", rival, cards),
            Self::MissesPair { rank } => message!("kings-duel-reason-misses-pair", rank),
            Self::PairsFromHand { rank, left } => message!("kings-duel-reason-pairs-from-hand", rank, left),
            Self::PairsTooSoon { rank } => message!("kings-duel-reason-pairs-too-soon", rank),
            Self::LeavesKingsSpace { space } => message!("kings-duel-reason-leaves-kings-space", space),
            Self::OpensGate { space } => message!("kings-duel-reason-opens-gate", space),
            Self::LeavesBonus { space } => message!("kings-duel-reason-leaves-bonus", space),
            Self::LiftsSiege { rival, space } => message!("kings-duel-reason-lifts-siege", space, rival),
            Self::MissesKingsSpace { space } => message!("kings-duel-reason-misses-kings-space", space),
            Self::MissesSiege { rival, space } => message!("kings-duel-reason-misses-siege", space, rival),
            Self::MissesGate { space } => message!("kings-duel-reason-misses-gate", space),
            Self::MissesBonus { space } => message!("kings-duel-reason-misses-bonus", space),
            Self::StepsIntoAttack { rival, space } => message!("kings-duel-reason-steps-into-attack", rival, space),
            Self::StaysInReach { rival, space } => message!("kings-duel-reason-stays-in-reach", space, rival),
            Self::MissesApproach { goal, has, could } => {
                message!("kings-duel-reason-misses-approach", has, goal, could)
            }
            Self::MissesGuard { home, has, could } => message!("kings-duel-reason-misses-guard", has, home, could),
            Self::MissesContact { rival, space } => message!("kings-duel-reason-misses-contact", space, rival),
            Self::MissesGreen { space } => message!("kings-duel-reason-misses-green", space),
            Self::Outlook { played, better } => message!("kings-duel-reason-outlook", played, better),
        }
    }
}
