//! Each seat's chance of winning at the start of a turn, by a small network that self-play trained.
//!
//! It reads every hand, so it is only ever shown states that a bot has imagined.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod inputs;

use parlour_core::processor::fastest;
use parlour_core::{Game, Seats};
use parlour_kings_duel::{Colour, KingsDuel};

pub use inputs::{INPUTS, Survey};

use super::layer::{Active, Row, output, with_inputs};
use super::stages::soften;
use super::weights::Weights;

/// How many hidden units there are.
pub const HIDDEN: usize = 64;

pub type Layer = [f32; HIDDEN];

/// Gives each seat two strengths from its own side of the table, whose softmaxes are a [`Judgement`].
///
/// It has a row for each input and then one for each of the two outputs.
pub type Network = Vec<Row<HIDDEN>>;

/// How many rows that is.
pub const ROWS: usize = INPUTS + 2;

/// What the network makes of a state, for each colour.
#[derive(Clone, Copy)]
pub struct Judgement {
    /// The share of the point that it may expect.
    pub chances: [f32; 4],
    /// The same, less a little for each turn of waiting for it.
    pub discounted: [f32; 4],
}

/// The hidden units before they are rectified, and the two strengths that they give.
#[inline]
pub fn forward(rows: &Network, inputs: &Active) -> (Layer, [f32; 2]) {
    fastest(
        #[inline(always)]
        || {
            let hidden = with_inputs([0.0; HIDDEN], rows, inputs);
            (hidden, [output(&hidden, &rows[INPUTS].0), output(&hidden, &rows[INPUTS + 1].0)])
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

impl Weights {
    /// How `game` stands, if the `strangers` play otherwise than the bots do.
    ///
    /// Were the network not told who they are, it would guess by their hands, and credit a seat for merely looking like a bot.
    pub fn judge(&self, game: &KingsDuel, strangers: Seats) -> Judgement {
        let (table, rules) = (game.table(), game.table().rules());
        if let Some(outcome) = game.outcome() {
            let share =
                |colour| if rules.colours().contains(&colour) { outcome.share(rules.seat(colour)) } else { 0.0 };
            let chances = Colour::ALL.map(share);
            return Judgement { chances, discounted: chances };
        }
        let (survey, rows) = (
            fastest(
                #[inline(always)]
                || Survey::of(game, strangers),
            ),
            &self.at(table).value,
        );
        Judgement::of(table.survivors().map(|colour| (colour, forward(rows, &survey.inputs(colour)).1)))
    }
}
