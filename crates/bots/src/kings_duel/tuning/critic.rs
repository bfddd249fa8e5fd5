//! Learning the value network by temporal differences.

use arrayvec::ArrayVec;
use parlour_core::chance::seeded;
use parlour_core::processor::fastest;
use parlour_kings_duel::KingsDuel;
use rand::RngExt;

use crate::kings_duel::layer::add_scaled;
use crate::kings_duel::stages::sheet;
use crate::kings_duel::value::{INPUTS, Judgement, Layer, Network, Survey, forward};

/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.004;
/// How much of a turn's target comes from later turns rather than from the very next.
const LAMBDA: f32 = 0.6;

pub struct Critic(pub Network);

/// What is left of a win for each turn that it is put off. Without this, three seats learn to sit out the game.
fn patience(game: &KingsDuel) -> f32 {
    let table = game.table();
    match (table.rules().colours().len(), table.survivors().count()) {
        (2, _) => 0.997,
        (_, 2) => 0.99,
        _ => 0.987,
    }
}

impl Critic {
    pub fn new() -> Self {
        let mut rng = seeded(0);
        let output = |unit: usize| if unit.is_multiple_of(2) { 0.15 } else { -0.15 };
        let mut row =
            |row| std::array::from_fn(|unit| if row >= INPUTS { output(unit) } else { rng.random_range(-0.05..0.06) });
        Self(Network([(); 2].map(|()| (0..INPUTS + 2).map(&mut row).collect())))
    }

    /// Learns from the `turns` of a game, with `left` of the training to go. Returns for each turn how much better than
    /// expected each colour fared from there. A turn that `strayed` from the policy says nothing about where it began.
    pub fn learn(&mut self, turns: &[KingsDuel], strayed: &[bool], left: f32) -> Vec<[f32; 4]> {
        let Some((end, turns)) = turns.split_last() else { return Vec::new() };
        let (mut target, mut surprises) = (self.0.judge(end), vec![[0.0; 4]; turns.len()]);
        for ((game, surprise), &strayed) in turns.iter().zip(&mut surprises).zip(strayed).rev() {
            let (rate, lambda) = if strayed { (0.0, 0.0) } else { (RATE * left, LAMBDA) };
            let (expected, patience) = (self.step(game, &target, rate), patience(game));
            // Far from the end little is left of any win, and surprises count in proportion to that.
            let at_stake = expected.discounted.iter().sum::<f32>().max(0.02);
            let blend = |later: f32, now: f32| lambda * later + (1.0 - lambda) * now;
            for (colour, surprise) in surprise.iter_mut().enumerate() {
                *surprise = (target.discounted[colour] - expected.discounted[colour]) / at_stake;
                target.chances[colour] = blend(target.chances[colour], expected.chances[colour]);
                target.discounted[colour] = patience * blend(target.discounted[colour], expected.discounted[colour]);
            }
        }
        surprises
    }

    /// One step down the cross-entropy to `target`. Returns the judgement before it.
    fn step(&mut self, game: &KingsDuel, target: &Judgement, rate: f32) -> Judgement {
        let (survey, rows) = (Survey::of(game), &mut self.0.0[sheet(game.table())]);
        let pass = |colour| {
            let inputs = survey.inputs(colour);
            (colour, forward(rows, &inputs), inputs)
        };
        let passes: ArrayVec<_, 4> = game.table().survivors().map(pass).collect();
        let expected = Judgement::of(passes.iter().map(|&(colour, (_, strengths), _)| (colour, strengths)));
        let at_stake = expected.discounted.iter().sum::<f32>().max(0.1);
        for (colour, (hidden, _), inputs) in &passes {
            let pushes = [
                rate * (target.chances[colour.index()] - expected.chances[colour.index()]),
                rate * (target.discounted[colour.index()] - expected.discounted[colour.index()]) / at_stake,
            ];
            fastest(
                #[inline(always)]
                || {
                    let mut slopes: Layer = [0.0; _];
                    for (output, push) in rows[INPUTS..].iter_mut().zip(pushes) {
                        add_scaled(&mut slopes, output, push);
                        add_scaled(output, &hidden.map(|unit| unit.max(0.0)), push);
                    }
                    let slopes = std::array::from_fn(|unit| if hidden[unit] > 0.0 { slopes[unit] } else { 0.0 });
                    for &(input, value) in inputs {
                        add_scaled(&mut rows[usize::from(input)], &slopes, value);
                    }
                },
            );
        }
        expected
    }
}
