//! What a yardstick notices about each choice, from its own hand and the table alone.
//!
//! The yardstick bots are frozen, and these terms are part of them.

use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, KingsDuel, Phase, Source, Space, Spaces, Table};

use super::terms::{SpaceTerm, Term, Terms};
use crate::kings_duel::distances::{is_near, nearest_king};
use crate::kings_duel::stages::{Choice, Role};

/// A seat's own hand and what is public. It is all that a yardstick reads of a state.
pub struct Outlook<'a> {
    table: &'a Table,
    colour: Colour,
    hand: Cards,
    hand_sizes: [usize; 4],
    enemies: Spaces,
    /// Its highest card that may duel.
    top: Option<Card>,
    /// Whether an enemy stands next to its only king's space.
    besieged: bool,
}

impl<'a> Outlook<'a> {
    pub fn of(game: &'a KingsDuel, colour: Colour) -> Self {
        let (table, hand) = (game.table(), game.hand(colour));
        let hand_sizes = Colour::ALL.map(|colour| game.hand(colour).len());
        let enemies = table.enemies(colour);
        let besieged = !(table.last_stand(colour).neighbours() & enemies).is_empty();
        Self { table, colour, hand, hand_sizes, enemies, top: hand.highest_rank(), besieged }
    }

    /// Tells `terms` all that there is to say about `choice`.
    #[inline]
    pub fn describe(&self, choice: Choice, terms: &mut impl Terms) {
        match choice {
            Choice::Decline => {}
            Choice::Steal(victim) => self.theft(victim, terms),
            Choice::Attack { from, to, card } => self.attack(from, to, card, terms),
            Choice::Defend(card) => self.defence(card, terms),
            Choice::Spend(rank, source) => self.pair(rank, source, terms),
            Choice::Place(role, space) => self.place(role, space, terms),
            Choice::Move { .. } => unreachable!("a move is scored by its two spaces"),
        }
    }

    #[inline]
    fn place(&self, role: Role, space: Space, terms: &mut impl Terms) {
        let (table, rules) = (self.table, self.table.rules());
        let mut note = |place: SpaceTerm, bucket: usize| terms.add(place.row(role), bucket, 1.0);
        let armed = self.top.map_or(0, |top| top.index().saturating_sub(9));
        if let Some((_, steps)) = nearest_king(space, self.enemies) {
            note(SpaceTerm::ToEnemyKing, steps);
            if steps <= 3 {
                note(SpaceTerm::Siege, 4 * (steps - 1) + armed);
            }
        }
        let held = table.kings_spaces(self.colour);
        if let Some((_, steps)) = nearest_king(space, table.free()) {
            note(SpaceTerm::ToFreeKing, steps.min(7) + 8 * usize::from(held.has_several()));
        }
        if let Some((home, steps)) = nearest_king(space, held) {
            note(SpaceTerm::ToOwnKing, steps.min(7) + 8 * usize::from(is_near(home, self.enemies)));
        }
        let contact = space.neighbours() & self.enemies;
        let kind = usize::from(rules.greens().contains(space)) + usize::from(space == rules.bonus());
        note(SpaceTerm::Green, kind + 3 * usize::from(!contact.is_empty()));
        if !contact.is_empty() {
            let can_attack = contact.iter().any(|to| self.top.is_some() && self.top >= rules.number(to));
            note(
                SpaceTerm::Contact,
                armed + 4 * usize::from(can_attack) + 8 * usize::from(rules.number(space).is_some()),
            );
        }
        note(SpaceTerm::Friends, (space.neighbours() & table.knights(self.colour)).len());
    }

    fn theft(&self, victim: Colour, terms: &mut impl Terms) {
        let (size, near) = (self.hand_sizes[victim.index()], self.table.knights(victim).neighbours());
        terms.note(Term::StealFromHandOf, size);
        let threatens = |spaces: Spaces| usize::from(!(near & spaces).is_empty());
        let menace = threatens(self.table.knights(self.colour)) + threatens(self.table.kings_spaces(self.colour));
        terms.note(Term::StealFromNeighbour, menace + 3 * usize::from(self.table.turn() != self.colour));
    }

    /// Whether `card` is one of a pair that could be turned in.
    fn is_paired(&self, card: Card) -> bool {
        (self.hand + self.table.pile(self.colour)).count(card).is_multiple_of(2)
    }

    /// How strong the best card left is, from 0 to 3, once `copies` of `card` are gone.
    fn reserve(&self, card: Card, copies: usize) -> usize {
        (self.hand - Cards::of(card, copies)).highest_rank().map_or(0, |top| top.index().saturating_sub(9))
    }

    fn attack(&self, from: Space, to: Space, card: Card, terms: &mut impl Terms) {
        let table = self.table;
        let Some(defender) = table.owner(to) else { return };
        let size = self.hand_sizes[defender.index()];
        let odds = (card.index() as f32 / 12.0).powi(size.max(1) as i32);
        terms.note(Term::AttackRank, card.index());
        terms.note(Term::AttackHandOf, size.min(9));
        terms.note(Term::AttackCard, usize::from(self.is_paired(card)) + 2 * usize::from(Some(card) == self.top));
        let own_kings = table.kings_spaces(self.colour);
        let stakes = [
            true,
            table.last_stand(defender).contains(to),
            table.last_stand(self.colour).contains(from),
            Spaces::KINGS.contains(to),
            own_kings.neighbours().contains(to),
            table.kings_spaces(defender).neighbours().contains(to),
            table.kings_spaces(defender).neighbours().contains(from),
            own_kings.neighbours().contains(from),
            to == table.rules().bonus(),
            from == table.rules().bonus(),
            table.rules().number(to).is_some(),
            table.rules().number(from).is_some(),
        ];
        for (bucket, _) in stakes.iter().enumerate().filter(|&(_, &holds)| holds) {
            terms.note(Term::AttackStake, bucket);
            terms.add(Term::AttackStakeByOdds as usize, bucket, odds);
        }
        let besieging = !(table.knights(self.colour).neighbours() & self.enemies & Spaces::KINGS).is_empty();
        let pressure = usize::from(self.besieged) + 2 * usize::from(besieging && !Spaces::KINGS.contains(to));
        terms.note(Term::AttackReserve, self.reserve(card, 1) + 4 * pressure);
        terms.note(Term::AttackToEnemyKing, nearest_king(to, table.knights(defender)).map_or(0, |(_, steps)| steps));
    }

    fn defence(&self, card: Card, terms: &mut impl Terms) {
        let table = self.table;
        let Phase::Defend(duel) = table.phase() else { return };
        let number = table.rules().number(duel.to);
        let (highest, paired) = (Some(card) == self.top, self.is_paired(card));
        terms.note(if number.is_some() { Term::DefendNumberedRank } else { Term::DefendRank }, card.index());
        terms.note(Term::DefendCard, usize::from(paired) + 2 * usize::from(highest));
        if number.is_some() {
            terms.note(Term::DefendAgainstNumber, (Some(card).cmp(&number) as isize + 1) as usize);
        }
        let stakes = [
            table.last_stand(self.colour).contains(duel.to),
            table.last_stand(table.turn()).contains(duel.from),
            table.kings_spaces(self.colour).neighbours().contains(duel.to),
            table.kings_spaces(table.turn()).neighbours().contains(duel.to),
            duel.to == table.rules().bonus(),
            self.besieged,
        ];
        for (bucket, _) in stakes.iter().enumerate().filter(|&(_, &holds)| holds && highest) {
            terms.note(Term::DefendStakeWithHighest, bucket);
        }
        terms.note(Term::DefendReserve, self.reserve(card, 1));
    }

    fn pair(&self, rank: Card, source: Source, terms: &mut impl Terms) {
        let from_hand = source.shares().0;
        terms.add(Term::PairRankFromHand as usize, rank.index(), from_hand as f32);
        terms.note(Term::PairSource, source as usize + 3 * usize::from(self.besieged));
        terms.note(Term::PairHandLeft, (self.hand.len() - from_hand).min(7));
        terms.note(Term::PairKnights, self.table.knights(self.colour).len());
        if self.reserve(rank, from_hand) < self.reserve(rank, 0) {
            terms.note(Term::PairWeakensHand, self.reserve(rank, from_hand) + 4 * usize::from(self.besieged));
        }
    }
}
