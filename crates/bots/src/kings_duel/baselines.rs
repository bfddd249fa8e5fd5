//! The frozen yardsticks: the policy by itself.

use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::Report;

use super::policy::{self, Best, Policy, Weights};
use crate::{Baseline, Question, Sight, Thinker};

pub(super) const HEURISTIC: Baseline<KingsDuel> =
    Baseline { name: "heuristic", make: || Box::new(Yardstick(&policy::TUNED)) };
pub(super) const UNTUNED: Baseline<KingsDuel> =
    Baseline { name: "untuned", make: || Box::new(Yardstick(&policy::UNTUNED)) };

/// Takes the best-scoring choice at each stage. It does not search, remember, or play out of turn.
struct Yardstick(&'static Weights);

impl Thinker<KingsDuel> for Yardstick {
    fn think(
        &mut self,
        sight: &Sight<KingsDuel>,
        question: &Question<Action>,
        _progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, mut policy) = (KingsDuel::sample(&sight.view, &mut seeded(question.seed)), Policy::new(self.0));
        if game.to_act() != Some(sight.seat) {
            return question.only.first().copied().map_or_else(Report::idle, Report::bare);
        }
        let Some(&first) = question.only.first() else { return Report::bare(policy.decide(&game, &mut Best)) };
        let mut best = (f32::MIN, first);
        policy.weigh(&game, &mut |action, opinion| {
            if opinion > best.0 && question.only.contains(&action) {
                best = (opinion, action);
            }
        });
        Report::bare(best.1)
    }
}
