//! Help at the table, and the reasons that a move was bad.

mod facts;
mod reasons;
mod themes;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_search::Line;
use serde_json::{Map, Value, json};

use crate::{Coach, Sight, Theme};

impl Coach for ChineseCheckers {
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

    fn explain(sight: &Sight<Self>, played: &Line<Action>, better: &Line<Action>) -> String {
        reasons::explain(&sight.imagine(), sight.seat, played, better)
    }
}
