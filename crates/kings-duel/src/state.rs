//! The referee's state, and the actions that it allows.

use parlour_core::{Card, Cards};

use crate::{Action, Colour, Phase, Source, Space, Spaces, Table, duelling_cards};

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
                _ => {
                    self.attacks(|from, to, card| each(Action::Attack { from, to, card }));
                    self.pairs(colour, each);
                    self.table.moves(|from, to| each(Action::Move { from, to }));
                    if self.table.destinations(colour).is_empty() {
                        each(Action::Pass);
                    }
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

    /// Hands `each` the two spaces and the card of every legal attack.
    #[inline]
    pub fn attacks(&self, mut each: impl FnMut(Space, Space, Card)) {
        let (table, colour) = (&self.table, self.table.turn);
        let (attackers, enemies) = match table.phase {
            Phase::Duel => (table.knights(colour), table.enemies(colour)),
            Phase::Tied(duel) => (Spaces::of(duel.from), Spaces::of(duel.to)),
            _ => return,
        };
        for from in (attackers & enemies.neighbours()).iter() {
            for to in (from.neighbours() & enemies).iter() {
                table.rules.attacking_cards(self.hand(colour), to).for_each(|card| each(from, to, card));
            }
        }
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
}
