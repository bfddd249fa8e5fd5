//! Grading one action on what its seat knew.

use std::fmt::Debug;

use parlour_bots::{Engine, Level, Question, Settings, Sight};
use parlour_core::Say;
use parlour_search::{Limits, Line, Score};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Coach;

/// Enough for the table of a review's search, and quick to clear.
const HASH_MEGABYTES: usize = 2;
/// The points by which a search must prefer an action that looks unsound, for it to count as a sacrifice.
const SACRIFICE: i32 = 25;

/// How good an action was: by the winning chances that it gave away, or by its fault if that is graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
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
    /// The grade that a `loss` of chances earns by itself.
    pub fn of(loss: f32) -> Self {
        match loss {
            0.2.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            0.005.. => Self::Good,
            _ => Self::Best,
        }
    }

    /// Best, or merely good if the `better` line beats the `played` one by `margin` points or by how the game ends.
    pub(crate) fn by_scores<A>(played: &Line<A>, better: &Line<A>, margin: i32) -> Self {
        let is_worse = match (played.score, better.score) {
            (Score::Points(played), Score::Points(better)) => better - played >= margin,
            (played, better) => worth(played) < worth(better),
        };
        if is_worse { Self::Good } else { Self::Best }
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

/// Why an action is worse than another: a `kind` with the facts that make it true. Its message is whole sentences, which
/// leave the naming of the two actions to whoever shows them.
pub trait Reason: Clone + Debug + Say + Serialize {}

impl<R: Clone + Debug + Say + Serialize> Reason for R {}

/// What is wrong with an action, beside a better one.
#[derive(Clone, Debug)]
pub struct Fault<G: Coach> {
    /// The difference that counts most.
    pub reason: G::Reason,
    /// The grade that this earns even where the chances hardly change.
    pub grade: Grade,
    /// The actions that show it, if it takes more than one. The first is the played action or the better one.
    pub shown: Vec<G::Action>,
}

/// An action beside the best that a search found.
#[derive(Clone, Debug)]
pub struct Verdict<G: Coach> {
    /// Its grade.
    pub grade: Grade,
    /// The action, with what would follow.
    pub played: Line<G::Action>,
    /// The best line, whose chance is no lower.
    pub best: Line<G::Action>,
    /// What is wrong with an inaccuracy or worse.
    pub fault: Option<Fault<G>>,
}

/// A score as one number: a win is the better the sooner it comes, and a loss the later.
fn worth(score: Score) -> i32 {
    const DECIDED: i32 = 1 << 20;
    match score {
        Score::Points(points) => points,
        Score::WinIn(actions) => DECIDED - SACRIFICE * actions as i32,
        Score::LossIn(actions) => SACRIFICE * actions as i32 - DECIDED,
    }
}

/// One action under review, and the bot that weighs it.
struct Hearing<'a, G: Coach> {
    sight: &'a Sight<G>,
    action: G::Action,
    limits: &'a Limits,
    seed: u64,
    bot: Box<dyn Engine<G>>,
}

impl<G: Coach> Verdict<G> {
    /// Judges the legal `action` by a search within `limits`, and another half as long if that prefers a different one.
    /// The bot is new, so a limit in nodes gives the same verdict every time.
    pub fn of(sight: &Sight<G>, action: G::Action, limits: &Limits, seed: u64) -> Self {
        let bot = G::engine(Level::TOP, Settings::new(1, HASH_MEGABYTES));
        let mut hearing = Hearing { sight, action, limits, seed, bot };
        if sight.legal().len() == 1 {
            let [played, best] = hearing.compare(vec![action]);
            return Self { grade: Grade::Forced, played, best, fault: None };
        }
        let searched = hearing.compare(Vec::new());
        let likely = searched[1].actions[0];
        let sounder = Some(G::sounder(sight, action, likely)).filter(|actions| !actions.is_empty());
        let oversight =
            sounder.map(|actions| if actions.contains(&likely) { searched.clone() } else { hearing.compare(actions) });
        let oversight = oversight.filter(|[played, best]| worth(played.score) <= worth(best.score) + SACRIFICE);
        let is_oversight = oversight.is_some();
        let [played, mut best] = oversight.unwrap_or(searched);
        if best.actions[0] == action || played.chance > best.chance && !is_oversight {
            return Self { grade: Grade::Best, best: played.clone(), played, fault: None };
        }
        if is_oversight {
            best = G::follow_through(sight, best);
        }
        best.chance = best.chance.max(played.chance);
        let fault = G::explain(sight, &played, &best);
        let grade = Grade::of(best.chance - played.chance).max(fault.grade);
        Self { grade, played, best, fault: grade.is_error().then_some(fault) }
    }
}

impl<G: Coach> Hearing<'_, G> {
    /// The line of the action and that of the best of `rivals`, or of all actions if there are none. The two are then
    /// searched side by side, since values from searches of different depths do not compare.
    fn compare(&mut self, rivals: Vec<G::Action>) -> [Line<G::Action>; 2] {
        let (action, limits) = (self.action, self.limits);
        let mut lines = self.search(Question::new(limits.clone(), self.seed).with_only(rivals));
        // A seat that plays a joker out of turn may have no line to set beside it.
        let rival = lines.first().map_or(action, |line| line.actions[0]);
        if lines.is_empty() || rival != action {
            let half = limits.clone().with_nodes(limits.nodes.map(|nodes| nodes / 2));
            let half = half.with_time(limits.time.map(|time| time / 2));
            let both = if rival == action { vec![action] } else { vec![rival, action] };
            lines = self.search(Question::new(half, self.seed).with_lines(both.len()).with_only(both));
        }
        [action, rival].map(|first| {
            let found = lines.iter().find(|line| line.actions[0] == first);
            G::prove(self.sight, found.expect("a bot values each action that it is asked about").clone())
        })
    }

    #[allow(clippy::needless_pass_by_value, reason = "each question is made for one search")]
    fn search(&mut self, question: Question<G::Action>) -> Vec<Line<G::Action>> {
        self.bot.think(self.sight, &question, &mut |_| {}).lines
    }
}

/// Those of `actions` that `rank` puts highest, if that is above `played`.
pub(crate) fn above<A: Copy, R: Ord + Copy>(played: R, actions: Vec<A>, rank: impl Fn(A) -> R) -> Vec<A> {
    let ranked: Vec<(R, A)> = actions.into_iter().map(|action| (rank(action), action)).collect();
    let top = ranked.iter().map(|&(rank, _)| rank).max().filter(|&top| top > played);
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == top).map(|(_, action)| action).collect()
}
