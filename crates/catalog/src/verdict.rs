//! The grade of one action of any game, with its actions in notation.

use parlour_bots::Sight;
use parlour_coach::{Coach, Fault, Grade};
use parlour_core::chance::seeded;
use parlour_core::{Say, Sentence};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::step::json;

/// An action beside the best that a search found. Chances are the seat's expected share of the game, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Its grade.
    pub grade: Grade,
    /// The seat's chances with the best action.
    pub before: f32,
    /// Its chances with this one; never more than `before`.
    pub after: f32,
    /// For an inaccuracy or worse, what to play instead.
    pub better: Option<Better>,
}

/// What should have been played, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Better {
    /// The better action, then what the search expects to follow.
    pub line: Vec<String>,
    /// How many of the line's first actions are the advice itself: two where the seat has to follow the first up.
    pub turn: usize,
    /// What is wrong with the action that was played, in whole sentences.
    pub reason: Sentence,
    /// The same as a `kind` and the facts that make it true.
    #[ts(type = "{ kind: string }")]
    pub facts: Value,
    /// The actions that show it, where that takes more than one. The first is the played action or the better one.
    pub shown: Vec<String>,
}

impl Better {
    /// How much of a better line is given: further on, the search has hardly looked.
    pub const LONGEST: usize = 6;

    /// The kind of its reason.
    pub fn kind(&self) -> &str {
        self.facts["kind"].as_str().unwrap_or_default()
    }
}

impl Verdict {
    pub(crate) fn spelled<G: Coach>(sight: &Sight<G>, verdict: parlour_coach::Verdict<G>) -> Self {
        let parlour_coach::Verdict { grade, played, best, fault } = verdict;
        let better = fault.map(|Fault { reason, shown, .. }| Better {
            line: sight.imagine().line_text(&best.actions[..best.actions.len().min(Better::LONGEST)]),
            turn: 1 + usize::from(best.actions.len() > 1 && acts_again(sight, best.actions[0])),
            reason: reason.message().into(),
            facts: json(&reason),
            shown: sight.imagine().line_text(&shown),
        });
        Self { grade, before: best.chance, after: played.chance, better }
    }
}

fn acts_again<G: Coach>(sight: &Sight<G>, action: G::Action) -> bool {
    let mut state = sight.imagine();
    state.play_unseen(action, &mut seeded(0));
    state.to_act() == Some(sight.seat)
}
