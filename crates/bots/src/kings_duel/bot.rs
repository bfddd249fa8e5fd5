//! The bot of a level.

use parlour_core::Game;
use parlour_core::chance::{Seeded, seeded};
use parlour_kings_duel::{Action, KingsDuel};
use parlour_search::ismcts::{self, Candidate, Request};
use parlour_search::{Limits, Report, Score};
use rand::RngExt;

use super::belief::Belief;
use super::instinct;
use super::levels::Skill;
use super::model::{Imagination, TRUST};
use super::policy::{Policy, TUNED};
use crate::{Level, Question, Settings, Sight, Thinker};

/// The nodes that put a value on an action that needed no search.
const GLANCE: u64 = 200;
/// The most turns that a depth limit plays out.
const DEEPEST: u32 = 8;
/// The policy's dislike of an action counts up to this score, so that the search can overrule any habit.
const CONVICTION: f32 = 8.0;
/// The won games that an action must gain, over all the worlds, to outweigh a point of that dislike. Luck is far larger
/// than what tells two actions apart, so a short search that trusted itself would play worse than the policy.
const CAUTION: f32 = 1.0;
/// Duel cards within about this much winning chance of each other are mixed, so that nobody can read the bot.
const MIXING: f32 = 0.005;

pub(super) struct Bot {
    pub(super) level: Level,
    pub(super) settings: Settings,
}

/// Noise whose addition to log-odds makes the largest a draw by those odds.
fn gumbel(rng: &mut Seeded) -> f32 {
    -(-rng.random_range(1e-6..1.0_f32 - 1e-6).ln()).ln()
}

fn unbiased(actions: impl IntoIterator<Item = Action>) -> Vec<Candidate<Action>> {
    actions.into_iter().map(|action| Candidate { action, bias: 0.0, head_start: 0.0 }).collect()
}

impl Thinker<KingsDuel> for Bot {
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
        let mut belief = Belief::new(&sight.view, if skill.is_attentive { &sight.events } else { &[] });
        let (game, mut limits) = (belief.imagine(&mut rng), self.level.finite_limits(skill.nodes, &question.limits));
        let candidates = if !question.only.is_empty() {
            unbiased(question.only.iter().copied())
        } else if game.to_act() == Some(sight.seat) {
            shortlist(&belief, &game, skill, &limits, question.lines, &mut rng)
        } else {
            unbiased(skill.is_attentive.then(|| instinct::interjection(&mut belief, &mut rng)).flatten())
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
        // With more seats in, a second turn leaves a short search too few deals to overrule the policy's hoarding.
        let looks_further = self.level == Level::TOP && game.table().survivors().count() == 2;
        let turns = limits.depth.map_or(if looks_further { 2 } else { 1 }, |depth| depth.clamp(1, DEEPEST));
        let mut report = ismcts::search(&Imagination::new(belief.clone(), turns), &request, progress);
        for line in report.lines.iter_mut().filter(|line| instinct::surely_wins(&belief, &game, line.actions[0])) {
            let answered = matches!(line.actions[0], Action::Attack { .. });
            (line.score, line.chance) = (Score::WinIn(1 + u32::from(answered)), 1.0);
        }
        report
    }
}

/// The actions that the seat waited for will weigh, likeliest first.
fn shortlist(
    belief: &Belief<'_>,
    game: &KingsDuel,
    skill: Skill,
    limits: &Limits,
    lines: usize,
    rng: &mut Seeded,
) -> Vec<Candidate<Action>> {
    let (table, mut noticed) = (game.table(), Vec::new());
    Policy::new(&TUNED).weigh(game, &mut |action, opinion| {
        let is_duel = matches!(action, Action::Attack { .. } | Action::Defend(_));
        let mixing = if is_duel { MIXING * gumbel(rng) } else { 0.0 };
        // Several lines are for study, and are ranked by their values alone.
        let (dislike, mixing) = if lines > 1 { (0.0, 0.0) } else { (opinion.max(-CONVICTION), mixing) };
        let (bias, head_start) = (TRUST * dislike + mixing, if skill.is_attentive { CAUTION * dislike } else { 0.0 });
        let plain = instinct::is_plain_to_see(game, belief.own, action);
        noticed.push((
            if plain { f32::MAX } else { opinion + skill.distraction * gumbel(rng) },
            Candidate { action, bias, head_start },
        ));
    });
    noticed.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let mut candidates: Vec<_> = noticed.into_iter().map(|(_, candidate)| candidate).collect();
    let win = candidates.iter().position(|candidate| instinct::surely_wins(belief, game, candidate.action));
    let alone = table.survivors().count() == 1;
    if alone {
        candidates.sort_by_key(|candidate| instinct::way_to_go(table, belief.own, candidate.action));
        for candidate in &mut candidates {
            (candidate.bias, candidate.head_start) = (0.0, 0.0);
        }
    } else if let Some(win) = win {
        candidates[..=win].rotate_right(1);
    }
    let affordable = limits.nodes.map_or(usize::MAX, |nodes| (nodes.isqrt() as usize / 2).max(4));
    candidates.truncate(if alone || win.is_some() { 1 } else { skill.breadth.min(affordable) }.max(lines));
    candidates
}
