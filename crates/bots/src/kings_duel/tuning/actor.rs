//! Tuning the policy's weights by the gradient of its winning chance.

use parlour_core::chance::Seeded;
use parlour_kings_duel::Colour;

use crate::kings_duel::policy::terms::{BUCKETS, ROWS, UNTUNED_TEXT};
use crate::kings_duel::policy::{Choice, Chooser, Outlook, Weights, sheet};

const SHEET: usize = ROWS * BUCKETS;
/// Games between two changes of the weights.
const BATCH: usize = 64;
/// The size of a step at the start of tuning; it falls evenly to nothing.
const RATE: f32 = 0.06;
/// The pull of each weight towards zero, which keeps the policy trying other choices.
const DECAY: f32 = 0.003;

/// How much raising one weight would have favoured a choice that was made.
struct Slope {
    turn: u16,
    colour: Colour,
    weight: u16,
    amount: f32,
}

/// Chooses by chance, and keeps the slopes of a game's choices.
pub struct Learner {
    rng: Seeded,
    turn: u16,
    slopes: Vec<Slope>,
}

impl Learner {
    pub fn new(rng: Seeded) -> Self {
        Self { rng, turn: 0, slopes: Vec::new() }
    }

    pub fn end_turn(&mut self) {
        self.turn += 1;
    }
}

impl Chooser for Learner {
    fn choose(&mut self, outlook: &Outlook<'_>, choices: &[Choice], scores: &mut [f32]) -> usize {
        let chosen = self.rng.choose(outlook, choices, scores);
        let (turn, colour, first) = (self.turn, outlook.colour, SHEET * sheet(outlook.table));
        for (place, (&choice, chance)) in choices.iter().zip(scores.iter()).enumerate() {
            let share = f32::from(place == chosen) - chance;
            if share.abs() > 0.001 {
                outlook.describe(choice, &mut |index: usize, amount: f32| {
                    self.slopes.push(Slope { turn, colour, weight: (first + index) as u16, amount: amount * share });
                });
            }
        }
        chosen
    }
}

/// Weights under tuning by `RMSProp`.
pub struct Actor {
    pub weights: Weights,
    gradient: Vec<f32>,
    squares: Vec<f32>,
    games: usize,
}

impl Actor {
    pub fn new(weights: Weights) -> Self {
        Self { weights, gradient: vec![0.0; 2 * SHEET], squares: vec![0.1; 2 * SHEET], games: 0 }
    }

    /// Learns from the game that `learner` has played, given each turn's `surprises`, with `left` of the tuning to go.
    pub fn learn(&mut self, learner: &mut Learner, surprises: &[[f32; 4]], left: f32) {
        for slope in learner.slopes.drain(..) {
            let surprise = surprises[usize::from(slope.turn)][slope.colour.index()];
            self.gradient[usize::from(slope.weight)] += slope.amount * surprise;
        }
        (learner.turn, self.games) = (0, self.games + 1);
        if self.games.is_multiple_of(BATCH) {
            let weights = self.weights.0.as_flattened_mut();
            for ((weight, slope), square) in weights.iter_mut().zip(&mut self.gradient).zip(&mut self.squares) {
                *square += 0.02 * (*slope * *slope - *square);
                *weight += RATE * left * (std::mem::take(slope) - DECAY * *weight) / (square.sqrt() + 0.02);
            }
        }
    }

    pub fn text(&self) -> String {
        let labels = UNTUNED_TEXT.lines().filter_map(|line| line.split(' ').next()).cycle();
        let rows = self.weights.0.as_flattened().chunks(BUCKETS).zip(labels).map(|(row, label)| {
            let weights: Vec<String> = row.iter().map(|weight| format!("{weight:.2}")).collect();
            format!("{label} {}\n", weights.join(" "))
        });
        rows.collect()
    }
}
