//! The bot of a level.

use std::sync::Arc;

use parlour_core::Game;
use parlour_core::chance::{Seeded, seeded};
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::ismcts::{self, Candidate, Request};
use parlour_search::{Report, Score};
use rand::RngExt;

use super::beginner::Learner;
use super::belief::Belief;
use super::instinct;
use super::levels::Skill;
use super::model::{Imagination, TRUST};
use super::policy::{Opinion, Policy};
use super::stages::Stages;
use super::weights::Weights;
use crate::{Engine, Level, Question, Settings, Sight};

/// The top level's own budget.
const NODES: u64 = 400_000;
/// The most actions that it weighs.
const BREADTH: usize = 40;
/// The nodes that put a value on an action that needed no search.
const GLANCE: u64 = 200;
/// The most turns that a depth limit plays out.
const DEEPEST: u32 = 8;
/// The policy's dislike of an action counts up to this score, so that the search can overrule any habit.
const CONVICTION: f32 = 8.0;
/// The won games that an action must gain, over all the worlds, to outweigh a point of that dislike. Luck is far larger
/// than what tells two actions apart, so a short search that trusted itself would play worse than the policy.
const CAUTION: f32 = 0.7;
/// Duel cards within about this much winning chance of each other are mixed, so that nobody can read the bot.
const MIXING: f32 = 0.003;
/// The factor on the log odds of a chance that is reported at a table of two, where the network counts on flawless play.
const CALIBRATION: f32 = 0.7;

pub struct Bot {
    pub weights: Arc<Weights>,
    /// The weights by which it pictures the other seats.
    pub rivals: Arc<Weights>,
    pub level: Level,
    pub settings: Settings,
}

/// Noise whose addition to log-odds makes the largest a draw by those odds.
fn gumbel(rng: &mut Seeded) -> f32 {
    -(-rng.random_range(1e-6..1.0_f32 - 1e-6).ln()).ln()
}

fn unbiased(actions: impl IntoIterator<Item = Action>) -> Vec<Candidate<Action>> {
    actions.into_iter().map(|action| Candidate { action, bias: 0.0, head_start: 0.0 }).collect()
}

impl Engine<KingsDuel> for Bot {
    fn think(
        &mut self,
        sight: &Sight<KingsDuel>,
        question: &Question<Action>,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (skill, legal, mut rng) = (Skill::of(self.level), sight.legal(), seeded(question.seed));
        if legal.is_empty() {
            return Report::idle();
        }
        let mut belief = Belief::by(&self.rivals, &sight.view, if skill.is_attentive { &sight.events } else { &[] });
        let is_top = self.level == Level::TOP;
        let mut limits = self.level.finite_limits(if is_top { NODES } else { GLANCE }, &question.limits);
        let game = belief.imagine(&mut rng);
        let candidates = if !question.only.is_empty() {
            unbiased(question.only.iter().copied())
        } else if game.to_act() != Some(sight.seat) {
            unbiased(skill.is_attentive.then(|| instinct::interjection(&mut belief, &mut rng)).flatten())
        } else if is_top {
            let affordable = limits.nodes.map_or(BREADTH, |nodes| (nodes.isqrt() as usize / 2).clamp(4, BREADTH));
            shortlist(
                &belief,
                &game,
                by_policy(&self.weights, &belief, &game, question, &mut rng),
                affordable,
                question.lines,
            )
        } else {
            shortlist(&belief, &game, by_habit(&self.weights, &game, skill, &mut rng), 1, question.lines)
        };
        if candidates.len() == 1 && question.only.is_empty() {
            limits = limits.capped(GLANCE);
        }
        let Settings { threads, hash_megabytes: megabytes } = self.settings;
        let threads = if limits.nodes.is_some_and(|nodes| nodes <= 10 * GLANCE) { 1 } else { threads };
        let request = Request {
            candidates: &candidates,
            lines: question.lines,
            limits: &limits,
            seed: question.seed,
            threads,
            megabytes,
        };
        // With more seats in, a second turn leaves a short search too few deals.
        let looks_further = is_top && game.table().survivors().count() == 2;
        let turns = limits.depth.map_or(if looks_further { 2 } else { 1 }, |depth| depth.clamp(1, DEEPEST));
        let model = Imagination::new([&self.weights, &self.rivals], belief.clone(), turns, question.is_for_play());
        let seats = game.table().rules().colours().len();
        let found = ismcts::search(&model, &request, &mut |report| progress(&calibrated(report.clone(), seats)));
        let mut report = calibrated(found, seats);
        for line in report.lines.iter_mut().filter(|line| instinct::surely_wins(&belief, &game, line.actions[0])) {
            let answered = matches!(line.actions[0], Action::Attack { .. });
            (line.score, line.chance) = (Score::WinIn(1 + u32::from(answered)), 1.0);
        }
        report
    }
}

/// `report`, with chances as they come true between middling players at a table of so many `seats`.
fn calibrated(mut report: Report<Action>, seats: usize) -> Report<Action> {
    for line in report.lines.iter_mut().filter(|_| seats == 2) {
        let [wins, loses] = [line.chance, 1.0 - line.chance].map(|chance| chance.powf(CALIBRATION));
        line.chance = wins / (wins + loses);
        line.score = Score::Points((line.chance * 1000.0).round() as i32);
    }
    report
}

/// Every legal action, the likeliest first.
fn by_policy(
    weights: &Weights,
    belief: &Belief<'_>,
    game: &KingsDuel,
    question: &Question<Action>,
    rng: &mut Seeded,
) -> Vec<Candidate<Action>> {
    let mut ranked = Vec::new();
    Policy::new(weights).weigh(game, &mut |action, opinion| {
        let is_duel = matches!(action, Action::Attack { .. } | Action::Defend(_));
        let mixing = if is_duel { MIXING * gumbel(rng) } else { 0.0 };
        // Several lines are for study, and are ranked by their values alone.
        let (dislike, mixing) = if question.lines > 1 { (0.0, 0.0) } else { (opinion.max(-CONVICTION), mixing) };
        let candidate = Candidate { action, bias: TRUST * dislike + mixing, head_start: CAUTION * dislike };
        ranked.push((if instinct::is_plain_to_see(game, belief.own, action) { f32::MAX } else { opinion }, candidate));
    });
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

/// Every legal action: first one that is drawn by the odds of a level of this `skill`, and then the likeliest.
fn by_habit(weights: &Weights, game: &KingsDuel, skill: Skill, rng: &mut Seeded) -> Vec<Candidate<Action>> {
    let learner = Learner { opinion: Opinion::of(weights, game), insight: skill.insight };
    let (mut stages, mut ranked) = (Stages::default(), Vec::new());
    let drawn = stages.decide(game, &learner, rng);
    stages.weigh(game, &learner, &mut |action, opinion| {
        ranked.push((if action == drawn { 1.0 } else { opinion }, action));
    });
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    unbiased(ranked.into_iter().map(|(_, action)| action))
}

/// The first `breadth` of `candidates`, or only one where the way to win is plain; but at least `lines`.
fn shortlist(
    belief: &Belief<'_>,
    game: &KingsDuel,
    mut candidates: Vec<Candidate<Action>>,
    breadth: usize,
    lines: usize,
) -> Vec<Candidate<Action>> {
    let win = candidates.iter().position(|candidate| instinct::surely_wins(belief, game, candidate.action));
    let alone = game.table().survivors().count() == 1;
    if alone {
        candidates = unbiased(candidates.iter().map(|candidate| candidate.action));
        candidates.sort_by_key(|candidate| instinct::way_to_go(game.table(), belief.own, candidate.action));
    } else if let Some(win) = win {
        candidates[..=win].rotate_right(1);
    }
    candidates.truncate(if alone || win.is_some() { 1 } else { breadth }.max(lines));
    candidates
}
