//! All that lies open on the table.

use parlour_core::{Cards, Outcome};

use crate::{Colour, Finish, Rules, Space, Spaces};

/// The two knights of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Duel {
    /// The attacker's space.
    pub from: Space,
    /// The defender's space.
    pub to: Space,
    /// Whose knight stands on `to`.
    pub defender: Colour,
}

/// How far the turn has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The seat lays out its checkers.
    Setup,
    /// It has drawn, and may duel, turn in pairs or move.
    Duel,
    /// It has laid a card face down, and the defender has to answer.
    Defend(Duel),
    /// The cards were equal: the same knights may duel again.
    Tied(Duel),
    /// The time for a duel is past: it may turn in pairs or move.
    Muster,
}

impl Phase {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Duel => "duel",
            Self::Defend(_) => "defend",
            Self::Tied(_) => "tied",
            Self::Muster => "muster",
        }
    }

    pub(crate) const fn duel(self) -> Option<Duel> {
        match self {
            Self::Defend(duel) | Self::Tied(duel) => Some(duel),
            _ => None,
        }
    }
}

/// The public part of a game: the board, the face-up cards and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) knights: [Spaces; 4],
    /// The knights, of any colour, that are horsemen.
    pub(crate) horsemen: Spaces,
    pub(crate) piles: [Cards; 4],
    pub(crate) discards: Cards,
    pub(crate) turn: Colour,
    /// One past the last round once the limit has ended the game.
    pub(crate) round: u32,
    pub(crate) phase: Phase,
    pub(crate) outcome: Option<Outcome>,
}

impl Table {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self {
            rules,
            knights: [Spaces::NONE; 4],
            horsemen: Spaces::NONE,
            piles: [Cards::NONE; 4],
            discards: Cards::NONE,
            turn: Colour::Red,
            round: 1,
            phase: Phase::Setup,
            outcome: None,
        }
    }

    /// The seats and the board's markings.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The knights of `colour`, its horseman included; none if it is out or not playing.
    #[inline]
    pub fn knights(&self, colour: Colour) -> Spaces {
        self.knights[colour.index()]
    }

    /// The pair pile of `colour`.
    #[inline]
    pub fn pile(&self, colour: Colour) -> Cards {
        self.piles[colour.index()]
    }

    /// The discards.
    #[inline]
    pub fn discards(&self) -> Cards {
        self.discards
    }

    /// Whose turn it is, even while a defender is waited for.
    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The round, from 1.
    #[inline]
    pub fn round(&self) -> u32 {
        self.round.min(self.rules.max_rounds())
    }

    /// How far the turn has gone.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The colour that the game waits for, until it is over.
    #[inline]
    pub fn waited_for(&self) -> Option<Colour> {
        match self.phase {
            _ if self.outcome.is_some() => None,
            Phase::Defend(duel) => Some(duel.defender),
            _ => Some(self.turn),
        }
    }

    /// The colours that are still in, in turn order.
    #[inline]
    pub fn survivors(&self) -> impl Iterator<Item = Colour> + Clone {
        Colour::ALL.into_iter().filter(|&colour| !self.knights(colour).is_empty())
    }

    /// The spaces with no knight.
    #[inline]
    pub fn free(&self) -> Spaces {
        self.knights.iter().fold(Spaces::ALL, |free, &knights| free - knights)
    }

    /// The knights of everybody but `colour`.
    #[inline]
    pub fn enemies(&self, colour: Colour) -> Spaces {
        Spaces::ALL - self.free() - self.knights(colour)
    }

    /// Whose knight stands on `space`.
    #[inline]
    pub fn owner(&self, space: Space) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.knights(colour).contains(space))
    }

    /// The king's spaces that `colour` holds.
    #[inline]
    pub fn kings_spaces(&self, colour: Colour) -> Spaces {
        self.knights(colour) & Spaces::KINGS
    }

    /// The knight of `colour` on its only king's space, if it has just one: it cannot move, and its fall ends the seat.
    #[inline]
    pub fn last_stand(&self, colour: Colour) -> Spaces {
        let held = self.kings_spaces(colour);
        if held.has_several() { Spaces::NONE } else { held }
    }

    /// Where `colour` could put a new knight.
    #[inline]
    pub fn muster_spaces(&self, colour: Colour) -> Spaces {
        self.knights(colour).neighbours() & self.free()
    }

    /// The knights of `colour` that may leave their space.
    #[inline]
    pub fn movers(&self, colour: Colour) -> Spaces {
        self.knights(colour) - self.last_stand(colour)
    }

    /// The free spaces that one of the knights of `colour` could move to.
    #[inline]
    pub fn destinations(&self, colour: Colour) -> Spaces {
        let movers = self.movers(colour);
        if movers.is_empty() { movers } else { (movers.neighbours() | self.rules.greens()) & self.free() }
    }

    /// Hands `each` the two spaces of every move with which the turn could end.
    #[inline]
    pub fn moves(&self, mut each: impl FnMut(Space, Space)) {
        self.reaches().for_each(|(from, ends)| ends.iter().for_each(|to| each(from, to)));
    }

    /// The same moves, knight by knight.
    #[inline]
    pub(crate) fn reaches(&self) -> impl Iterator<Item = (Space, Spaces)> {
        let free = self.free();
        self.movers(self.turn).iter().map(move |from| (from, (from.neighbours() | self.rules.greens()) & free))
    }

    pub(crate) fn horseman(&self, colour: Colour) -> Option<Space> {
        (self.knights(colour) & self.horsemen).iter().next()
    }

    /// Whether a short game has ended with somebody out. The turn is then the winner's.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.rules.finish() == Finish::FirstOut && self.survivors().count() < self.rules.colours().len()
    }

    /// The outcome that the board and the round amount to.
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        if self.is_cut_short() {
            return Some(Outcome::shared([self.rules.seat(self.turn)].into_iter().collect()));
        }
        let held = |colour| self.kings_spaces(colour).len();
        let most = self.survivors().map(held).max()?;
        let alone = self.survivors().count() == 1 && self.rules.finish() == Finish::Survivor;
        let leaders = self.survivors().filter(|&colour| held(colour) == most).map(|colour| self.rules.seat(colour));
        (alone || most == Spaces::KINGS.len() || self.round > self.rules.max_rounds())
            .then(|| Outcome::shared(leaders.collect()))
    }
}
