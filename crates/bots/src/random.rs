//! The bot that plays any legal action.

use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_search::Report;
use rand::seq::IndexedRandom;

use crate::{Engine, Question, Sight};

/// Picks evenly among its legal actions, when it is waited for.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl<G: Game> Engine<G> for Random {
    fn think(
        &mut self,
        sight: &Sight<G>,
        question: &Question<G::Action>,
        _progress: &mut dyn FnMut(&Report<G::Action>),
    ) -> Report<G::Action> {
        let (state, rng) = (sight.imagine(), &mut seeded(question.seed));
        if state.to_act() != Some(sight.seat) {
            return Report::idle();
        }
        let action = question.only.choose(rng).copied().or_else(|| state.random_action(sight.seat, rng));
        action.map_or_else(Report::idle, Report::bare)
    }
}
