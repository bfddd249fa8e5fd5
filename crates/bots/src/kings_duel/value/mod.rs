//! Each seat's chance of winning at the start of a turn, by a small network that self-play trained.
//!
//! It reads every hand, so it is only ever shown states that a bot has imagined.

mod inputs;

use std::sync::LazyLock;

use parlour_core::Game;
use parlour_kings_duel::{Colour, KingsDuel};

pub use inputs::{Active, INPUTS, Survey};

use super::policy::soften;

/// How many hidden units there are.
pub const HIDDEN: usize = 32;

pub type Layer = [f32; HIDDEN];

/// Gives each seat a strength from its own side of the table; the seats' chances are the softmax of those.
#[derive(Clone)]
pub struct Network {
    /// A row for each input, then the output weights.
    pub rows: Vec<Layer>,
}

/// What the network makes of a state.
pub struct Judgement {
    /// The share of the point that each colour may expect.
    pub chances: [f32; 4],
    /// The logarithm of what is left of a win, in training, after the wait for it: the higher, the sooner the end.
    pub pace: f32,
}

/// The file holds the rows as little-endian 16-bit numbers, in units of one over this.
pub const SCALE: f32 = 4096.0;

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let mut rows = vec![[0.0; HIDDEN]; INPUTS + 1];
    let (numbers, _) = include_bytes!("../weights/value.bin").as_chunks();
    for (weight, &bytes) in rows.as_flattened_mut().iter_mut().zip(numbers) {
        *weight = f32::from(i16::from_le_bytes(bytes)) / SCALE;
    }
    Network { rows }
});

/// Adds `scale` times `row` to `sum`.
#[inline]
pub fn add_scaled(sum: &mut Layer, row: &Layer, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}

impl Network {
    #[inline]
    pub fn hidden(&self, inputs: &Active) -> Layer {
        let mut sum = [0.0; HIDDEN];
        inputs.iter().for_each(|&(input, value)| add_scaled(&mut sum, &self.rows[usize::from(input)], value));
        sum.map(|unit| unit.max(0.0))
    }

    #[inline]
    pub fn strength(&self, hidden: &Layer) -> f32 {
        hidden.iter().zip(&self.rows[INPUTS]).map(|(unit, weight)| unit * weight).sum()
    }

    /// How `game` stands.
    pub fn judge(&self, game: &KingsDuel) -> Judgement {
        let (table, rules) = (game.table(), game.table().rules());
        if let Some(outcome) = game.outcome() {
            let share =
                |colour| if rules.colours().contains(&colour) { outcome.share(rules.seat(colour)) } else { 0.0 };
            return Judgement { chances: Colour::ALL.map(share), pace: 0.0 };
        }
        let (survey, mut strengths) = (Survey::of(game), [f32::NEG_INFINITY; 4]);
        for colour in table.survivors() {
            strengths[colour.index()] = self.strength(&self.hidden(&survey.inputs(colour)));
        }
        let pace = -strengths.iter().map(|strength| strength.exp()).sum::<f32>().max(0.01).recip().ln_1p();
        soften(&mut strengths, 1.0);
        Judgement { chances: strengths, pace }
    }
}
