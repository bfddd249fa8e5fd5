//! What a seat's play gives away: a small network that says how much likelier one of its hands is than memory alone makes it.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

use parlour_core::processor::fastest;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, Phase, Spaces, View};

use super::distances::march;
use super::hands::pairs;
use super::layer::{Active, BANDS, FOLDED, Row, Writer, band, fold, output, with_inputs};
use super::memory::{Conduct, Holding};

/// How many hidden units there are.
pub const HIDDEN: usize = 32;
/// How many inputs say what was seen of a seat.
const EVIDENCE: usize = 336;
/// The row of the output, which follows those of the hand.
pub const OUTPUT: usize = EVIDENCE + 112;
pub const ROWS: usize = OUTPUT + 1;

pub type Network = Vec<Row<HIDDEN>>;

/// The network's reading of one seat, worked out once for all the hands that it could hold.
#[derive(Clone)]
pub struct Reading<'a> {
    rows: &'a Network,
    pile: Cards,
    units: [f32; HIDDEN],
}

/// From 0 for none, to 13 for a king.
fn rank(card: Option<Card>) -> usize {
    card.map_or(0, |card| card.index() + 1)
}

/// The inputs for all that the viewer has seen of `colour`.
pub fn evidence(view: &View, colour: Colour, holding: &Holding) -> Active {
    let mut inputs = Active::new();
    let (table, mut writer) = (view.table(), Writer { inputs: &mut inputs, next: 0 });
    let (own, enemies, fold) = (table.knights(colour), table.enemies(colour), fold(table, colour));
    for knights in [own, enemies] {
        writer.group(FOLDED, knights.iter().map(|space| (usize::from(fold[space.index()]), 0.5)));
    }
    writer.one_of(BANDS, band(view.hand_size(colour)));
    writer.one_of(BANDS, band(table.round() as usize));
    writer.one_of(14, rank(holding.known.highest_rank()));
    writer.one_of(4, holding.guesses.iter().filter(|guess| !guess.kept).count());
    writer.one_of(8, march(table, own, (enemies & Spaces::KINGS).neighbours()));
    writer.one_of(8, march(table, enemies, (own & Spaces::KINGS).neighbours()));
    let (targets, bonus) = (own.neighbours() & enemies, table.rules().bonus());
    let least = targets.iter().map(|space| rank(table.rules().number(space))).min();
    writer.group(14, least.map(|least| (least, 1.0)));
    writer.flags([own.contains(bonus), targets.contains(bonus), !(targets & Spaces::KINGS).is_empty()]);
    let attack = match table.phase() {
        Phase::Defend(duel) if table.turn() == colour => Some(duel),
        _ => None,
    };
    writer.group(14, attack.map(|duel| (rank(table.rules().number(duel.to)), 1.0)));
    writer.group(3, attack.map(|duel| (usize::from(duel.to == bonus) + 2 * usize::from(duel.from == bonus), 1.0)));
    let Conduct { last_cards, turns_since, last_pair, pairs, high_attacks } = holding.conduct;
    for card in last_cards.into_iter().chain([last_pair]) {
        writer.one_of(14, rank(card));
    }
    for turns in turns_since {
        writer.one_of(6, turns);
    }
    writer.one_of(BANDS, band(pairs));
    writer.one_of(8, high_attacks);
    debug_assert!(writer.next <= EVIDENCE);
    inputs
}

impl<'a> Reading<'a> {
    /// That of a seat with this `pile`.
    pub fn new(rows: &'a Network, evidence: &Active, pile: Cards) -> Self {
        Self { rows, pile, units: with_inputs([0.0; HIDDEN], rows, evidence) }
    }

    /// The inputs for a `hand`, and for the card that the seat laid from it, and the hidden units that they give.
    #[inline(always)]
    pub fn forward(&self, hand: Cards, face_down: Option<Card>, inputs: &mut Active) -> [f32; HIDDEN] {
        let (all, mut writer) = (hand + face_down.into_iter().collect(), Writer { inputs, next: EVIDENCE });
        writer.group(3 * Card::KINDS, all.kinds(1).map(|card| (3 * card.index() + all.count(card).min(3) - 1, 1.0)));
        let top = all.highest_rank();
        writer.one_of(14, rank(top));
        writer.one_of(14, rank((all - top.into_iter().collect()).highest_rank()));
        writer.one_of(8, pairs(all));
        writer.one_of(8, pairs(all + self.pile) - pairs(self.pile));
        writer.group(13, face_down.map(|card| (card.index(), 1.0)));
        writer.group(2, face_down.map(|card| (usize::from(Some(card) == top), 1.0)));
        debug_assert!(writer.next <= OUTPUT);
        with_inputs(self.units, self.rows, inputs)
    }

    /// The logarithm of the factor on the chance of that hand and card, but for a constant.
    pub fn weigh(&self, hand: Cards, face_down: Option<Card>) -> f32 {
        fastest(
            #[inline(always)]
            || output(&self.forward(hand, face_down, &mut Active::new()), &self.rows[OUTPUT].0),
        )
    }
}
