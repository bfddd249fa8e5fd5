//! The frozen yardsticks: at each stage of a turn, a weighted sum over what the seat notices about each choice.

mod outlook;
mod terms;

use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::Report;

use self::outlook::Outlook;
use self::terms::{Sheet, Weights};
use super::stages::{Best, Choice, Scorer, Stage, Stages};
use crate::{Baseline, Engine, Question, Sight};

pub(super) const HEURISTIC: Baseline<KingsDuel> =
    Baseline { name: "heuristic", make: || Box::new(Yardstick(&terms::TUNED)) };
pub(super) const UNTUNED: Baseline<KingsDuel> =
    Baseline { name: "untuned", make: || Box::new(Yardstick(&terms::UNTUNED)) };

/// Takes the best-scoring choice at each stage. It does not search, remember, or play out of turn.
struct Yardstick(&'static Weights);

struct Sums<'a> {
    outlook: Outlook<'a>,
    weights: &'a Sheet,
}

impl Scorer for Sums<'_> {
    fn score(&self, _: Stage, choice: Choice) -> f32 {
        let mut sum = 0.0;
        self.outlook.describe(choice, &mut |index: usize, amount: f32| sum += self.weights[index] * amount);
        sum
    }
}

impl Engine<KingsDuel> for Yardstick {
    fn think(
        &mut self,
        sight: &Sight<KingsDuel>,
        question: &Question<Action>,
        _progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, mut stages) = (KingsDuel::sample(&sight.view, &mut seeded(question.seed)), Stages::default());
        let Some(colour) = game.table().waited_for().filter(|_| game.to_act() == Some(sight.seat)) else {
            return question.only.first().copied().map_or_else(Report::idle, Report::bare);
        };
        let sheet = usize::from(game.table().survivors().count() > 2);
        let sums = Sums { outlook: Outlook::of(&game, colour), weights: &self.0.0[sheet] };
        let Some(&first) = question.only.first() else { return Report::bare(stages.decide(&game, &sums, &mut Best)) };
        let mut best = (f32::MIN, first);
        stages.weigh(&game, &sums, &mut |action, opinion| {
            if opinion > best.0 && question.only.contains(&action) {
                best = (opinion, action);
            }
        });
        Report::bare(best.1)
    }
}
