//! Each seat's chance of winning at the start of a turn, by a small network that self-play trained.
//!
//! It reads every hand, so it is only ever shown states that a bot has imagined.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod inputs;

use std::sync::LazyLock;

use parlour_core::Game;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Colour, KingsDuel};

pub use inputs::{INPUTS, Survey};

use super::layer::{Active, add_scaled, output, read};
use super::stages::{sheet, soften};

/// How many hidden units there are.
pub const HIDDEN: usize = 128;

pub type Layer = [f32; HIDDEN];

/// Gives each seat two strengths from its own side of the table, whose softmaxes are a [`Judgement`].
///
/// For two seats left and for more, it has a row for each input and then one for each of the two outputs.
pub struct Network(pub [Vec<Layer>; 2]);

/// What the network makes of a state, for each colour.
#[derive(Clone, Copy)]
pub struct Judgement {
    /// The share of the point that it may expect.
    pub chances: [f32; 4],
    /// The same, less a little for each turn of waiting for it.
    pub discounted: [f32; 4],
}

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network(read(include_bytes!("../weights/value.bin"))));

/// The hidden units before they are rectified, and the two strengths that they give.
#[inline]
pub fn forward(rows: &[Layer], inputs: &Active) -> (Layer, [f32; 2]) {
    fastest(
        #[inline(always)]
        || {
            let mut hidden = [0.0; HIDDEN];
            // Half a layer at a time fits in the registers.
            for (half, units) in hidden.as_chunks_mut::<{ HIDDEN / 2 }>().0.iter_mut().enumerate() {
                let mut sums = [0.0; HIDDEN / 2];
                for &(input, value) in inputs {
                    add_scaled(&mut sums, &rows[usize::from(input)].as_chunks().0[half], value);
                }
                *units = sums;
            }
            (hidden, [output(&hidden, &rows[INPUTS]), output(&hidden, &rows[INPUTS + 1])])
        },
    )
}

impl Judgement {
    /// That of the `strengths` of the colours that are in.
    pub fn of(strengths: impl IntoIterator<Item = (Colour, [f32; 2])>) -> Self {
        // The fifth place, of strength zero, takes the part of the point that waiting costs.
        let (mut chances, mut discounted) = ([f32::NEG_INFINITY; 4], [f32::NEG_INFINITY; 5]);
        discounted[4] = 0.0;
        for (colour, strengths) in strengths {
            [chances[colour.index()], discounted[colour.index()]] = strengths;
        }
        soften(&mut chances, 1.0);
        soften(&mut discounted, 1.0);
        Self { chances, discounted: std::array::from_fn(|colour| discounted[colour]) }
    }
}

impl Network {
    /// How `game` stands.
    pub fn judge(&self, game: &KingsDuel) -> Judgement {
        let (table, rules) = (game.table(), game.table().rules());
        if let Some(outcome) = game.outcome() {
            let share =
                |colour| if rules.colours().contains(&colour) { outcome.share(rules.seat(colour)) } else { 0.0 };
            let chances = Colour::ALL.map(share);
            return Judgement { chances, discounted: chances };
        }
        let (survey, rows) = (Survey::of(game), &self.0[sheet(table)]);
        Judgement::of(table.survivors().map(|colour| (colour, forward(rows, &survey.inputs(colour)).1)))
    }
}
