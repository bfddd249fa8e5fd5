//! Learning the policy network by the gradient of its winning chance.

use parlour_core::chance::seeded;
use parlour_core::processor::fastest;
use parlour_kings_duel::{KingsDuel, Space};
use rand::RngExt;

use crate::kings_duel::layer::{Active, add_scaled};
use crate::kings_duel::policy::{HIDDEN, Kind, Layer, Network, Opinion, Outlook, ROWS};
use crate::kings_duel::stages::{Choice, Role, Stage, Stages, sheet, soften};

/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.0015;
/// Choices between two changes of a set of weights.
const BATCH: usize = 4_096;
/// A part of a score whose slope is less than this is not worth following.
const NEGLIGIBLE: f32 = 3e-4;

/// One set of weights' state under Adam.
struct Moments {
    gradient: Vec<Layer>,
    means: Vec<Layer>,
    squares: Vec<Layer>,
    choices: usize,
}

pub struct Actor {
    pub network: Network,
    moments: [Moments; 2],
    stages: Stages,
    /// How much raising the score of each choice, or each half of a move, would have helped.
    slopes: Vec<(Choice, f32)>,
}

impl Actor {
    pub fn new() -> Self {
        let mut rng = seeded(5);
        let mut rows = || {
            let mut rows: Vec<Layer> =
                (0..ROWS).map(|_| std::array::from_fn(|_| rng.random_range(-0.1..0.11))).collect();
            for kind in Kind::ALL {
                rows[kind.first_row()] = std::array::from_fn(|unit| if unit.is_multiple_of(2) { 0.15 } else { -0.15 });
            }
            rows
        };
        let all = |weight| vec![[weight; HIDDEN]; ROWS];
        let moments = [(); 2].map(|()| Moments { gradient: all(0.0), means: all(0.0), squares: all(1.0), choices: 0 });
        Self { network: Network([rows(), rows()]), moments, stages: Stages::default(), slopes: Vec::new() }
    }

    /// Learns that the choice at `chosen` in a `stage` of `game` did `surprise` better than expected, with `left` of the
    /// training to go.
    pub fn learn(&mut self, game: &KingsDuel, stage: Stage, chosen: usize, surprise: f32, left: f32) {
        let (opinion, sheet) = (Opinion::new(&self.network, Outlook::of(game)), sheet(game.table()));
        stage.list(game, &mut self.stages.choices);
        self.stages.score(stage, &opinion);
        // What a nat of variety is worth in winning chance. It keeps the policy trying other choices, and hard to read.
        let variety = 0.003 + 0.01 * left * left;
        find_slopes(&mut self.stages, chosen, surprise, variety, &mut self.slopes);
        let (rows, moments) = (&self.network.0[sheet], &mut self.moments[sheet]);
        fastest(
            #[inline(always)]
            || {
                let (mut shared, mut inputs): (Layer, _) = ([0.0; HIDDEN], Active::new());
                for &(choice, slope) in self.slopes.iter().filter(|(_, slope)| slope.abs() > NEGLIGIBLE) {
                    let kind = opinion.outlook.describe(stage, choice, &mut inputs);
                    let (hidden, output) = (opinion.hidden(&inputs), &rows[kind.first_row()]);
                    let units = std::array::from_fn(|unit| if hidden[unit] > 0.0 { output[unit] * slope } else { 0.0 });
                    add_scaled(&mut moments.gradient[kind.first_row()], &hidden.map(|unit| unit.max(0.0)), slope);
                    add_scaled(&mut shared, &units, 1.0);
                    for (input, value) in inputs.drain(..) {
                        add_scaled(&mut moments.gradient[usize::from(input)], &units, value);
                    }
                }
                opinion.outlook.position(&mut inputs);
                for &(input, value) in &inputs {
                    add_scaled(&mut moments.gradient[usize::from(input)], &shared, value);
                }
            },
        );
        moments.choices += 1;
        if moments.choices.is_multiple_of(BATCH) {
            moments.step(&mut self.network.0[sheet], RATE * left);
        }
    }
}

/// Fills `slopes` from the scored choices of `stages`.
fn find_slopes(stages: &mut Stages, chosen: usize, surprise: f32, variety: f32, slopes: &mut Vec<(Choice, f32)>) {
    soften(&mut stages.scores, 1.0);
    let nats = |chance: f32| -chance * chance.max(1e-20).ln();
    let entropy: f32 = stages.scores.iter().copied().map(nats).sum();
    let mut halves = [[None; Space::COUNT]; 3];
    slopes.clear();
    for (place, (&choice, &chance)) in stages.choices.iter().zip(&stages.scores).enumerate() {
        let slope = surprise * (f32::from(place == chosen) - chance) + variety * (nats(chance) - chance * entropy);
        let Choice::Move { from, to } = choice else {
            slopes.push((choice, slope));
            continue;
        };
        for (role, space) in [(Role::Leave, from), (Role::Arrive, to)] {
            let half = *halves[role as usize][space.index()].get_or_insert_with(|| {
                slopes.push((Choice::Place(role, space), 0.0));
                slopes.len() - 1
            });
            slopes[half].1 += slope;
        }
    }
}

impl Moments {
    fn step(&mut self, rows: &mut [Layer], rate: f32) {
        /// The pull of each weight towards zero.
        const DECAY: f32 = 0.003;
        let [gradient, means, squares] =
            [&mut self.gradient, &mut self.means, &mut self.squares].map(|rows| rows.as_flattened_mut());
        for (((weight, slope), mean), square) in
            rows.as_flattened_mut().iter_mut().zip(gradient).zip(means).zip(squares)
        {
            // The tiny addend keeps rows that are never used from sinking to subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-10;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight += rate * (*mean / (square.sqrt() + 0.003) - DECAY * *weight);
        }
    }
}
