//! Play without search: a small network scores each choice at each stage of a turn, from the seat's own hand and the table.
//!
//! It is the weaker levels' judgement, and it gives the search its first guesses and its picture of the other seats.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod choices;
mod outlook;

use std::sync::LazyLock;

use parlour_core::Card;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Action, KingsDuel, Space};

#[cfg(feature = "tuning")]
pub use choices::{Kind, ROWS};
pub use outlook::Outlook;

use super::layer::{Active, add_scaled, output, read};
use super::stages::{Choice, Chooser, Scorer, Stage, Stages, sheet, soften};

/// How many hidden units there are.
pub const HIDDEN: usize = 48;

pub type Layer = [f32; HIDDEN];

/// For two seats left and for more: a row for each input of a position, and for each kind of choice a row of
/// output weights and one for each of its inputs.
#[derive(Clone)]
pub struct Network(pub [Vec<Layer>; 2]);

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network(read(include_bytes!("../weights/policy.bin"))));

/// The network's opinion at one decision. What it makes of the position is worked out once for all choices.
pub struct Opinion<'a> {
    pub outlook: Outlook<'a>,
    rows: &'a [Layer],
    position: Layer,
}

#[inline(always)]
fn with_inputs(mut sums: Layer, rows: &[Layer], inputs: &Active) -> Layer {
    for &(input, value) in inputs {
        add_scaled(&mut sums, &rows[usize::from(input)], value);
    }
    sums
}

impl<'a> Opinion<'a> {
    pub fn new(network: &'a Network, outlook: Outlook<'a>) -> Self {
        let (rows, mut inputs) = (&network.0[sheet(outlook.table)], Active::new());
        let position = fastest(
            #[inline(always)]
            || {
                outlook.position(&mut inputs);
                with_inputs([0.0; HIDDEN], rows, &inputs)
            },
        );
        Self { outlook, rows, position }
    }

    /// The hidden units for a choice with these `inputs`, before they are rectified.
    #[inline(always)]
    pub fn hidden(&self, inputs: &Active) -> Layer {
        with_inputs(self.position, self.rows, inputs)
    }
}

impl Scorer for Opinion<'_> {
    fn score(&self, stage: Stage, choice: Choice) -> f32 {
        fastest(
            #[inline(always)]
            || {
                let mut inputs = Active::new();
                let kind = self.outlook.describe(stage, choice, &mut inputs);
                output(&self.hidden(&inputs), &self.rows[kind.first_row()])
            },
        )
    }
}

/// The trained network, and room to use it.
#[derive(Clone, Default)]
pub struct Policy(Stages);

impl Policy {
    /// An action for the seat that the unfinished `game` waits for.
    pub fn decide(&mut self, game: &KingsDuel, chooser: &mut impl Chooser) -> Action {
        self.0.decide(game, &Opinion::new(&TRAINED, Outlook::of(game)), chooser)
    }

    /// Hands `each` every legal action of the seat waited for, and its score less that of the policy's own choice.
    pub fn weigh(&mut self, game: &KingsDuel, each: &mut impl FnMut(Action, f32)) {
        self.0.weigh(game, &Opinion::new(&TRAINED, Outlook::of(game)), each);
    }

    /// How likely the seat of `outlook` is to attack `to` from `from` with each rank, rather than not at all.
    pub fn attack_odds(
        &mut self,
        outlook: Outlook<'_>,
        from: Space,
        to: Space,
        temperature: f32,
    ) -> [f32; Card::KINDS] {
        let cards = outlook.table.rules().attacking_cards(outlook.hand, to);
        self.0.choices.clear();
        self.0.choices.extend(cards.clone().map(|card| Choice::Attack { from, to, card }).chain([Choice::Decline]));
        self.0.score(Stage::Attack, &Opinion::new(&TRAINED, outlook));
        soften(&mut self.0.scores, temperature);
        let mut odds = [0.0; Card::KINDS];
        cards.zip(&self.0.scores).for_each(|(card, &chance)| odds[card.index()] = chance);
        odds
    }
}
