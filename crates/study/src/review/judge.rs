//! Judging one action.

use std::time::Duration;

use parlour_catalog::{Bot, BotName, Entry, Error, Limits, Line, Play, Question, Score, Settings, Sight};
use serde::Serialize;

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
    steps.into_iter().enumerate().map_while(move |(index, step)| {
        let sight = replayed.sight(step.seat);
        replayed.redo(&step.action, &step.cards).ok()?;
        Some(Case { index, round: step.round, action: step.action, sight })
    })
}

/// How good an action was, by the winning chances that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// There was no other.
    Forced,
    /// The search found none better.
    Best,
    /// It cost under 5 points in 100.
    Good,
    /// It cost 5 or more.
    Inaccuracy,
    /// It cost 10 or more.
    Mistake,
    /// It cost 20 or more.
    Blunder,
}

impl Grade {
    fn of(loss: f32) -> Self {
        match loss {
            0.2.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            0.001.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The verdict on one action. Chances are the seat's expected share of the game, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Judgement {
    /// The action's place among the game's actions, from 0.
    pub index: usize,
    /// The round in which it was played.
    pub round: u32,
    /// Who played it.
    pub seat: &'static str,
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

/// What should have been played, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Better {
    /// The better action, then what the search expects to follow.
    pub line: Vec<String>,
    /// What is wrong with the action that was played, as a sentence.
    pub reason: String,
}

impl Judgement {
    /// The chances that the action gave away.
    pub fn loss(&self) -> f32 {
        self.before - self.after
    }
}

/// A full-strength bot that judges actions.
pub struct Reviewer(Bot);

impl Reviewer {
    /// The time for an action's first search that reviews 100 actions in under 20 seconds, even on one core.
    pub const USUAL_TIME: Duration = Duration::from_millis(120);
    /// How much of a better line is shown: further on, the search has hardly looked.
    const SHOWN: usize = 6;

    /// A reviewer of games of `game`.
    pub fn new(game: &Entry) -> Result<Self, Error> {
        Bot::new(game, &BotName::default(), Settings::default()).map(Self)
    }

    /// Searches for the best action within `limits`. If another was played, a search half as long then weighs the two
    /// side by side, since values from searches of different depths do not compare.
    pub fn judge(&mut self, case: &Case, limits: &Limits) -> Result<Judgement, Error> {
        let is_forced = case.sight.legal().len() == 1;
        let only = if is_forced { vec![case.action.clone()] } else { Vec::new() };
        let mut lines = self.search(case, limits.clone(), only)?;
        if lines.first().is_none_or(|best| best.actions[0] != case.action) {
            let rivals = lines.iter().map(|best| best.actions[0].clone()).chain([case.action.clone()]).collect();
            let (nodes, time) = (limits.nodes.map(|nodes| nodes / 2), limits.time.map(|time| time / 2));
            lines = self.search(case, limits.clone().with_nodes(nodes).with_time(time), rivals)?;
        }
        // A seat that plays a joker out of turn may have no line to set beside it.
        let unknown = Line::new(vec![case.action.clone()], Score::Points(0), 0.5);
        let played = lines.iter().find(|line| line.actions[0] == case.action).unwrap_or(&unknown);
        let best = lines.iter().find(|line| line.chance > played.chance).unwrap_or(played);
        let grade = if is_forced { Grade::Forced } else { Grade::of(best.chance - played.chance) };
        let better = grade.is_error().then(|| {
            let line = best.actions.iter().take(Self::SHOWN).cloned().collect();
            case.sight.explain(played, best).map(|reason| Better { line, reason })
        });
        Ok(Judgement {
            index: case.index,
            round: case.round,
            seat: case.sight.options().seats()[case.sight.seat().index()],
            action: case.action.clone(),
            grade,
            before: best.chance,
            after: played.chance,
            better: better.transpose()?,
        })
    }

    fn search(&mut self, case: &Case, limits: Limits, only: Vec<String>) -> Result<Vec<Line<String>>, Error> {
        let question = Question::new(limits, case.index as u64).with_lines(only.len().max(1)).with_only(only);
        Ok(self.0.think(&case.sight, &question, &mut |_| {})?.lines)
    }
}
