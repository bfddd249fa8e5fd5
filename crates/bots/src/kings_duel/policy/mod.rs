//! Play without search: a small network scores each choice at each stage of a turn, from the seat's own hand and the table.
//!
//! It is the weaker levels' judgement, and it gives the search its first guesses and its picture of the other seats.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

mod choices;
mod outlook;

use parlour_core::Card;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Action, KingsDuel, Space};

pub use choices::Kind;
pub use choices::ROWS;
pub use outlook::Outlook;

use super::layer::{Active, Row, output, with_inputs};
use super::stages::{Choice, Chooser, Scorer, Stage, Stages, soften};
use super::weights::{TRAINED, Weights};

/// How many hidden units there are.
pub const HIDDEN: usize = 32;

/// A score below any that the network gives.
const NEVER: f32 = -1000.0;

pub type Layer = [f32; HIDDEN];

/// A row for each input of a position, and for each kind of choice a row of output weights and one for each of its inputs.
pub type Network = Vec<Row<HIDDEN>>;

/// The network's opinion at one decision. What it makes of the position is worked out once for all choices.
pub struct Opinion<'a> {
    pub outlook: Outlook<'a>,
    rows: &'a [Row<HIDDEN>],
    position: Layer,
}

impl<'a> Opinion<'a> {
    /// That of the seat that `game` waits for.
    pub fn of(weights: &'a Weights, game: &'a KingsDuel) -> Self {
        fastest(
            #[inline(always)]
            || Self::new(weights, Outlook::of(game)),
        )
    }

    #[inline(always)]
    fn new(weights: &'a Weights, outlook: Outlook<'a>) -> Self {
        let (rows, mut inputs) = (weights.policy(&outlook), Active::new());
        outlook.position(&mut inputs);
        Self { position: with_inputs([0.0; HIDDEN], rows, &inputs), outlook, rows }
    }

    /// The hidden units for a choice with these `inputs`, before they are rectified.
    #[inline(always)]
    pub fn hidden(&self, inputs: &Active) -> Layer {
        with_inputs(self.position, self.rows, inputs)
    }
}

impl Scorer for Opinion<'_> {
    fn score(&self, stage: Stage, choice: Choice) -> f32 {
        if self.outlook.must_spend && stage == Stage::Pair && choice == Choice::Decline {
            return NEVER;
        }
        fastest(
            #[inline(always)]
            || {
                let mut inputs = Active::new();
                let kind = self.outlook.describe(stage, choice, &mut inputs);
                output(&self.hidden(&inputs), &self.rows[kind.first_row()].0)
            },
        )
    }
}

/// A network, and room to use it.
#[derive(Clone)]
pub struct Policy<'a> {
    pub weights: &'a Weights,
    stages: Stages,
}

impl Default for Policy<'static> {
    fn default() -> Self {
        Self::new(&TRAINED)
    }
}

impl<'a> Policy<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, stages: Stages::default() }
    }

    /// An action for the seat that the unfinished `game` waits for.
    pub fn decide(&mut self, game: &KingsDuel, chooser: &mut impl Chooser) -> Action {
        self.stages.decide(game, &Opinion::of(self.weights, game), chooser)
    }

    /// Hands `each` every legal action of the seat waited for, and its score less that of the policy's own choice.
    pub fn weigh(&mut self, game: &KingsDuel, each: &mut impl FnMut(Action, f32)) {
        self.stages.weigh(game, &Opinion::of(self.weights, game), each);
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
        self.stages.choices.clear();
        self.stages
            .choices
            .extend(cards.clone().map(|card| Choice::Attack { from, to, card }).chain([Choice::Decline]));
        self.stages.score(Stage::Attack, &Opinion::new(self.weights, outlook));
        soften(&mut self.stages.scores, temperature);
        let mut odds = [0.0; Card::KINDS];
        cards.zip(&self.stages.scores).for_each(|(card, &chance)| odds[card.index()] = chance);
        odds
    }
}
