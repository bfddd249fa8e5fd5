//! Learning the value network by temporal differences.

use arrayvec::ArrayVec;
use parlour_bots::kings_duel::layer::add_scaled;
use parlour_bots::kings_duel::value::{HIDDEN, INPUTS, Judgement, ROWS, Survey, forward};
use parlour_bots::kings_duel::weights::Weights;
use parlour_core::processor::fastest;
use parlour_core::{Game, Seats};
use parlour_kings_duel::KingsDuel;

use super::adam::Adam;

/// A win in this round or later is worth nothing to a seat in a hurry, so that it never waits for the round limit.
const STALLED: u32 = 100;
/// The λ of TD(λ).
const LAMBDA: f32 = 0.8;
/// Turns between two changes of a network.
const BATCH: usize = 512;
/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.001;

/// The state at the start of a turn.
pub struct Turn {
    pub game: KingsDuel,
    /// Whether a choice in it was made at random, so that its end says nothing about its start.
    pub has_strayed: bool,
}

pub struct Critic([Adam<HIDDEN>; 3]);

/// What is left of a win for putting it off by a turn. Without this, three seats learn to sit out the game.
fn discount(game: &KingsDuel) -> f32 {
    let table = game.table();
    if table.rules().colours().len() == 2 {
        return 0.999;
    }
    // A round costs more as the game drags on.
    let late = (table.round() as f32 - 15.0).clamp(0.0, 30.0);
    1.0 - (0.014 + 0.001 * late) / table.survivors().count() as f32
}

impl Critic {
    pub fn new() -> Self {
        Self([(); 3].map(|()| Adam::new(ROWS)))
    }

    /// Learns from the `turns` of a game that came to this `end`, with these `strangers` at the table.
    pub fn learn(&mut self, weights: &Weights, turns: &[Turn], end: &KingsDuel, strangers: Seats) {
        let mut target = weights.judge(end, strangers);
        if end.round() >= STALLED {
            target.discounted = [0.0; 4];
        }
        for Turn { game, has_strayed } in turns.iter().rev() {
            if *has_strayed {
                target = weights.judge(game, strangers);
                continue;
            }
            target.discounted = target.discounted.map(|share| share * discount(game));
            let expected = self.follow(weights, game, &target, strangers);
            let blend =
                |later: [f32; 4], now: [f32; 4]| std::array::from_fn(|at| now[at] + LAMBDA * (later[at] - now[at]));
            target.chances = blend(target.chances, expected.chances);
            target.discounted = blend(target.discounted, expected.discounted);
        }
    }

    /// Notes the way down the cross-entropy to `target`. Returns the judgement as it is.
    fn follow(&mut self, weights: &Weights, game: &KingsDuel, target: &Judgement, strangers: Seats) -> Judgement {
        let (survey, table) = (Survey::of(game, strangers), game.table());
        let (rows, adam) = (&weights.at(table).value, &mut self.0[Weights::place(table)]);
        let pass = |colour| {
            let inputs = survey.inputs(colour);
            (colour, forward(rows, &inputs), inputs)
        };
        let passes: ArrayVec<_, 4> = table.survivors().map(pass).collect();
        let expected = Judgement::of(passes.iter().map(|&(colour, (_, strengths), _)| (colour, strengths)));
        let at_stake = expected.discounted.iter().sum::<f32>().max(0.1);
        adam.examples += 1;
        for (colour, (hidden, _), inputs) in &passes {
            let seat = colour.index();
            fastest(
                #[inline(always)]
                || {
                    let mut slopes = adam.raise(rows, INPUTS, hidden, target.chances[seat] - expected.chances[seat]);
                    let surprise = (target.discounted[seat] - expected.discounted[seat]) / at_stake;
                    add_scaled(&mut slopes, &adam.raise(rows, INPUTS + 1, hidden, surprise), 1.0);
                    adam.feed(inputs, &slopes);
                },
            );
        }
        expected
    }

    /// Changes the networks that have seen enough turns, with `left` of the training to go.
    pub fn step(&mut self, weights: &mut Weights, left: f32) {
        for (adam, networks) in self.0.iter_mut().zip(&mut weights.tables) {
            if adam.examples >= BATCH {
                adam.step(&mut networks.value, RATE * left);
            }
        }
    }
}
