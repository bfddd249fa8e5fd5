//! What the Barragoon bot knows.

mod themes;

use parlour_barragoon::{Action, Barragoon, Side};
use parlour_core::chance::seeded;
use parlour_search::{Line, Report};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::{Baseline, Coach, Knowledge, Level, Question, Settings, Sight, Thinker};

/// Plays the action that leaves it the most tiles, and then the most moves, against the other side's.
struct OnePly;

impl Thinker<Barragoon> for OnePly {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        _: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let position = sight.view.game().board();
        let mut actions = if question.only.is_empty() { sight.legal() } else { question.only.clone() };
        actions.shuffle(&mut seeded(question.seed));
        let worth = |&action: &Action| {
            let next = position.after(action);
            let own = |side: Side| (100 * next.tiles(side).len() + next.survey()[side as usize].moves) as i32;
            own(position.actor()) - own(!position.actor())
        };
        actions.into_iter().max_by_key(worth).map_or_else(Report::idle, Report::bare)
    }
}

impl Knowledge for Barragoon {
    const BASELINES: &'static [Baseline<Self>] = &[];

    fn thinker(_level: Level, _settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(OnePly)
    }
}

impl Coach for Barragoon {
    const THEMES: &'static [crate::Theme<Self>] = crate::barragoon::themes::THEMES;

    fn overlay(sight: &Sight<Self>) -> Value {
        let position = sight.view.game().board();
        let attacks = Side::BOTH.into_iter().flat_map(|side| {
            let captures = position.moves(side).filter(|step| position.tile(step.to).is_some());
            captures.map(move |step| json!({ "seat": side, "route": position.route(step) }))
        });
        json!({ "attacks": attacks.collect::<Vec<_>>() })
    }

    fn preview(_sight: &Sight<Self>, _action: Action) -> Value {
        json!({ "blocks": [], "opens": [] })
    }

    fn explain(sight: &Sight<Self>, _played: &Line<Action>, better: &Line<Action>) -> String {
        format!("{} was stronger", sight.view.game().board().action_text(better.actions[0]))
    }
}
