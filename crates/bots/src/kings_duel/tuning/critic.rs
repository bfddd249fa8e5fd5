//! Learning the value network by temporal differences.

use arrayvec::ArrayVec;
use parlour_core::chance::seeded;
use parlour_core::processor::fastest;
use parlour_kings_duel::KingsDuel;
use rand::RngExt;

use super::LAMBDA;
use crate::kings_duel::policy::{sheet, soften};
use crate::kings_duel::value::{INPUTS, Layer, Network, SCALE, Survey, add_scaled};

/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.006;

/// What is left of a win for each turn that it is put off, with two seats in and with more. Without this, three seats
/// learn to sit out the game for a share of the draw.
const PATIENCE: [f32; 2] = [0.998, 0.99];

pub struct Critic(Network);

impl Critic {
    pub fn new() -> Self {
        let mut rng = seeded(0);
        let output = |unit: usize| if unit.is_multiple_of(2) { 0.15 } else { -0.15 };
        Self(Network::new(|row, unit| if row == INPUTS { output(unit) } else { rng.random_range(-0.05..0.06) }))
    }

    /// Learns from the `turns` of a game, with `left` of the training to go. Returns for each turn how much better than
    /// expected each colour fared from there. A turn that `strayed` from the policy says nothing about where it began.
    pub fn learn(&mut self, turns: &[KingsDuel], strayed: &[bool], left: f32) -> Vec<[f32; 4]> {
        let Some((end, turns)) = turns.split_last() else { return Vec::new() };
        let (mut target, mut surprises) = (self.0.judge(end).chances, vec![[0.0; 4]; turns.len()]);
        for (turn, (game, surprise)) in turns.iter().zip(&mut surprises).enumerate().rev() {
            let (rate, lambda) = if strayed.get(turn) == Some(&true) { (0.0, 0.0) } else { (RATE * left, LAMBDA) };
            let patience = PATIENCE[sheet(game.table())];
            *surprise = self.step(game, target, rate);
            target = std::array::from_fn(|colour| patience * (target[colour] - (1.0 - lambda) * surprise[colour]));
        }
        surprises
    }

    /// One step down the cross-entropy to `target`. Returns the errors before it.
    fn step(&mut self, game: &KingsDuel, target: [f32; 4], rate: f32) -> [f32; 4] {
        let (survey, network) = (Survey::of(game), &mut self.0.sheets[sheet(game.table())]);
        // The last place, of strength zero, takes the part of the point that waiting costs.
        let (mut chances, mut passes) = ([f32::NEG_INFINITY; 5], ArrayVec::<_, 4>::new());
        chances[4] = 0.0;
        for colour in game.table().survivors() {
            let inputs = survey.inputs(colour);
            let (hidden, strength) = network.forward(&inputs);
            chances[colour.index()] = strength;
            passes.push((colour, inputs, hidden));
        }
        soften(&mut chances, 1.0);
        let errors: [f32; 4] = std::array::from_fn(|colour| target[colour] - chances[colour]);
        for (colour, inputs, hidden) in &passes {
            let push = rate * errors[colour.index()];
            let slopes: Layer =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { network.0[INPUTS][unit] } else { 0.0 });
            fastest(
                #[inline(always)]
                || {
                    for &(input, value) in inputs {
                        add_scaled(&mut network.0[usize::from(input)], &slopes, push * value);
                    }
                },
            );
            add_scaled(&mut network.0[INPUTS], hidden, push);
        }
        errors
    }

    pub fn bytes(&self) -> Vec<u8> {
        let weights = self.0.sheets.iter().flat_map(|sheet| sheet.0.as_flattened());
        weights.flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
    }
}
