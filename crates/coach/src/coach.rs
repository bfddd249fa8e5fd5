//! What a game's folder offers: help at the table, reasons, and kinds of puzzle.

use parlour_bots::{HasBots, Sight};
use parlour_search::Line;
use serde::Serialize;
use ts_rs::TS;

use crate::{Fault, Reason, Theme};

/// What chance has given a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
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
    /// What a board can draw over a position.
    type Overlay: Serialize;
    /// What a board can show of an action that is being weighed.
    type Preview: Serialize;

    /// The nodes of a review's search of one position: about a tenth of a second.
    const REVIEW_NODES: u64 = 120_000;
    /// Its kinds of puzzle.
    const THEMES: &'static [Theme<Self>] = &[];

    /// What a board can overlay to help the seat.
    fn overlay(sight: &Sight<Self>) -> Self::Overlay;

    /// What the legal `action` would change, to show before it is confirmed.
    fn preview(sight: &Sight<Self>, action: Self::Action) -> Self::Preview;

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
