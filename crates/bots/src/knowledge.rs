//! What a game's folder offers: bots that play it, and a coach that explains it.

use parlour_core::Game;
use parlour_search::{Limits, Line, Report};
use serde_json::Value;

use crate::{Level, Sight, Theme};

/// What a bot may use of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Threads that search.
    pub threads: usize,
    /// The most memory for its table or tree, in megabytes. A level that needs less takes less.
    pub hash_megabytes: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { threads: 1, hash_megabytes: 16 }
    }
}

/// What a bot is asked about a position.
#[derive(Clone, Debug)]
pub struct Question<A> {
    /// How long it may think. With no nodes, time or depth it uses its level's own budget.
    pub limits: Limits,
    /// Fixes its random choices.
    pub seed: u64,
    /// How many of the best lines to report.
    pub lines: usize,
    /// If not empty, only these legal actions are considered, and each is valued even if it is forced.
    pub only: Vec<A>,
}

impl<A> Question<A> {
    /// Asks for the one best action.
    pub fn new(limits: Limits, seed: u64) -> Self {
        Self { limits, seed, lines: 1, only: Vec::new() }
    }
}

/// A bot. It may keep tables between calls, but answers rightly for any sight, in any order.
pub trait Thinker<G: Game>: Send {
    /// Chooses an action for the sight's seat, telling `progress` of each better answer on the way.
    ///
    /// A seat that is waited for always gets an action, however small the limits. Any other seat gets one only if it
    /// wants to interject now.
    fn think(
        &mut self,
        sight: &Sight<G>,
        question: &Question<G::Action>,
        progress: &mut dyn FnMut(&Report<G::Action>),
    ) -> Report<G::Action>;
}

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
