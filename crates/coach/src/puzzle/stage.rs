//! What ties the arena in which a puzzle is proved to the game in which it is played.

use parlour_core::{Card, Game};
use parlour_search::proof::Arena;

use super::Deed;

/// An arena that stands for a state of a game, as the seat that is waited for knows it.
pub(crate) trait Stage: Arena + 'static {
    type Game: Game;

    /// The stage for `state`, if there can be a puzzle in it.
    fn set(state: &Self::Game) -> Option<Self>;

    /// The state that it stands for, or one of them.
    fn state(&self) -> &Self::Game;

    /// The choice to play `action`.
    fn choice(action: <Self::Game as Game>::Action) -> Self::Choice;

    /// Plays `action` with `cards` in [that state](Stage::state). If the solver is then waited for, it chooses next.
    fn follow(&mut self, action: <Self::Game as Game>::Action, cards: &[Card]);

    /// What tells `choice` from the others, whatever the order in which they are generated.
    fn label(&self, choice: Self::Choice) -> String;

    /// The action that `choice` brings about now, if any.
    fn deed(&self, choice: Self::Choice) -> Option<Deed>;

    /// Whether [that state](Stage::state) allows `choice`, with its hidden cards as they lie.
    fn is_as_dealt(&self, choice: Self::Choice) -> bool;

    /// Every choice by its label, so that a puzzle outlives a change to the order in which actions are generated.
    fn sorted_choices(&self) -> Vec<Self::Choice> {
        let mut choices = Vec::new();
        self.choices(&mut |choice| choices.push(choice));
        choices.sort_by_cached_key(|&choice| self.label(choice));
        choices
    }
}

/// A game without cards is its own stage.
impl<G: Game> Stage for G {
    type Game = G;

    fn set(state: &G) -> Option<G> {
        Some(state.clone())
    }

    fn state(&self) -> &G {
        self
    }

    fn choice(action: G::Action) -> G::Action {
        action
    }

    fn follow(&mut self, action: G::Action, _cards: &[Card]) {
        self.choose(action);
    }

    fn label(&self, action: G::Action) -> String {
        self.action_text(action)
    }

    fn deed(&self, action: G::Action) -> Option<Deed> {
        Some(Deed { redealt: None, action: self.action_text(action), cards: Vec::new() })
    }

    fn is_as_dealt(&self, _action: G::Action) -> bool {
        true
    }
}
