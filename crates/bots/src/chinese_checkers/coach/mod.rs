//! Help at the table, and the reasons that a move was bad.

mod comparison;
mod facts;
pub(super) mod reason;
mod themes;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_search::Line;
use serde_json::{Map, Value, json};

use self::facts::Tactic;
use crate::verdict::above;
use crate::{Coach, Fault, Sight, Theme};

impl Coach for ChineseCheckers {
    type Reason = reason::Reason;

    const REVIEW_NODES: u64 = 200_000;
    const THEMES: &'static [Theme<Self>] = themes::THEMES;

    fn overlay(sight: &Sight<Self>) -> Value {
        let game = sight.imagine();
        let distance = |seat| (game.home(seat).name().to_owned(), game.distance(seat).into());
        json!({ "distance": game.seats().map(distance).collect::<Map<_, _>>() })
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Value {
        let mut game = sight.imagine();
        let before = game.distance(sight.seat);
        game.apply(action);
        json!({ "distance": { "before": before, "after": game.distance(sight.seat) } })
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
