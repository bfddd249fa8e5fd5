//! Help and reasons, from what one seat knows.

mod cards;
mod forecast;
mod odds;
mod puzzles;
mod reason;
mod spaces;
mod tactics;

use std::collections::BTreeMap;

use parlour_bots::Sight;
use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::hands::JACK;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Action, KingsDuel, Seen};
use parlour_search::Line;
use serde::Serialize;
use ts_rs::TS;

pub use self::odds::Odds;
pub use self::reason::{Percent, Prize, Reason};
use self::tactics::Tactic;
use crate::verdict::above;
use crate::{Coach, Draws, Fault, Grade};

/// What counting cards tells the seat.
#[derive(Debug, Serialize, TS)]
pub struct Overlay {
    /// How many cards of each rank it has not seen.
    unseen: BTreeMap<String, usize>,
    /// The cards that it knows other seats to hold.
    known: BTreeMap<&'static str, Cards>,
    /// The odds of each of its attacks and defences.
    odds: BTreeMap<String, Odds>,
}

/// The odds of an attack or a defence, and nothing for another action.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Preview {
    /// Of a duel.
    Duel(Odds),
    /// Of any other action.
    Other {},
}

impl Coach for KingsDuel {
    type Reason = Reason;
    type Overlay = Overlay;
    type Preview = Preview;
    const THEMES: &'static [crate::Theme<Self>] = puzzles::THEMES;

    fn overlay(sight: &Sight<Self>) -> Overlay {
        let (belief, unseen) = (Belief::new(&sight.view, &sight.events), sight.view.unseen());
        let kinds = Card::ranks().chain([Card::JOKER]);
        let unseen = kinds.map(|card| (card.to_string(), unseen.count(card))).collect();
        let hands = sight.view.table().survivors().map(|colour| (colour, belief.known(colour)));
        let known =
            hands.filter(|(_, cards)| !cards.is_empty()).map(|(colour, cards)| (colour.name(), cards)).collect();
        let duel = |action: Action| Some((action.to_string(), odds::of(&belief, action)?));
        let odds = sight.legal().into_iter().filter_map(duel).collect();
        Overlay { unseen, known, odds }
    }

    fn preview(sight: &Sight<Self>, action: Action) -> Preview {
        odds::of(&Belief::new(&sight.view, &sight.events), action).map_or(Preview::Other {}, Preview::Duel)
    }

    fn sounder(sight: &Sight<Self>, action: Action, _likely: Action) -> Vec<Action> {
        let (belief, game) = (Belief::new(&sight.view, &sight.events), sight.imagine());
        let tactic = |action| Tactic::of(&belief, &game, action);
        let mut sounder = above(tactic(action), sight.legal(), tactic);
        if sounder.iter().any(|&other| tactic(other) == Tactic::Wins && tactics::leaves_open(action, other)) {
            sounder.clear();
        }
        sounder
    }

    fn explain(sight: &Sight<Self>, played: &Line<Action>, better: &Line<Action>) -> Fault<Self> {
        let (belief, game) = (Belief::new(&sight.view, &sight.events), sight.imagine());
        let (worse, best) = (played.actions[0], better.actions[0]);
        if let Some(reason) = tactics::explain(&belief, &game, worse, best) {
            return Fault { reason, grade: Grade::Mistake, shown: Vec::new() };
        }
        let reason = cards::explain(&belief, worse, best).or_else(|| spaces::explain(&belief, worse, best));
        let grade = reason.as_ref().map_or(Grade::Good, |_| grade(played.chance, better.chance));
        let [played, better] = [played, better].map(|line| Percent::of(line.chance.into()));
        let grade = if reason.is_none() && played == better { Grade::Best } else { grade };
        Fault { reason: reason.unwrap_or(Reason::Outlook { played, better }), grade, shown: Vec::new() }
    }

    fn draws(sight: &Sight<Self>) -> Draws {
        let own = sight.view.viewer();
        let drawn = sight.events.iter().filter_map(|event| match *event {
            Seen::Draw { seat, card } if Some(seat) == own => card,
            _ => None,
        });
        Draws { cards: drawn.clone().count(), high: drawn.filter(|&card| card >= JACK).count() }
    }
}

/// Where the game is all but decided, chances hardly move, but the odds of the unlikely result still do.
fn grade(played: f32, better: f32) -> Grade {
    let odds = |chance: f32| (chance + 0.01) / (1.01 - chance);
    match odds(better) / odds(played) {
        2.0.. => Grade::Inaccuracy,
        1.05.. => Grade::Good,
        _ => Grade::Best,
    }
}
