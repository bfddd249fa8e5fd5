//! The network in floating point: fitting it by Adam with weight decay, and writing it as integers.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

use parlour_bots::network::{ONE, POINT, Shape, VALUE, WIDTH};
use parlour_core::chance::{Seeded, seeded};
use parlour_core::processor::fastest;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::samples::{Sample, Samples};
use super::{Student, Turn, logistic};

/// How often each game is seen.
const EPOCHS: usize = 6;
/// The learning rate after its warm-up, from which it falls in a straight line.
const PEAK_RATE: f32 = 3e-3;
/// What the policy's loss counts for beside the value's.
const POLICY_WEIGHT: f32 = 0.004;
/// For each of [`Weights::parts`]: its multiple of the learning rate, its weight decay, and the bound of a weight.
const REGIMES: [(f32, f32, f32); 4] = [(1.0, 0.6, LARGEST), (1.0, 0.1, LARGEST), (2.0, 0.02, 15.0), (6.0, 0.0, 15.0)];
const BATCH: usize = 2048;
/// The games whose samples are shuffled together.
const POOL: usize = 1500;
/// One game in this many is held out.
const HELD_OUT: usize = 40;
/// The points of one logit.
const LOGIT: f32 = 100.0;
/// Bounds a row of an input or a kind, so that a position's sum stays within 16 bits.
const LARGEST: f32 = 0.6;

type Row = [f32; WIDTH];

/// A number for each weight.
#[derive(Clone)]
struct Weights {
    inputs: Vec<Row>,
    kinds: Vec<Row>,
    outputs: Vec<Row>,
    terms: Vec<f32>,
}

impl Weights {
    fn zero(Shape { inputs, outputs, terms }: Shape, kinds: usize) -> Self {
        let rows = |count| vec![[0.0; WIDTH]; count];
        Self { inputs: rows(inputs), kinds: rows(kinds), outputs: rows(outputs), terms: vec![0.0; terms] }
    }

    fn parts(&mut self) -> [&mut [f32]; 4] {
        [
            self.inputs.as_flattened_mut(),
            self.kinds.as_flattened_mut(),
            self.outputs.as_flattened_mut(),
            &mut self.terms,
        ]
    }
}

/// Sums over some samples, to report their means.
#[derive(Default)]
struct Errors {
    value: f32,
    by_hand: f32,
    policy: f32,
    hits: f32,
    choices: f32,
}

struct Learner {
    weights: Weights,
    gradient: Weights,
    moments: [Weights; 2],
    /// Each input's row with those of its kinds added.
    rows: Vec<Row>,
    kinds: Vec<Vec<usize>>,
    scale: f32,
    steps: i32,
    /// For the sample in hand: the outputs that it uses, and by output their values and gradients.
    used: Vec<usize>,
    outputs: Vec<Option<(f32, f32)>>,
    odds: Vec<f32>,
}

/// Trains a network from nothing, and returns its file.
pub(super) fn fit<S: Student>(games: &[Vec<Turn<S::Game>>], report: &mut dyn FnMut(String)) -> Vec<u8> {
    let (mut rng, mut games) = (seeded(0), games.iter().collect::<Vec<_>>());
    let (mut learner, mut held_out, mut pool) = (Learner::new::<S>(&mut rng), Samples::default(), Samples::default());
    for turns in games.split_off(games.len() - games.len() / HELD_OUT) {
        S::study(turns, &mut held_out, &mut rng);
    }
    let (mut seen, all) = (0, (EPOCHS * games.len()) as f32);
    for epoch in 1..=EPOCHS {
        games.shuffle(&mut rng);
        for games in games.chunks(POOL) {
            pool.clear();
            for turns in games {
                let mirror =
                    |turn: &Turn<_>| Turn { best: S::mirrored(turn.best), played: S::mirrored(turn.played), ..*turn };
                let mirrored = rng.random_bool(0.5).then(|| turns.iter().map(mirror).collect::<Vec<_>>());
                S::study(mirrored.as_ref().unwrap_or(turns), &mut pool, &mut rng);
            }
            pool.positions.shuffle(&mut rng);
            for (number, batch) in pool.positions.chunks(BATCH).enumerate() {
                let done = (seen as f32 + (games.len() * number * BATCH) as f32 / pool.positions.len() as f32) / all;
                learner.learn(&pool, batch, PEAK_RATE * (1.0 - done).min(0.1 + 30.0 * done));
            }
            seen += games.len();
        }
        let Errors { value, by_hand, policy, hits, choices } = learner.errors(&held_out, &held_out.positions);
        report(format!(
            "epoch {epoch}: held-out error {:.1}% of the hand-written evaluation's ({:.5}); policy loss {:.3}, {:.1}% right",
            100.0 * value / by_hand,
            value / held_out.positions.len() as f32,
            policy / choices,
            100.0 * hits / choices
        ));
        learner.gradient.parts().into_iter().for_each(|part| part.fill(0.0));
    }
    learner.quantised()
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|lane| sums[lane] += sums[lane + half]);
    }
    sums[0]
}

impl Learner {
    fn new<S: Student>(rng: &mut Seeded) -> Self {
        let kinds: Vec<_> = (0..S::SHAPE.inputs).map(S::kinds).collect();
        let zero = Weights::zero(S::SHAPE, kinds.iter().flatten().max().map_or(0, |last| last + 1));
        let mut weights = zero.clone();
        let plain = weights.inputs.iter_mut().zip(&kinds).filter(|(_, kinds)| kinds.is_empty()).map(|(row, _)| row);
        plain.chain(&mut weights.kinds).flatten().for_each(|weight| *weight = rng.random_range(-0.035..0.045));
        weights.outputs.as_flattened_mut().fill_with(|| rng.random_range(-0.05..0.05));
        let mut learner = Self {
            rows: weights.inputs.clone(),
            weights,
            gradient: zero.clone(),
            moments: [zero.clone(), zero],
            kinds,
            scale: S::SCALE,
            steps: 0,
            used: Vec::new(),
            outputs: vec![None; S::SHAPE.outputs],
            odds: Vec::new(),
        };
        learner.merge_kinds();
        learner
    }

    #[inline(always)]
    fn merge_kinds(&mut self) {
        for ((row, own), kinds) in self.rows.iter_mut().zip(&self.weights.inputs).zip(&self.kinds) {
            *row = *own;
            for &kind in kinds {
                add(row, &self.weights.kinds[kind], 1.0);
            }
        }
    }

    /// One step of Adam.
    fn learn(&mut self, samples: &Samples, batch: &[Sample], rate: f32) {
        self.errors(samples, batch);
        self.steps += 1;
        fastest(
            #[inline(always)]
            || {
                for (row, kinds) in self.gradient.inputs.iter().zip(&self.kinds) {
                    for &kind in kinds {
                        add(&mut self.gradient.kinds[kind], row, 1.0);
                    }
                }
                let unbiased = (1.0 - 0.998_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
                let [means, squares] = &mut self.moments;
                let moments = means.parts().into_iter().zip(squares.parts());
                let parts = self.weights.parts().into_iter().zip(self.gradient.parts()).zip(moments);
                for (((weights, slopes), (means, squares)), (pace, decay, largest)) in parts.zip(REGIMES) {
                    let (step, kept) = (rate * pace * unbiased, 1.0 - rate * decay);
                    for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
                        // The small constants keep the moments of idle weights from becoming subnormal, which is slow.
                        *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                        *square = 0.998 * *square + 0.002 * *slope * *slope + 1e-20;
                        *weight = (kept * *weight - step * *mean / (square.sqrt() + 1e-4)).clamp(-largest, largest);
                        *slope = 0.0;
                    }
                }
                self.merge_kinds();
            },
        );
    }

    /// The errors on a batch, whose gradient is added to the learner's.
    fn errors(&mut self, samples: &Samples, batch: &[Sample]) -> Errors {
        let mut errors = Errors::default();
        fastest(
            #[inline(always)]
            || {
                for sample in batch {
                    self.propagate(samples, sample, &mut errors);
                }
            },
        );
        errors
    }

    #[inline(always)]
    fn propagate(&mut self, samples: &Samples, sample: &Sample, errors: &mut Errors) {
        let (inputs, mut sums) = (&samples.numbers[sample.inputs.clone()], [0.0; WIDTH]);
        for &input in inputs {
            add(&mut sums, &self.rows[usize::from(input)], 1.0);
        }
        let (mut hidden, mut back) = ([0.0; WIDTH], [0.0; WIDTH]);
        hidden.iter_mut().zip(&sums).for_each(|(unit, sum)| *unit = sum.clamp(0.0, 1.0) * sum.clamp(0.0, 1.0));
        if let Some((points, target)) = sample.value {
            let chance = logistic(points / self.scale + self.output(VALUE, &hidden));
            errors.value += (chance - target).powi(2);
            errors.by_hand += (logistic(points / self.scale) - target).powi(2);
            // The slope of the cross-entropy, a quarter of which is near that of the squared error.
            self.outputs[VALUE].get_or_insert_default().1 = (chance - target) * (chance * (1.0 - chance) + 0.02);
        }
        self.judge_actions(samples, sample, &hidden, errors);
        for output in self.used.drain(..) {
            let (_, slope) = self.outputs[output].take().unwrap_or_default();
            add(&mut self.gradient.outputs[output], &hidden, slope);
            add(&mut back, &self.weights.outputs[output], slope);
        }
        for (slope, &sum) in back.iter_mut().zip(&sums) {
            *slope *= if sum > 0.0 && sum < 1.0 { 2.0 * sum } else { 0.0 };
        }
        for &input in inputs {
            add(&mut self.gradient.inputs[usize::from(input)], &back, 1.0);
        }
    }

    /// The cross-entropy between the softmax of the logits and the action that was chosen.
    #[inline(always)]
    fn judge_actions(&mut self, samples: &Samples, sample: &Sample, hidden: &Row, errors: &mut Errors) {
        let actions = &samples.actions[sample.actions.clone()];
        if actions.len() < 2 {
            return;
        }
        self.odds.clear();
        for action in actions {
            let mut logit: f32 = samples.numbers(&action.terms).map(|term| self.weights.terms[term]).sum();
            for output in samples.numbers(&action.outputs) {
                logit += self.output(output, hidden);
            }
            self.odds.push(logit);
        }
        let highest = self.odds.iter().copied().fold(f32::MIN, f32::max);
        self.odds.iter_mut().for_each(|odds| *odds = (*odds - highest).max(-20.0).exp());
        let total: f32 = self.odds.iter().sum();
        errors.policy -= (self.odds[0] / total).ln();
        (errors.hits, errors.choices) = (errors.hits + f32::from(self.odds[0] >= 1.0), errors.choices + 1.0);
        for (place, (action, odds)) in actions.iter().zip(&self.odds).enumerate() {
            let slope = POLICY_WEIGHT * (odds / total - f32::from(place == 0));
            samples.numbers(&action.terms).for_each(|term| self.gradient.terms[term] += slope);
            samples.numbers(&action.outputs).for_each(|output| self.outputs[output].get_or_insert_default().1 += slope);
        }
    }

    #[inline(always)]
    fn output(&mut self, output: usize, hidden: &Row) -> f32 {
        if self.outputs[output].is_none() {
            self.outputs[output] = Some((dot(hidden, &self.weights.outputs[output]), 0.0));
            self.used.push(output);
        }
        self.outputs[output].unwrap_or_default().0
    }

    fn quantised(&self) -> Vec<u8> {
        let inputs = self.rows.iter().flatten().map(|weight| weight * f32::from(ONE));
        let outputs = self.weights.outputs.iter().enumerate().flat_map(|(output, row)| {
            row.map(|weight| weight * POINT as f32 * if output == VALUE { self.scale } else { LOGIT })
        });
        let terms = self.weights.terms.iter().map(|weight| weight * LOGIT);
        inputs.chain(outputs).chain(terms).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
