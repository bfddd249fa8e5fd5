//! The bot of a level: it picks the search that suits the position.

use std::cmp::Reverse;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};
use parlour_search::{Limits, Line, Report, Score, multi};
use rand::RngExt;
use rustc_hash::FxHashMap;

use super::alphabeta::{BY_HAND, Code};
use super::evaluation::Evaluation;
use super::learned::{Learned, Networks};
use super::levels::Skill;
use super::perception::{CheckersHeuristics, Perception};
use super::position::Position;
use super::race;
use super::valuation::{ByHand, Valuation};
use crate::margins::Margins;
use crate::two_seats::{Root, Searcher};
use crate::{Engine, Level, Question, Settings, Sight};

/// With fewer plain moves than this, a short-sighted level looks at all its moves.
const FEW_MOVES: usize = 5;
/// Its blur then: enough that bots in a jam do not repeat their moves for ever.
const CAREFUL_BLUR: i32 = 20;

/// For this many rounds every level misjudges a little more, so that games open differently.
const OPENING_ROUNDS: u32 = 4;
const OPENING_BLUR: i32 = 24;

/// No move loses more rows than this.
const EVERY_ROW: i32 = -16;

type Progress<'a> = &'a mut dyn FnMut(&Report<Action>);

pub struct Bot {
    level: Level,
    settings: Settings,
    evaluation: &'static Evaluation,
    /// Its networks, and the margins to search with them.
    learning: Option<(Networks, Margins)>,
    /// The two-seat search, and the options that its table holds good for. It is made when first needed: a race and a
    /// game of more seats use no table, and a server makes a bot for every action.
    searcher: Option<(Options, Searcher)>,
}

/// One question, made ready for whichever search answers it.
struct Task<const SEATS: usize> {
    position: Position<SEATS>,
    perception: Perception,
    skill: Skill,
    /// The actions to choose among, likeliest first.
    actions: Vec<Action>,
    /// Those of them that it sees, except in a race.
    noticed: Vec<Action>,
    limits: Limits,
    lines: usize,
    /// Whether it is to choose freely, and not to value actions for somebody.
    is_playing: bool,
}

impl Bot {
    pub fn new(
        level: Level,
        settings: Settings,
        evaluation: &'static Evaluation,
        learning: Option<(Networks, Margins)>,
    ) -> Self {
        Self { level, settings, evaluation, learning, searcher: None }
    }

    /// The networks have never seen a long jump, or a fourth seat.
    fn learning_for(&self, options: &Options) -> Option<&(Networks, Margins)> {
        self.learning.as_ref().filter(|_| options.seats().len() <= 3 && options.get("jumps") != "long")
    }

    fn task<const SEATS: usize>(&self, sight: &Sight<ChineseCheckers>, question: &Question<Action>) -> Task<SEATS> {
        let (position, skill) = (Position::new(sight.imagine(), self.evaluation), Skill::of(self.level));
        let mut actions = question.shuffled_choices(sight);
        actions.sort_by_key(|&action| Reverse(position.promise(action)));
        let is_playing = question.is_for_play();
        let is_opening = is_playing && position.game.round() <= OPENING_ROUNDS;
        Task {
            position,
            perception: Perception::new(
                sight,
                skill.blur.max(if is_opening { OPENING_BLUR } else { 0 }),
                question.seed,
            ),
            skill,
            noticed: actions.clone(),
            actions,
            limits: self.level.limits(skill.budget(self.learning_for(&sight.options).is_some()), &question.limits),
            lines: question.lines,
            is_playing,
        }
        .narrowed()
    }

    fn duel(
        &mut self,
        options: &Options,
        question: &Question<Action>,
        task: &Task<2>,
        heuristics: &CheckersHeuristics<impl Valuation<2>>,
        progress: Progress<'_>,
    ) -> Report<Action> {
        self.searcher.take_if(|(known, _)| known != options);
        let nodes = task.skill.budget(self.learning_for(options).is_some());
        let new = || (options.clone(), Searcher::new(self.level, nodes, self.settings));
        let (_, searcher) = self.searcher.get_or_insert_with(new);
        let actions: Vec<Code> = task.ranked(heuristics.valuation).into_iter().map(Code::from).collect();
        let root = Root { node: &task.position, actions: &actions, earlier: &[] };
        let decode = |report: &Report<Code>| report.map(|codes| codes.iter().map(|&code| code.into()).collect());
        decode(&searcher.search(heuristics, &root, question, &task.limits, &mut |report| progress(&decode(report))))
    }
}

impl Engine<ChineseCheckers> for Bot {
    fn think(
        &mut self,
        sight: &Sight<ChineseCheckers>,
        question: &Question<Action>,
        progress: Progress<'_>,
    ) -> Report<Action> {
        if sight.legal().is_empty() {
            return Report::idle();
        }
        let options = &sight.options;
        match (options.seats().len(), self.learning_for(options).cloned()) {
            (2, Some((networks, margins))) => self.task(sight, question).answer(progress, |task, progress| {
                self.duel(options, question, task, &task.heuristics(Learned(&networks.two_seats), margins), progress)
            }),
            (2, None) => self.task(sight, question).answer(progress, |task, progress| {
                self.duel(options, question, task, &task.heuristics(ByHand, BY_HAND), progress)
            }),
            (3, Some((networks, margins))) => self.task::<3>(sight, question).answer(progress, |task, progress| {
                task.best_reply(&task.heuristics(Learned(&networks.three_seats), margins), progress)
            }),
            _ => self
                .task::<6>(sight, question)
                .answer(progress, |task, progress| task.best_reply(&task.heuristics(ByHand, BY_HAND), progress)),
        }
    }
}

impl<const SEATS: usize> Task<SEATS> {
    fn answer(
        &self,
        progress: Progress<'_>,
        search: impl FnOnce(&Self, Progress<'_>) -> Report<Action>,
    ) -> Report<Action> {
        let vacancies = self.position.game.vacancies(self.position.mover).len();
        let is_racing =
            race::has_begun(&self.position) && vacancies <= self.skill.plans_from && self.limits.depth.is_none();
        if let Some(report) = is_racing.then(|| self.race(&self.limits)).flatten() {
            progress(&report);
            return report;
        }
        let mut report = search(self, progress);
        if self.is_playing && matches!(report.lines[..], [Line { score: Score::LossIn(_), .. }]) {
            self.lose_gracefully(&mut report);
        }
        report
    }

    fn heuristics<V>(&self, valuation: V, margins: Margins) -> CheckersHeuristics<V> {
        CheckersHeuristics { perception: self.perception, valuation, margins }
    }

    /// The actions that it has noticed, those that `valuation` likes best first.
    fn ranked(&self, valuation: impl Valuation<SEATS>) -> Vec<Action> {
        let (mut orders, mut actions) = (FxHashMap::default(), self.noticed.clone());
        valuation.candidates(&self.position, EVERY_ROW, &mut |action, order| _ = orders.insert(action, order));
        actions.sort_by_cached_key(|action| Reverse(orders.get(action)));
        actions
    }

    fn best_reply(
        &self,
        heuristics: &CheckersHeuristics<impl Valuation<SEATS>>,
        progress: Progress<'_>,
    ) -> Report<Action> {
        let actions = &self.ranked(heuristics.valuation);
        multi::search(
            heuristics,
            &multi::Request { node: &self.position, actions, limits: &self.limits, lines: self.lines },
            progress,
        )
    }

    fn race(&self, limits: &Limits) -> Option<Report<Action>> {
        race::run(&self.perception, &self.position, &self.actions, self.lines, limits)
    }

    /// A search that sees only losses would drag the game out; going home is better manners and no worse a chance.
    fn lose_gracefully(&self, report: &mut Report<Action>) {
        if let Some(mut homewards) = self.race(&Limits::nodes(1)) {
            report.lines[0].actions = homewards.lines.swap_remove(0).actions;
        }
    }

    /// A short-sighted level notices only moves that finish, and moves forwards that it follows to their end. With few
    /// of those it takes a careful look instead, or it would push on into a jam, and its last pieces would wander.
    fn narrowed(mut self) -> Self {
        let Some(follows) = self.skill.follows.filter(|_| self.is_playing) else { return self };
        let (position, spots) = (&self.position, self.position.spots(self.position.mover));
        self.noticed.retain(|&action| {
            let Action::Move { from, to } = action else { return true };
            let is_forward = spots[to.index()].row > spots[from.index()].row && !position.is_in_a_side_corner(to);
            let mut eye = seeded(position.layout_after(position.mover, from, to) ^ self.perception.seed);
            let is_seen = |route: Vec<_>| (2..route.len()).all(|_| eye.random::<f32>() < follows);
            position.finishes(from, to) || is_forward && position.game.route(from, to).is_some_and(is_seen)
        });
        if self.noticed.len() < FEW_MOVES || position.game.rounds_left() == 0 {
            self.noticed.clone_from(&self.actions);
            (self.perception.blur, self.skill.plans_from) = (CAREFUL_BLUR, ChineseCheckers::PIECES);
        }
        self
    }
}
