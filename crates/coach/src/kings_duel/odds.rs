//! The exact odds of a duel in which the other side plays its highest card, by counting cards.
//!
//! Cards known to be in a hand count as such; any other unseen card is as likely to be in one hidden place as another.

use std::cmp::Ordering;

use parlour_bots::kings_duel::belief::Belief;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Action, Colour, duelling_cards};
use serde::Serialize;
use ts_rs::TS;

/// The chances of a duel for the seat that asks. They add up to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Odds {
    /// That its card is the higher.
    pub win: f64,
    /// That the cards are equal.
    pub tie: f64,
    /// That its card is the lower.
    pub lose: f64,
}

/// The cards that one side may show, `None` for no card at all, each with its chance.
type Spread = Vec<(Option<Card>, f64)>;

impl Odds {
    fn add(&mut self, own: Option<Card>, other: Option<Card>, chance: f64) {
        *match own.cmp(&other) {
            Ordering::Greater => &mut self.win,
            Ordering::Equal => &mut self.tie,
            Ordering::Less => &mut self.lose,
        } += chance;
    }

    fn scaled(self) -> Option<Self> {
        let total = self.win + self.tie + self.lose;
        (total > 0.0).then(|| Self { win: self.win / total, tie: self.tie / total, lose: self.lose / total })
    }
}

/// The odds of `action`, if it is an attack or a defence of the believer.
pub fn of(belief: &Belief<'_>, action: Action) -> Option<Odds> {
    let (table, mut odds) = (belief.view.table(), Odds::default());
    if let Action::Attack { to, card, .. } = action {
        for (top, chance) in highest(belief, table.owner(to)?, belief.loose()) {
            let answers = if top.is_some() { vec![(top, 1.0)] } else { turned_up(belief) };
            for (answer, share) in answers {
                odds.add(Some(card), answer, chance * share);
            }
        }
        return odds.scaled();
    }
    let answers = match action {
        Action::Defend(card) => vec![(Some(card), 1.0)],
        Action::Blind => turned_up(belief),
        _ => return None,
    };
    let number = table.rules().number(belief.hidden_attack()?.to);
    for (answer, share) in answers {
        let drawn = answer.filter(|_| action == Action::Blind && draws_unseen(belief));
        let attacks = highest(belief, table.turn(), belief.loose() - drawn.into_iter().collect());
        for (attack, chance) in attacks.into_iter().filter(|&(attack, _)| attack.is_some() && attack >= number) {
            odds.add(answer, attack, chance * share);
        }
    }
    odds.scaled()
}

/// The highest card that `colour` holds, if its unknown ones come from `loose`.
fn highest(belief: &Belief<'_>, colour: Colour, loose: Cards) -> Spread {
    let (known, unknown) = belief.holding(colour);
    let (floor, mut low, mut before) = (known.highest_rank(), 0, 0.0);
    let chance_of = |top: Option<Card>| {
        low += loose.count(top.unwrap_or(Card::JOKER));
        let all_low = (0..unknown).map(|taken| low.saturating_sub(taken) as f64 / (loose.len() - taken) as f64);
        let at_most = if top >= floor { all_low.product() } else { 0.0 };
        (top, at_most - std::mem::replace(&mut before, at_most))
    };
    [None].into_iter().chain(Card::ranks().map(Some)).map(chance_of).collect()
}

/// Whether a blind defence comes from the unseen cards, and not from discards shuffled for it.
fn draws_unseen(belief: &Belief<'_>) -> bool {
    belief.view.draw_pile_size() > 0 && duelling_cards(belief.loose()).next().is_some()
}

/// The card of a blind defence.
fn turned_up(belief: &Belief<'_>) -> Spread {
    let heap = if draws_unseen(belief) { belief.loose() } else { belief.view.table().discards() };
    let ranks = (heap.len() - heap.count(Card::JOKER)) as f64;
    let spread: Spread = duelling_cards(heap).map(|card| (Some(card), heap.count(card) as f64 / ranks)).collect();
    if spread.is_empty() { vec![(None, 1.0)] } else { spread }
}
