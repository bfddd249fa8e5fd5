//! The reasons that an action in Kings' Duel can be worse than another, and their words.

use std::fmt;

use parlour_core::Card;
use parlour_core::text::counted;
use parlour_kings_duel::{Colour, Space, a_card, card_name};
use serde::Serialize;

/// An estimated chance, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Percent(pub u8);

impl Percent {
    pub(super) fn of(chance: f64) -> Self {
        Self((chance * 100.0).round() as u8)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("under 1%"),
            100 => f.write_str("over 99%"),
            whole => write!(f, "about {whole}%"),
        }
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
#[allow(missing_docs, reason = "each variant's sentence says what its fields are")]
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

impl fmt::Display for Reason {
    #[allow(clippy::too_many_lines, reason = "one sentence for each reason")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = card_name;
        f.write_str(&match *self {
            Self::MissesWin => "This misses a win: you could end the game at once, whatever the hidden cards are.".into(),
            Self::CannotHold { card, lowest } => format!(
                "The card that lies face down is at least {}, so your {} is sure to lose your last king's space.",
                a_card(lowest),
                name(card)
            ),
            Self::StakesAll { rival, known } => format!(
                "This stakes your last king's space against {}, who you know holds {}.",
                rival.title(),
                a_card(known)
            ),
            Self::EndsLost => "This ends the last round with a rival on more king's spaces than you.".into(),
            Self::WeakAttack { card, wins, better, would_win } => format!(
                "Your {} wins this duel {wins} of the time, and your {} would win it {would_win} of the time.",
                name(card),
                name(better)
            ),
            Self::WeakDefence { card, loses, better, would_lose } => format!(
                "Your {} loses this duel {loses} of the time, and your {} would lose it {would_lose} of the time.",
                name(card),
                name(better)
            ),
            Self::WeakLastStand { card, loses, better, would_lose } => format!(
                "Your last king's space is at stake. Your {} loses it {loses} of the time, and your {} {would_lose}.",
                name(card),
                name(better)
            ),
            Self::Overpays { card, better, loses, would_lose } => format!(
                "This spends your {}, which loses the duel {loses} of the time. Your {} costs less, and loses it {would_lose} of the time.",
                name(card),
                name(better)
            ),
            Self::MissesConcession { card, better, space } => format!(
                "Your {} is worth more in your hand than the knight on {space}. Let this duel go for your {}.",
                name(card),
                name(better)
            ),
            Self::MissesFeintInstead { card, better, space, rival, draws_out } => format!(
                "A feint keeps your {}. Your {} would probably lose at {space}, but {draws_out} of the time it draws a jack, queen or king out of {}'s hand.",
                name(card),
                name(better),
                rival.title()
            ),
            Self::MissesFeint { better, space, rival, draws_out } => format!(
                "This misses a feint. Your {} would probably lose at {space}, but {draws_out} of the time it draws a jack, queen or king out of {}'s hand.",
                name(better),
                rival.title()
            ),
            Self::BreaksPair { card } => format!("This breaks up your pair of {}s, which is worth a knight.", name(card)),
            Self::RiskyAttack { space, loses } => format!("This attack loses your knight on {space} {loses} of the time."),
            Self::RisksLastStand { loses } => {
                format!("This attacks from your last king's space, and {loses} of the time that puts you out.")
            }
            Self::SpendsGuard { card, left } => format!(
                "This spends your last {}, and leaves {} as the best card in your hand.",
                name(card),
                a_card(left)
            ),
            Self::EmptiesHand { card } => {
                format!("This spends your last {}, and leaves you no card in hand to defend with.", name(card))
            }
            Self::SpendsHighCard { card } => {
                format!("This spends {} on a single knight, when the king's spaces will need your high cards.", a_card(card))
            }
            Self::MissesAttack { better, space, prize: Prize::Knockout, would_win } => format!(
                "This misses an attack on a last king's space: your {} would take {space} {would_win} of the time.",
                name(better)
            ),
            Self::MissesAttack { better, space, prize: Prize::Relief, would_win } => format!(
                "The knight on {space} threatens your last king's space, and your {} would beat it {would_win} of the time.",
                name(better)
            ),
            Self::MissesAttack { better, space, prize: Prize::Bonus, would_win } => format!(
                "The knight on {space} draws an extra card each turn, and your {} would beat it {would_win} of the time.",
                name(better)
            ),
            Self::MissesAttack { better, space, prize: Prize::Knight, would_win } => format!(
                "This misses an attack: your {} would beat the knight on {space} {would_win} of the time.",
                name(better)
            ),
            Self::PairsBeforeDuel { better, space, would_win } => format!(
                "Duel first, since a pair ends your chance to attack. Your {} would beat the knight on {space} {would_win} of the time.",
                name(better)
            ),
            Self::MissesLongShot { better, rival, would_win } => format!(
                "This misses a shot that risks only a knight and your {}: {would_win} of the time it puts {} out.",
                name(better),
                rival.title()
            ),
            Self::MissesTheft { rival, cards } => format!(
                "Play your joker first. It takes a card from {}, who holds {}, and still leaves you this turn.",
                rival.title(),
                counted(cards, "card")
            ),
            Self::MissesKnownTheft { rival, cards, known } => format!(
                "Play your joker first. It takes a card from {}, who holds {}, and you know of {} there.",
                rival.title(),
                counted(cards, "card"),
                a_card(known)
            ),
            Self::WastesJoker { rival, cards } => format!(
                "This spends a joker on one chance pick from {}'s {}, when it would do more at another time or seat.",
                rival.title(),
                counted(cards, "card")
            ),
            Self::MissesPair { rank } => {
                format!("Your two {}s would make a new knight, and still leave you your move.", name(rank))
            }
            Self::PairsFromHand { rank, left } => format!(
                "This pair of {}s comes out of your hand, and leaves {} there to duel with.",
                name(rank),
                counted(left, "card")
            ),
            Self::PairsTooSoon { rank } => format!(
                "This turns in your pair of {}s at once. Kept for a later turn, it makes a knight where one is needed then.",
                name(rank)
            ),
            Self::LeavesKingsSpace { space } => format!("This gives up the king's space {space}."),
            Self::OpensGate { space } => format!("This opens {space}, the only way to your last king's space."),
            Self::LeavesBonus { space } => format!("This leaves {space}, which draws you an extra card each turn."),
            Self::LiftsSiege { rival, space } => {
                format!("This leaves {space}, from where you threaten {}'s king's space.", rival.title())
            }
            Self::MissesKingsSpace { space } => {
                format!("You could take the king's space {space}, and then no one duel could put you out.")
            }
            Self::MissesSiege { rival, space } => {
                format!("A knight on {space} would threaten {}'s king's space.", rival.title())
            }
            Self::MissesGate { space } => format!("A knight on {space} would shut the only way to your last king's space."),
            Self::MissesBonus { space } => format!("A knight on {space} would draw you an extra card each turn."),
            Self::StepsIntoAttack { rival, space } => {
                format!("This puts a knight next to {}'s on {space}, which can then attack first.", rival.title())
            }
            Self::StaysInReach { rival, space } => {
                format!("This leaves your knight on {space} where {} can attack it, when it could get away.", rival.title())
            }
            Self::MissesApproach { goal, has, could } => format!(
                "This leaves your nearest knight {} from the king's space {goal}, when it could be {could}.",
                counted(has, "step")
            ),
            Self::MissesGuard { home, has, could } => format!(
                "This leaves {} within three steps of your king's space {home}, when it could have {could}.",
                counted(has, "guard")
            ),
            Self::MissesContact { rival, space } => {
                format!("A knight on {space} would put pressure on {}, with a duel to come next turn.", rival.title())
            }
            Self::MissesGreen { space } => {
                format!("A knight on {space} would deny your rivals that green space to fly to.")
            }
            Self::Outlook { played, better } => {
                format!("No one threat decides it, but the search gives you {played} after this and {better} otherwise.")
            }
        })
    }
}
