//! Help and reasons, from what one seat knows.

mod odds;
mod reasons;

use parlour_core::Card;
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::Line;
use serde_json::{Map, Value, json};

use super::belief::Belief;
use crate::{Coach, Sight};

impl Coach for KingsDuel {
    const THEMES: &'static [crate::Theme<Self>] = super::puzzles::THEMES;

    fn overlay(sight: &Sight<Self>) -> Value {
        let (belief, unseen) = (Belief::new(&sight.view, &sight.events), sight.view.unseen());
        let kinds = Card::ranks().chain([Card::JOKER]);
        let unseen: Map<_, _> = kinds.map(|card| (card.to_string(), json!(unseen.count(card)))).collect();
        let hands = sight.view.table().survivors().map(|colour| (colour, belief.known(colour)));
        let known: Map<_, _> = hands
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(colour, cards)| (colour.to_string(), json!(cards)))
            .collect();
        let duel = |action: Action| Some((action.to_string(), json!(odds::of(&belief, action)?)));
        let odds: Map<_, _> = sight.legal().into_iter().filter_map(duel).collect();
        json!({ "unseen": unseen, "known": known, "odds": odds })
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Value {
        odds::of(&Belief::new(&sight.view, &sight.events), action).map_or_else(|| json!({}), |odds| json!(odds))
    }

    fn explain(sight: &Sight<Self>, played: &Line<Action>, better: &Line<Action>) -> String {
        reasons::explain(&Belief::new(&sight.view, &sight.events), &sight.imagine(), played, better)
    }
}
