//! The actions that a state allows.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_core::Card;
use parlour_core::chance::Seeded;
use parlour_core::processor::fastest;
use rand::RngExt;

use crate::{Action, Colour, KingsDuel, Phase, Source, Space, Spaces, duelling_cards};

/// Actions that differ only in the space where a knight comes to stand.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    like: Action,
    /// Any one space, if no knight does.
    spaces: Spaces,
}

/// Stands in a run's action for the space that varies.
const ANY: Space = Space(0);

impl Run {
    #[inline]
    fn alone(like: Action) -> Self {
        Self { like, spaces: Spaces::of(ANY) }
    }

    #[inline]
    fn at(self, space: Space) -> Action {
        match self.like {
            Action::Lay(_) => Action::Lay(space),
            Action::Pair { rank, source, .. } => Action::Pair { rank, source, space },
            Action::Move { from, .. } => Action::Move { from, to: space },
            alone => alone,
        }
    }

    #[inline]
    pub(crate) fn actions(self) -> impl Iterator<Item = Action> {
        self.spaces.iter().map(move |space| self.at(space))
    }
}

/// The kinds of action, in the order in which they are listed.
#[derive(Clone, Copy)]
enum Kind {
    /// Laying out, attacking or defending.
    Opening,
    Pair,
    /// Moving or passing.
    Ending,
    Joker,
}

impl KingsDuel {
    /// Hands the legal actions of `colour` to `each`.
    #[inline(always)]
    pub(crate) fn runs(&self, colour: Colour, each: &mut impl FnMut(Run)) {
        self.runs_of(Kind::Opening, colour, each);
        self.runs_of(Kind::Pair, colour, each);
        self.runs_of(Kind::Ending, colour, each);
        self.runs_of(Kind::Joker, colour, each);
    }

    #[inline(always)]
    fn runs_of(&self, kind: Kind, colour: Colour, each: &mut impl FnMut(Run)) {
        let Some(waited_for) = self.table.waited_for() else { return };
        match (kind, self.table.phase) {
            (Kind::Joker, _) => self.thefts(colour, each),
            _ if colour != waited_for => {}
            (Kind::Opening, Phase::Setup) => {
                each(Run { like: Action::Lay(ANY), spaces: colour.arm(3) & self.table.free() });
            }
            (Kind::Opening, Phase::Defend(_)) => self.defences(colour, each),
            (_, Phase::Setup | Phase::Defend(_)) => {}
            (Kind::Opening, _) => self.attacks(|from, to, card| each(Run::alone(Action::Attack { from, to, card }))),
            (Kind::Pair, _) => self.pairs(colour, each),
            (Kind::Ending, _) => self.endings(each),
        }
    }

    /// One of the legal actions of `colour`. They are counted, and then only those of one kind are gone through.
    #[inline]
    pub(crate) fn pick(&self, colour: Colour, rng: &mut Seeded) -> Option<Action> {
        fastest(
            #[inline(always)]
            || {
                let openings = self.count(Kind::Opening, colour);
                let pairs = openings + self.count(Kind::Pair, colour);
                let endings = pairs + self.count(Kind::Ending, colour);
                let all = endings + self.count(Kind::Joker, colour);
                Some(match (all > 0).then(|| rng.random_range(..all))? {
                    place if place < openings => self.nth(Kind::Opening, colour, place),
                    place if place < pairs => self.nth(Kind::Pair, colour, place - openings),
                    place if place < endings => self.nth(Kind::Ending, colour, place - pairs),
                    place => self.nth(Kind::Joker, colour, place - endings),
                })
            },
        )
    }

    #[inline(always)]
    fn count(&self, kind: Kind, colour: Colour) -> usize {
        let mut count = 0;
        self.runs_of(kind, colour, &mut |run| count += run.spaces.len());
        count
    }

    #[inline(always)]
    fn nth(&self, kind: Kind, colour: Colour, mut place: usize) -> Action {
        let mut found = (Run::alone(Action::Pass), 0);
        self.runs_of(kind, colour, &mut |run| {
            if place < run.spaces.len() {
                found = (run, place);
            }
            // Past its run, the place wraps round to a number that no run reaches.
            place = place.wrapping_sub(run.spaces.len());
        });
        found.0.at(found.0.spaces.nth(found.1))
    }

    #[inline(always)]
    fn thefts(&self, thief: Colour, each: &mut impl FnMut(Run)) {
        if self.hand(thief).count(Card::JOKER) > 0 && self.table.phase != Phase::Setup {
            let victims = Colour::ALL.into_iter().filter(|&victim| victim != thief && !self.hand(victim).is_empty());
            victims.for_each(|victim| each(Run::alone(Action::Joker { thief, victim })));
        }
    }

    #[inline(always)]
    fn defences(&self, colour: Colour, each: &mut impl FnMut(Run)) {
        let cards = duelling_cards(self.hand(colour));
        if cards.clone().next().is_none() {
            each(Run::alone(Action::Blind));
        }
        cards.for_each(|card| each(Run::alone(Action::Defend(card))));
    }

    #[inline(always)]
    fn pairs(&self, colour: Colour, each: &mut impl FnMut(Run)) {
        let spaces = self.table.muster_spaces(colour);
        self.held_pairs(colour, |rank, source| each(Run { like: Action::Pair { rank, source, space: ANY }, spaces }));
    }

    #[inline(always)]
    fn endings(&self, each: &mut impl FnMut(Run)) {
        let mut destinations = Spaces::NONE;
        for (from, spaces) in self.table.reaches() {
            each(Run { like: Action::Move { from, to: ANY }, spaces });
            destinations = destinations | spaces;
        }
        if destinations.is_empty() {
            each(Run::alone(Action::Pass));
        }
    }

    /// Hands `each` the two spaces and the card of every legal attack.
    #[inline(always)]
    pub fn attacks(&self, mut each: impl FnMut(Space, Space, Card)) {
        let (table, colour) = (&self.table, self.table.turn);
        let (attackers, enemies) = match table.phase {
            Phase::Duel => (table.knights(colour), table.enemies(colour)),
            Phase::Tied(duel) => (Spaces::of(duel.from), Spaces::of(duel.to)),
            _ => return,
        };
        let hand = self.hand(colour);
        for from in (attackers & enemies.neighbours()).iter() {
            for to in (from.neighbours() & enemies).iter() {
                table.rules.attacking_cards(hand, to).for_each(|card| each(from, to, card));
            }
        }
    }

    /// Hands each pair that `colour` holds to `each`, whether or not it has room for a knight.
    #[inline(always)]
    pub fn held_pairs(&self, colour: Colour, mut each: impl FnMut(Card, Source)) {
        let (hand, pile) = (self.hand(colour), self.table.pile(colour));
        for rank in (hand + pile).without_jokers().kinds(2) {
            for source in [Source::Hand, Source::Both, Source::Pile] {
                let (from_hand, from_pile) = source.shares();
                if hand.count(rank) >= from_hand && pile.count(rank) >= from_pile {
                    each(rank, source);
                }
            }
        }
    }
}
