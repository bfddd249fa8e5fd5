//! Help at the table, and the reasons that a move was bad.

mod comparison;
mod facts;
mod reason;
mod themes;

use std::collections::BTreeMap;

use parlour_bots::Sight;
use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_search::Line;
use serde::Serialize;
use ts_rs::TS;

use self::facts::Tactic;
pub use self::reason::{Reason, Stride};
use crate::verdict::above;
use crate::{Coach, Fault, Theme};

/// How far each seat has still to go.
#[derive(Debug, Serialize, TS)]
pub struct Overlay {
    distance: BTreeMap<&'static str, u32>,
}

/// What an action does to its seat's distance.
#[derive(Debug, Serialize, TS)]
pub struct Preview {
    distance: Change,
}

#[derive(Debug, Serialize, TS)]
struct Change {
    before: u32,
    after: u32,
}

impl Coach for ChineseCheckers {
    type Reason = Reason;
    type Overlay = Overlay;
    type Preview = Preview;

    const REVIEW_NODES: u64 = 200_000;
    const THEMES: &'static [Theme<Self>] = themes::THEMES;

    fn overlay(sight: &Sight<Self>) -> Overlay {
        let game = sight.imagine();
        Overlay { distance: game.seats().map(|seat| (game.home(seat).name(), game.distance(seat))).collect() }
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Preview {
        let mut game = sight.imagine();
        let before = game.distance(sight.seat);
        game.apply(action);
        Preview { distance: Change { before, after: game.distance(sight.seat) } }
    }

    fn sounder(sight: &Sight<Self>, action: Action, _likely: Action) -> Vec<Action> {
        let game = sight.imagine();
        let tactic = |action| Tactic::of(&game, sight.seat, action);
        above(tactic(action), sight.legal(), tactic)
    }

    fn explain(sight: &Sight<Self>, played: &Line<Action>, better: &Line<Action>) -> Fault<Self> {
        comparison::explain(&sight.imagine(), sight.seat, played, better)
    }
}
