//! Judging one action.

use parlour_catalog::{Better, Error, Grade, Limits, Play, Sight, Step, Verdict};
use parlour_core::{Language, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Ground, Refusal};

/// One action to judge, with all that its seat knew when it chose it.
#[derive(Clone)]
pub struct Case {
    /// Its place among the game's actions, from 0.
    pub index: usize,
    round: u32,
    action: String,
    sight: Sight,
}

/// The actions of `play` in order, each made only when it is asked for.
pub fn cases(play: &Play) -> impl Iterator<Item = Case> + Send + use<> {
    let (steps, mut replayed) = (play.steps().to_vec(), play.clone());
    replayed.truncate(0);
    steps.into_iter().map_while(move |step| {
        let case = Case::next(&replayed, &step);
        replayed.redo(&step.action, &step.cards).ok().map(|()| case)
    })
}

/// What a review of `play` searches in each position. It counts nodes, so every machine gives the same review. A long
/// game gets fewer, down to a quarter.
pub fn usual_limits(play: &Play) -> Result<Limits, Error> {
    const USUAL_LENGTH: u64 = 250;
    let length = (play.steps().len() as u64).clamp(USUAL_LENGTH, 4 * USUAL_LENGTH);
    Ok(Limits::nodes(play.game().review_nodes()? * USUAL_LENGTH / length))
}

/// The verdict on one action. Chances are the seat's expected share of the game, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Judgement {
    /// The action's place among the game's actions, from 0.
    pub index: usize,
    /// The round in which it was played.
    pub round: u32,
    /// Who played it.
    pub seat: String,
    /// The action.
    pub action: String,
    /// Its grade.
    pub grade: Grade,
    /// The seat's chances had it played the best action.
    pub before: f32,
    /// Its chances with the action that it played; never more than `before`.
    pub after: f32,
    /// For an inaccuracy or worse, what to play instead.
    pub better: Option<Better>,
}

impl Judgement {
    /// The chances that the action gave away.
    pub fn loss(&self) -> f32 {
        self.before - self.after
    }

    /// This judgement, with any reason put into `language`.
    #[must_use]
    pub fn told_in(mut self, language: &Language) -> Self {
        self.better.iter_mut().for_each(|better| better.reason.reword(language));
        self
    }
}

impl Case {
    fn next(play: &Play, step: &Step) -> Self {
        Self { index: play.steps().len(), round: step.round, action: step.action.clone(), sight: play.sight(step.seat) }
    }

    /// The last action of `play`.
    pub fn last(play: &Play) -> Result<Self, Refusal> {
        let step = play.steps().last().ok_or(Ground::Illegal.because(message!("study-nothing-to-judge")))?;
        let mut before = play.clone();
        before.truncate(play.steps().len() - 1);
        Ok(Self::next(&before, step))
    }

    /// Judges it by a search within `limits`, which owes nothing to any other case.
    pub fn judge(&self, limits: &Limits) -> Result<Judgement, Error> {
        let Self { index, round, action, sight } = self.clone();
        let Verdict { grade, before, after, better } = sight.judge(&action, limits, index as u64)?;
        let seat = sight.options().seats()[sight.seat().index()].to_owned();
        Ok(Judgement { index, round, seat, action, grade, before, after, better })
    }
}
