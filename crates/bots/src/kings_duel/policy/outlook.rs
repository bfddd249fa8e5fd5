//! What a seat makes of the position, from its own hand and the table alone.

use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, DECKS, Finish, KingsDuel, Phase, Space, Spaces, Table};

use crate::kings_duel::distances::{Rings, nearest_king};
use crate::kings_duel::hands::{JACK, KING, QUEEN, pairs};
use crate::kings_duel::layer::{Active, BANDS, FOLDED, Writer, band, fold};
use crate::kings_duel::stages::decider;
use crate::kings_duel::tempo;

/// How many inputs a position has.
pub const POSITION: usize = 448;
/// How many cases [`Outlook::lead`] tells apart.
pub const LEADS: usize = 12;

/// A seat's own hand and what is public. It is all that the policy reads of a state.
pub struct Outlook<'a> {
    pub table: &'a Table,
    pub colour: Colour,
    pub hand: Cards,
    pub hand_sizes: [usize; 4],
    pub own: Spaces,
    pub enemies: Spaces,
    pub fold: &'static [u8; Space::COUNT],
    /// Its highest card that may duel.
    pub top: Option<Card>,
    /// How many knights its hand and pile would make.
    pub pairs: usize,
    /// For each rank, and for one above the king, the share of the unseen cards that are jokers or below it.
    pub below: [f32; Card::KINDS],
    /// The free spaces by their steps from an enemy's king's space.
    pub to_siege: Rings,
    /// The same from its own king's spaces, and from the enemies' knights.
    pub to_home: Rings,
    pub to_enemy: Rings,
    /// How many moves an enemy needs to stand beside one of its king's spaces.
    pub danger: usize,
    /// Whether it has several rivals.
    pub is_crowded: bool,
    pub is_patient: bool,
    pub must_spend: bool,
    unseen: Cards,
    edges: [usize; 4],
    leads: [usize; 4],
}

/// From 0 for a seven or less, to 6 for a king.
pub fn strength(card: Option<Card>) -> usize {
    card.map_or(0, |card| card.index().saturating_sub(6))
}

impl<'a> Outlook<'a> {
    /// That of the seat that `game` waits for.
    #[inline(always)]
    pub fn of(game: &'a KingsDuel) -> Self {
        let colour = decider(game.table());
        Self::new(game.table(), colour, game.hand(colour), Colour::ALL.map(|colour| game.hand(colour).len()))
    }

    #[inline(always)]
    pub fn new(table: &'a Table, colour: Colour, hand: Cards, hand_sizes: [usize; 4]) -> Self {
        let (own, enemies, free) = (table.knights(colour), table.enemies(colour), table.free());
        let unseen = Colour::ALL.iter().fold(*DECKS - hand - table.discards(), |rest, &each| rest - table.pile(each));
        let (mut below, mut count, each) =
            ([0.0; Card::KINDS], unseen.count(Card::JOKER), 1.0 / unseen.len().max(1) as f32);
        for (rank, share) in below.iter_mut().enumerate() {
            *share = count as f32 * each;
            count += unseen.count(Card::new(rank));
        }
        let to_home = Rings::around(own & Spaces::KINGS, free, Spaces::NONE);
        let mut outlook = Self {
            table,
            colour,
            hand,
            hand_sizes,
            own,
            enemies,
            fold: fold(table, colour),
            top: hand.highest_rank(),
            pairs: pairs(hand + table.pile(colour)),
            below,
            to_siege: Rings::around(enemies & Spaces::KINGS, free, Spaces::NONE),
            to_enemy: Rings::around(enemies, free, table.rules().greens()),
            danger: to_home.moves(enemies, table.rules().greens() & free),
            to_home,
            is_crowded: table.survivors().count() > 2,
            is_patient: tempo::is_patient(table, colour, hand_sizes),
            must_spend: tempo::must_spend(table, colour, hand, hand_sizes),
            unseen,
            edges: [0; 4],
            leads: [0; 4],
        };
        for rival in table.survivors().filter(|&rival| rival != colour) {
            let odds = outlook.top.map_or([0.0; 2], |top| outlook.odds(top, rival));
            outlook.edges[rival.index()] = ((odds[0] + odds[1]) * 2.99) as usize;
            let kings = (unseen.count(KING) * hand_sizes[rival.index()]) as f32 * each;
            outlook.leads[rival.index()] = (2.0 * (hand.count(KING) as f32 - kings) + 6.0) as usize;
        }
        outlook
    }

    /// The chances that `card` beats, and that it at least ties with, every card that `rival` holds.
    pub fn odds(&self, card: Card, rival: Colour) -> [f32; 2] {
        let size = self.hand_sizes[rival.index()].max(1) as i32;
        [card.index(), card.index() + 1].map(|rank| self.below[rank].powi(size))
    }

    /// The same for its best card, from 0 to 5.
    #[inline]
    pub fn edge(&self, rival: Colour) -> usize {
        self.edges[rival.index()]
    }

    /// How many more kings it holds than `rival` is likely to, in halves from three fewer.
    #[inline]
    pub fn lead(&self, rival: Colour) -> usize {
        self.leads[rival.index()]
    }

    /// The rival whose king's space is nearest to `space`.
    #[inline(always)]
    pub fn target(&self, space: Space) -> Option<Colour> {
        self.table.owner(nearest_king(space, self.enemies)?.0)
    }

    #[inline(always)]
    pub fn position(&self, inputs: &mut Active) {
        let (table, mut writer) = (self.table, Writer { inputs, next: 0 });
        let (greens, held) = (table.rules().greens() & table.free(), self.own & Spaces::KINGS);
        for knights in [self.own, self.enemies] {
            writer.group(FOLDED, knights.iter().map(|space| (usize::from(self.fold[space.index()]), 0.5)));
        }
        self.cards(&mut writer);
        writer.one_of(3, held.len().saturating_sub(1));
        writer.one_of(12, self.own.len());
        let is_short = table.rules().finish() == Finish::FirstOut;
        writer.one_of(4, usize::from(table.survivors().count() > 3) + 2 * usize::from(is_short));
        writer.one_of(6, (table.rules().max_rounds() - table.round()) as usize);
        writer.one_of(3, usize::from(table.phase() == Phase::Muster) + 2 * usize::from(table.turn() != self.colour));
        let bonus = table.rules().bonus();
        writer.one_of(3, usize::from(self.own.contains(bonus)) + 2 * usize::from(self.enemies.contains(bonus)));
        writer.one_of(4, greens.len());
        let to_siege = self.to_siege.moves(self.own, greens);
        writer.one_of(8, to_siege);
        writer.one_of(8, to_siege.saturating_sub(self.pairs));
        writer.one_of(8, self.danger);
        writer.one_of(BANDS, table.round() as usize / 4);
        writer.congestion(table);
        let rivals = || table.survivors().filter(|&rival| rival != self.colour);
        let threat = rivals().min_by_key(|&rival| self.to_home.moves(table.knights(rival), greens));
        let nearest = self.own.iter().min_by_key(|&knight| nearest_king(knight, self.enemies).map(|(_, steps)| steps));
        let target = nearest.and_then(|knight| self.target(knight)).filter(|&target| Some(target) != threat);
        for rival in [threat, target].into_iter().flatten() {
            writer.one_of(BANDS, band(self.hand_sizes[rival.index()]));
            writer.one_of(LEADS, self.lead(rival));
            writer.one_of(6, self.edge(rival));
            writer.one_of(4, pairs(table.pile(rival)));
            writer.one_of(8, table.pile(rival).len());
            writer.one_of(8, table.knights(rival).len().saturating_sub(3));
        }
        debug_assert!(writer.next <= POSITION);
    }

    #[inline(always)]
    fn cards(&self, writer: &mut Writer<'_>) {
        let (hand, pile) = (self.hand, self.table.pile(self.colour));
        writer.group(Card::KINDS, hand.kinds(1).map(|card| (card.index(), 0.5 * hand.count(card).min(4) as f32)));
        writer.one_of(BANDS, band(hand.len()));
        writer.one_of(6, hand.count(KING));
        writer.one_of(9, self.unseen.count(KING));
        writer.one_of(9, self.unseen.count(QUEEN));
        let held = self.hand_sizes.iter().sum::<usize>() - self.hand_sizes[self.colour.index()];
        writer.one_of(8, self.unseen.len().saturating_sub(held).div_ceil(8));
        writer.one_of(7, self.pairs);
        writer.one_of(4, pairs(pile));
        let high = hand.without_jokers().kinds(1).starting_at(JACK);
        let high = high.fold(Cards::NONE, |high, rank| high + Cards::of(rank, hand.count(rank)));
        writer.one_of(6, pairs(hand - high + pile));
        writer.one_of(10, hand.len() + pile.len() - 2 * self.pairs);
        writer.one_of(7, strength(self.top));
        writer.one_of(7, strength((hand - self.top.into_iter().collect()).highest_rank()));
    }
}
