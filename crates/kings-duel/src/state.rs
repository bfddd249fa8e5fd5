//! The referee's state, and the actions that it allows.

use parlour_core::{Card, Cards};

use crate::{Action, Colour, Phase, Source, Space, Table, duelling_cards};

/// A game of Kings' Duel as its referee knows it, secrets included. Its rules are those of [`Game`](parlour_core::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KingsDuel {
    pub(crate) table: Table,
    pub(crate) hands: [Cards; 4],
    /// It has no order: each card is picked by chance when it is needed.
    pub(crate) draw_pile: Cards,
    /// The attacker's card, exactly while the phase is [`Phase::Defend`].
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

    /// Hands each legal action of `colour` to `each`.
    #[inline]
    pub(crate) fn actions(&self, colour: Colour, each: &mut impl FnMut(Action)) {
        let Some(waited_for) = self.table.waited_for() else { return };
        if colour == waited_for {
            match self.table.phase {
                Phase::Setup => (colour.arm(3) & self.table.free()).iter().for_each(|space| each(Action::Lay(space))),
                Phase::Defend(_) => self.defences(colour, each),
                phase => {
                    match phase {
                        Phase::Duel => self.attacks(colour, each),
                        Phase::Tied(duel) => self.attacks_between(duel.from, duel.to, each),
                        _ => {}
                    }
                    self.pairs(colour, each);
                    self.moves(colour, each);
                }
            }
        }
        if self.hand(colour).count(Card::JOKER) > 0 && self.table.phase != Phase::Setup {
            let victims = Colour::ALL.into_iter().filter(|&victim| victim != colour && !self.hand(victim).is_empty());
            victims.for_each(|victim| each(Action::Joker { thief: colour, victim }));
        }
    }

    #[inline]
    fn defences(&self, colour: Colour, each: &mut impl FnMut(Action)) {
        let cards = duelling_cards(self.hand(colour));
        if cards.clone().next().is_none() {
            each(Action::Blind);
        }
        cards.for_each(|card| each(Action::Defend(card)));
    }

    #[inline]
    fn attacks(&self, colour: Colour, each: &mut impl FnMut(Action)) {
        let (own, enemies) = (self.table.knights(colour), self.table.enemies(colour));
        for from in (own & enemies.neighbours()).iter() {
            (from.neighbours() & enemies).iter().for_each(|to| self.attacks_between(from, to, each));
        }
    }

    #[inline]
    fn attacks_between(&self, from: Space, to: Space, each: &mut impl FnMut(Action)) {
        let cards = self.table.rules.attacking_cards(self.hand(self.table.turn), to);
        cards.for_each(|card| each(Action::Attack { from, to, card }));
    }

    /// Hands each pair that `colour` holds to `each`, whether or not it has room for a knight.
    #[inline]
    pub fn held_pairs(&self, colour: Colour, mut each: impl FnMut(Card, Source)) {
        let (hand, pile) = (self.hand(colour), self.table.pile(colour));
        for rank in (hand + pile).kinds(2).filter(|&rank| rank != Card::JOKER) {
            for source in [Source::Hand, Source::Both, Source::Pile] {
                let (from_hand, from_pile) = source.shares();
                if hand.count(rank) >= from_hand && pile.count(rank) >= from_pile {
                    each(rank, source);
                }
            }
        }
    }

    #[inline]
    fn pairs(&self, colour: Colour, each: &mut impl FnMut(Action)) {
        self.held_pairs(colour, |rank, source| {
            self.table.muster_spaces(colour).iter().for_each(|space| each(Action::Pair { rank, source, space }));
        });
    }

    #[inline]
    fn moves(&self, colour: Colour, each: &mut impl FnMut(Action)) {
        let (free, mut stuck) = (self.table.free(), true);
        for from in self.table.movers(colour).iter() {
            let destinations = (from.neighbours() | self.table.rules.greens()) & free;
            stuck &= destinations.is_empty();
            destinations.iter().for_each(|to| each(Action::Move { from, to }));
        }
        if stuck {
            each(Action::Pass);
        }
    }
}
