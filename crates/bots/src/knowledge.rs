//! What a game's folder offers: bots that play it, and a coach that explains it.

use parlour_core::Game;
use parlour_search::Line;
use serde_json::Value;

use crate::{Level, Settings, Sight, Theme, Thinker};

/// A frozen yardstick that stronger bots are measured against.
pub struct Baseline<G> {
    /// Its name after `baseline:`.
    pub name: &'static str,
    /// Makes one.
    pub make: fn() -> Box<dyn Thinker<G>>,
}

/// A game that bots can play.
pub trait Knowledge: Game {
    /// Its yardsticks.
    const BASELINES: &'static [Baseline<Self>];

    /// The bot of `level`.
    fn thinker(level: Level, settings: Settings) -> Box<dyn Thinker<Self>>;
}

/// A game that can be explained to a player, from that player's sight alone. All that it says is computed and true.
pub trait Coach: Game {
    /// Its kinds of puzzle.
    const THEMES: &'static [Theme<Self>] = &[];

    /// What a board can overlay to help the seat.
    fn overlay(sight: &Sight<Self>) -> Value;

    /// What the legal `action` would change, to show before it is confirmed.
    fn preview(sight: &Sight<Self>, action: Self::Action) -> Value;

    /// Why the line that was `played` is worse than the `better` one, as a sentence.
    fn explain(sight: &Sight<Self>, played: &Line<Self::Action>, better: &Line<Self::Action>) -> String;
}
