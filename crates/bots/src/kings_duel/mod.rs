//! What the Kings' Duel bot knows.

mod encoding;

use parlour_core::Game;
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::{Line, Report};
use serde_json::{Map, Value, json};

use crate::{Baseline, Coach, Knowledge, Level, Question, Random, Settings, Sight, Thinker};

/// Duels with its highest card, turns in every pair, and otherwise plays at random.
struct Eager;

impl Thinker<KingsDuel> for Eager {
    fn think(
        &mut self,
        sight: &Sight<KingsDuel>,
        question: &Question<Action>,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let rank = |action: &Action| match *action {
            Action::Attack { card, .. } | Action::Defend(card) => 2 + card.index(),
            Action::Pair { .. } => 1,
            _ => 0,
        };
        let mut only = if question.only.is_empty() { sight.legal() } else { question.only.clone() };
        let best = only.iter().map(rank).max();
        only.retain(|action| Some(rank(action)) == best);
        Random.think(sight, &Question { only, ..question.clone() }, progress)
    }
}

impl Knowledge for KingsDuel {
    const BASELINES: &'static [Baseline<Self>] = &[];

    fn thinker(_level: Level, _settings: Settings) -> Box<dyn Thinker<Self>> {
        Box::new(Eager)
    }
}

impl Coach for KingsDuel {
    fn overlay(sight: &Sight<Self>) -> Value {
        let unseen = sight.view.unseen();
        let unseen: Map<_, _> = unseen.kinds(1).map(|card| (card.to_string(), json!(unseen.count(card)))).collect();
        json!({ "unseen": unseen, "known": {}, "odds": {} })
    }

    fn preview(_sight: &Sight<Self>, _action: Action) -> Value {
        json!({})
    }

    fn explain(sight: &Sight<Self>, _played: &Line<Action>, better: &Line<Action>) -> String {
        format!("{} keeps better chances.", sight.imagine().action_text(better.actions[0]))
    }
}
