//! Each seat's chance of winning at the start of a turn, by a small network that self-play trained.
//!
//! It reads every hand, so it is only ever shown states that a bot has imagined.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod inputs;

use std::sync::LazyLock;

use parlour_core::Game;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Colour, KingsDuel};

pub use inputs::{Active, INPUTS, Survey};

use super::policy::{sheet, soften};

/// How many hidden units there are.
pub const HIDDEN: usize = 128;

pub type Layer = [f32; HIDDEN];

/// Gives each seat a strength from its own side of the table; the seats' chances are the softmax of those.
pub struct Network {
    /// For two seats left, and for more.
    pub sheets: [Sheet; 2],
}

/// A row for each input, then the output weights.
pub struct Sheet(pub Vec<Layer>);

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
    let numbers = include_bytes!("../weights/value.bin").as_chunks().0.iter();
    let mut weights = numbers.map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / SCALE);
    Network::new(|_, _| weights.next().expect("the file has every weight"))
});

/// Adds `scale` times `row` to `sum`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}

impl Sheet {
    /// The hidden units, and the strength that they give.
    #[inline]
    pub fn forward(&self, inputs: &Active) -> (Layer, f32) {
        fastest(
            #[inline(always)]
            || {
                let (mut hidden, mut lanes) = ([0.0; HIDDEN], [0.0; 8]);
                // Half a layer at a time fits in the registers.
                for (half, units) in hidden.as_chunks_mut::<{ HIDDEN / 2 }>().0.iter_mut().enumerate() {
                    let mut sums = [0.0; HIDDEN / 2];
                    for &(input, value) in inputs {
                        add_scaled(&mut sums, &self.0[usize::from(input)].as_chunks().0[half], value);
                    }
                    *units = sums;
                }
                for (units, weights) in hidden.as_chunks_mut::<8>().0.iter_mut().zip(self.0[INPUTS].as_chunks::<8>().0)
                {
                    for lane in 0..8 {
                        units[lane] = if units[lane] > 0.0 { units[lane] } else { 0.0 };
                        lanes[lane] += units[lane] * weights[lane];
                    }
                }
                (hidden, lanes.iter().sum())
            },
        )
    }
}

impl Network {
    /// Asks `weight` for each weight in the order of the file, by its row and unit.
    pub fn new(mut weight: impl FnMut(usize, usize) -> f32) -> Self {
        let mut sheet = || Sheet((0..=INPUTS).map(|row| std::array::from_fn(|unit| weight(row, unit))).collect());
        Self { sheets: [sheet(), sheet()] }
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
            strengths[colour.index()] = self.sheets[sheet(table)].forward(&survey.inputs(colour)).1;
        }
        let pace = -strengths.iter().map(|strength| strength.exp()).sum::<f32>().max(0.01).recip().ln_1p();
        soften(&mut strengths, 1.0);
        Judgement { chances: strengths, pace }
    }
}
