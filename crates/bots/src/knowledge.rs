//! What a game's folder offers: bots that play it, and a coach that explains it.

use parlour_core::Game;
use parlour_search::Line;
use serde::Serialize;
use serde_json::Value;

use crate::{Engine, Fault, Ladder, Length, Level, NotANetwork, Openings, Reason, Settings, Sight, Theme, Trial};

/// A frozen yardstick that stronger bots are measured against.
pub struct Baseline<G> {
    /// Its name after `baseline:`.
    pub name: &'static str,
    /// Makes one.
    pub make: fn() -> Box<dyn Engine<G>>,
}

/// A game that bots can play.
pub trait HasBots: Game {
    /// Its yardsticks.
    const BASELINES: &'static [Baseline<Self>];
    /// Its levels.
    const LADDER: Ladder = Ladder { has_quarters: true, step: 150 };
    /// How long its games take, where the options make a great difference.
    const LENGTHS: &'static [Length] = &[];
    /// Its opening book, in a game of two seats without cards.
    const OPENINGS: Option<Openings<Self>> = None;

    /// The bot of `level`.
    fn engine(level: Level, settings: Settings) -> Box<dyn Engine<Self>>;

    /// The name and the top level's value of each number of its search that a [`Trial`] may change.
    fn margins() -> Vec<(&'static str, i32)> {
        Vec::new()
    }

    /// The bot of `level`, with the changes that `trial` asks for.
    fn on_trial(level: Level, settings: Settings, trial: &Trial) -> Result<Box<dyn Engine<Self>>, NotANetwork> {
        if trial.network.is_some() { Err(NotANetwork) } else { Ok(Self::engine(level, settings)) }
    }
}

/// What chance has given a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Draws {
    /// How many cards.
    pub cards: usize,
    /// How many of them were high ones, which every seat hopes for.
    pub high: usize,
}

/// A game that can be explained to a player, from that player's sight alone. All that it says is computed and true.
pub trait Coach: HasBots {
    /// Why one of its actions is worse than another.
    type Reason: Reason;

    /// The nodes of a review's search of one position: about a tenth of a second.
    const REVIEW_NODES: u64 = 120_000;
    /// Its kinds of puzzle.
    const THEMES: &'static [Theme<Self>] = &[];

    /// What a board can overlay to help the seat.
    fn overlay(sight: &Sight<Self>) -> Value;

    /// What the legal `action` would change, to show before it is confirmed.
    fn preview(sight: &Sight<Self>, action: Self::Action) -> Value;

    /// The actions that win at once where `action` does not, or escape what it allows at once, by exhaustive search.
    /// If `likely` is as sound as any, it will do alone.
    fn sounder(_sight: &Sight<Self>, _action: Self::Action, _likely: Self::Action) -> Vec<Self::Action> {
        Vec::new()
    }

    /// A search's `line`, put right where exhaustive search of the next turn knows better.
    fn prove(_sight: &Sight<Self>, line: Line<Self::Action>) -> Line<Self::Action> {
        line
    }

    /// The `line` of a sounder action, with whatever else the turn needs to be as sound as it can be.
    fn follow_through(_sight: &Sight<Self>, line: Line<Self::Action>) -> Line<Self::Action> {
        line
    }

    /// Why the line that was `played` is worse than the `better` one, which starts with another action.
    fn explain(sight: &Sight<Self>, played: &Line<Self::Action>, better: &Line<Self::Action>) -> Fault<Self>;

    /// The cards that the seat has been dealt and has drawn, in a game with cards.
    fn draws(_sight: &Sight<Self>) -> Draws {
        Draws::default()
    }
}
