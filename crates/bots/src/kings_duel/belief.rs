//! Dealing out the hidden cards as a seat has reason to think that they lie.

use parlour_core::chance::Seeded;
use parlour_core::{Card, Cards, Game};
use parlour_kings_duel::{Colour, Duel, KingsDuel, Phase, Seen, View};
use rand::RngExt;

use super::layer::Active;
use super::memory::{Guess, Holding, KEEPS_PAIR, Memory, is_cheap};
use super::policy::{Outlook, Policy};
use super::stages::pick_weighted;
use super::tells::{self, Reading};
use super::weights::{TRAINED, Weights};

/// How many hands are tried for an attacker before one that it would hardly attack with is taken.
const TRIES: usize = 12;
/// People choose their cards less predictably than the policy does.
const ATTACKER_TEMPERATURE: f32 = 1.5;
/// Nor do they give away quite what the bots do.
const CREDENCE: f32 = 0.85;

/// What a seat sees, and what it remembers.
#[derive(Clone)]
pub struct Belief<'a> {
    pub view: &'a View,
    pub own: Colour,
    /// Each has a guess for every card that is not known.
    holdings: [Holding; 4],
    loose: Cards,
    policy: Policy<'a>,
    /// Each rival whose play was watched, and what that gave away.
    readings: Vec<(Colour, Reading<'a>)>,
    /// The deal that was imagined last, and the logarithm of its weight.
    latest: Option<(KingsDuel, f32)>,
}

impl<'a> Belief<'a> {
    /// The belief of the viewer after `events`. With none it still counts the cards in sight.
    pub fn new(view: &'a View, events: &[Seen]) -> Self {
        Self::by(&TRAINED, view, events)
    }

    /// The same, for a bot with these `weights`.
    pub fn by(weights: &'a Weights, view: &'a View, events: &[Seen]) -> Self {
        let own = view.viewer().unwrap_or(view.table().turn());
        let Memory { mut holdings, fresh, .. } = Memory::of(own, events);
        let mut loose = view.unseen();
        for colour in Colour::ALL.into_iter().filter(|&colour| colour != own) {
            let holding = &mut holdings[colour.index()];
            let size = view.hand_size(colour) + usize::from(view.hides_attack() && colour == view.table().turn());
            // Events that do not lead to this view must not make it impossible.
            if holding.known.len() > size || !loose.includes(holding.known) {
                *holding = Holding::default();
            }
            loose = loose - holding.known;
            holding.guesses.resize(size - holding.known.len(), Guess { fit: fresh, kept: false });
        }
        let (table, policy) = (view.table(), Policy::new(weights));
        let mut belief = Self { view, own, holdings, loose, policy, readings: Vec::new(), latest: None };
        let read = |rival| (rival, Reading::new(&weights.at(table).tells, &belief.evidence(rival), table.pile(rival)));
        belief.readings = table.survivors().filter(|&rival| rival != own && !events.is_empty()).map(read).collect();
        belief
    }

    /// What was seen of `rival`, as a network's inputs.
    pub fn evidence(&self, rival: Colour) -> Active {
        tells::evidence(self.view, rival, &self.holdings[rival.index()])
    }

    /// The duel whose face-down card the seat cannot see.
    pub fn hidden_attack(&self) -> Option<Duel> {
        match self.view.table().phase() {
            Phase::Defend(duel) if self.view.hides_attack() => Some(duel),
            _ => None,
        }
    }

    /// The cards that are surely in the hand of `colour`. Any that could be lying face down is left out.
    pub fn known(&self, colour: Colour) -> Cards {
        let (known, table) = (self.holdings[colour.index()].known, self.view.table());
        let attack = self.hidden_attack().filter(|_| colour == table.turn());
        known - attack.into_iter().flat_map(|duel| table.rules().attacking_cards(known, duel.to)).collect()
    }

    /// The unseen cards that are not known to be in a hand.
    pub fn loose(&self) -> Cards {
        self.loose
    }

    /// The known cards of another seat, in hand or face down, and how many more it has.
    pub fn holding(&self, colour: Colour) -> (Cards, usize) {
        let holding = &self.holdings[colour.index()];
        (holding.known, holding.guesses.len())
    }

    /// The cards that `colour` may hold, in hand or face down.
    pub fn possible(&self, colour: Colour) -> Cards {
        let holding = &self.holdings[colour.index()];
        if holding.guesses.is_empty() { holding.known } else { holding.known + self.loose }
    }

    /// A state that fits the view, drawn as often as it is likely.
    ///
    /// These are the steps of a Metropolis chain: a new deal takes the place of the last as often as it fits the rivals'
    /// play better.
    pub fn imagine(&mut self, rng: &mut Seeded) -> KingsDuel {
        let deal = self.propose(rng);
        let weigh = |(rival, reading): &(Colour, Reading<'_>)| {
            reading.weigh(deal.hand(*rival), deal.face_down().filter(|_| *rival == deal.table().turn()))
        };
        let weight = CREDENCE * self.readings.iter().map(weigh).sum::<f32>();
        let kept = self.latest.take().filter(|(_, earlier)| rng.random::<f32>() > (weight - earlier).exp());
        self.latest.insert(kept.unwrap_or((deal, weight))).0.clone()
    }

    /// A state that fits the view, drawn as often as memory alone makes it likely.
    pub fn propose(&mut self, rng: &mut Seeded) -> KingsDuel {
        let (mut loose, mut hands, mut face_down) = (self.loose, [Cards::NONE; 4], None);
        let attacker = self.hidden_attack().map(|duel| (self.view.table().turn(), duel));
        if let Some((colour, duel)) = attacker {
            let Some((hand, card)) = self.deal_attacker(duel, rng) else { return KingsDuel::sample(self.view, rng) };
            loose = loose - (hand - self.holdings[colour.index()].known);
            (hands[colour.index()], face_down) = (hand - Cards::of(card, 1), Some(card));
        }
        for colour in Colour::ALL.into_iter().filter(|&colour| attacker.is_none_or(|(attacker, _)| attacker != colour))
        {
            hands[colour.index()] = deal(&self.holdings[colour.index()], &mut loose, rng);
        }
        self.view.imagine(hands, face_down)
    }

    /// The attacker's hand before its attack, and the card that it laid. A hand is kept as often as it would attack.
    fn deal_attacker(&mut self, duel: Duel, rng: &mut Seeded) -> Option<(Cards, Card)> {
        let (table, mut fallback) = (self.view.table(), None);
        let sizes = Colour::ALL.map(|colour| self.view.hand_size(colour));
        for tries in 1..=8 * TRIES {
            let hand = deal(&self.holdings[table.turn().index()], &mut self.loose.clone(), rng);
            let outlook = Outlook::new(table, table.turn(), hand, sizes);
            let odds = self.policy.attack_odds(outlook, duel.from, duel.to, ATTACKER_TEMPERATURE);
            let Some(card) = pick_weighted(&odds, rng) else { continue };
            fallback = Some((hand, Card::new(card)));
            if tries >= TRIES || rng.random::<f32>() < odds.iter().sum() {
                break;
            }
        }
        fallback
    }
}

/// Fills in `holding` from `loose`, which has enough cards.
fn deal(holding: &Holding, loose: &mut Cards, rng: &mut Seeded) -> Cards {
    let (mut hand, mut unpaired) = (holding.known, [1.0; Card::KINDS]);
    for guess in &holding.guesses {
        let weight = |kind: usize| {
            loose.count(Card::new(kind)) as f32 * guess.fit[kind] * if guess.kept { unpaired[kind] } else { 1.0 }
        };
        let card = pick_weighted(&std::array::from_fn::<_, { Card::KINDS }, _>(weight), rng)
            .map_or_else(|| loose.nth(0), Card::new);
        loose.remove(card);
        hand.insert(card);
        if guess.kept && is_cheap(card) {
            unpaired[card.index()] = KEEPS_PAIR;
        }
    }
    hand
}
