//! Learning what play gives away, by telling a seat's real hand from some that memory deals it (noise-contrastive estimation).

use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::instinct::ambush;
use parlour_bots::kings_duel::layer::{Active, add_scaled};
use parlour_bots::kings_duel::policy::Opinion;
use parlour_bots::kings_duel::stages::{Stages, decider, soften};
use parlour_bots::kings_duel::tells::{HIDDEN, OUTPUT, ROWS, Reading};
use parlour_bots::kings_duel::weights::Weights;
use parlour_core::chance::Seeded;
use parlour_core::{Game, Options};
use parlour_kings_duel::{Colour, Event, KingsDuel};
use rand::RngExt;

use super::adam::Adam;
use super::sparring::Sparring;

/// How many deals the real one is hidden among, itself included.
const LINE_UP: usize = 5;
/// The share of decisions that are learned from.
const SHARE: f64 = 0.25;
/// Hands between two changes of a network.
const BATCH: usize = 256;
/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.003;

pub struct Reader([Adam<HIDDEN>; 3]);

impl Reader {
    pub fn new() -> Self {
        Self([(); 3].map(|()| Adam::new(ROWS)))
    }

    /// Plays a game, and learns from it.
    pub fn watch(&mut self, options: &Options, weights: &Weights, sparring: &Sparring<'_>, rng: &mut Seeded) {
        let (mut events, mut stages) = (Vec::new(), Stages::default());
        let mut game = KingsDuel::start(options, rng, &mut |event| events.push(event));
        while game.outcome().is_none() {
            let action = if let Some(theft) = ambush(&game) {
                theft
            } else if let Some(action) = sparring.decide(&game, &mut stages, rng) {
                action
            } else {
                if rng.random_bool(SHARE) {
                    self.learn(weights, &game, &events, rng);
                }
                stages.decide(&game, &Opinion::of(weights, &game), rng)
            };
            game.play_unchecked(action, rng, &mut |event| events.push(event));
        }
    }

    /// Learns from the rivals' hands as the seat that `game` waits for could guess them.
    fn learn(&mut self, weights: &Weights, game: &KingsDuel, events: &[Event], rng: &mut Seeded) {
        let (table, view) = (game.table(), game.view(game.to_act()));
        let seen: Vec<_> = events.iter().map(|event| KingsDuel::witness(event, game.to_act())).collect();
        let mut belief = Belief::by(weights, &view, &seen);
        let deals: [_; LINE_UP] =
            std::array::from_fn(|place| if place == 0 { game.clone() } else { belief.propose(rng) });
        let (rows, adam) = (&weights.at(table).tells, &mut self.0[Weights::place(table)]);
        let secrets =
            |deal: &KingsDuel, rival: Colour| (deal.hand(rival), deal.face_down().filter(|_| rival == table.turn()));
        for rival in table.survivors().filter(|&rival| rival != decider(table)) {
            let evidence = belief.evidence(rival);
            let reading = Reading::new(rows, &evidence, table.pile(rival));
            let hands = deals.each_ref().map(|deal| secrets(deal, rival));
            let mut chances = hands.map(|(hand, face_down)| reading.weigh(hand, face_down));
            soften(&mut chances, 1.0);
            let mut shared = [0.0; HIDDEN];
            for (place, ((hand, face_down), chance)) in hands.into_iter().zip(chances).enumerate() {
                let mut inputs = Active::new();
                let hidden = reading.forward(hand, face_down, &mut inputs);
                let slopes = adam.raise(rows, OUTPUT, &hidden, f32::from(place == 0) - chance);
                adam.feed(&inputs, &slopes);
                add_scaled(&mut shared, &slopes, 1.0);
            }
            adam.feed(&evidence, &shared);
            adam.examples += 1;
        }
    }

    /// Changes the networks that have seen enough hands, with `left` of the training to go.
    pub fn step(&mut self, weights: &mut Weights, left: f32) {
        for (adam, networks) in self.0.iter_mut().zip(&mut weights.tables).filter(|(adam, _)| adam.examples >= BATCH) {
            adam.step(&mut networks.tells, RATE * left);
        }
    }
}
