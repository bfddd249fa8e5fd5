//! The bot of a level: it picks the search that suits the position.

use std::cmp::Reverse;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};
use parlour_search::{Limits, Line, Report, Score, multi};
use rand::RngExt;

use super::duel::{ByHand, Code, Node, Valuation};
use super::evaluation::Evaluation;
use super::judge::Judge;
use super::learned::{Learned, Network};
use super::levels::Skill;
use super::position::Position;
use super::race;
use crate::two_seats::{Root, Searcher};
use crate::{Level, Question, Settings, Sight, Thinker};

/// With fewer plain moves than this, a short-sighted level looks at all its moves.
const FEW_MOVES: usize = 5;
/// Its blur then: enough that bots in a jam do not repeat their moves for ever.
const CAREFUL_BLUR: i32 = 20;

/// For this many rounds every level misjudges a little more, so that games open differently.
const OPENING_ROUNDS: u32 = 4;
const OPENING_BLUR: i32 = 14;

type Progress<'a> = &'a mut dyn FnMut(&Report<Action>);

pub(super) struct Bot {
    level: Level,
    settings: Settings,
    evaluation: &'static Evaluation,
    network: Option<&'static Network>,
    /// The two-seat search, and the options that its table holds good for. It is made when first needed: a race and a
    /// game of more seats use no table, and a server makes a bot for every action.
    searcher: Option<(Options, Searcher)>,
}

/// One question, made ready for whichever search answers it.
struct Task<const SEATS: usize> {
    position: Position<SEATS>,
    judge: Judge,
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
    pub(super) fn new(
        level: Level,
        settings: Settings,
        evaluation: &'static Evaluation,
        network: Option<&'static Network>,
    ) -> Self {
        Self { level, settings, evaluation, network, searcher: None }
    }

    fn task<const SEATS: usize>(&self, sight: &Sight<ChineseCheckers>, question: &Question<Action>) -> Task<SEATS> {
        let (position, skill) = (Position::new(sight.imagine(), self.evaluation), Skill::of(self.level));
        let mut actions = question.shuffled_choices(sight);
        actions.sort_by_key(|&action| Reverse(position.promise(action)));
        let is_playing = question.is_for_play();
        let is_opening = is_playing && position.game.round() <= OPENING_ROUNDS;
        Task {
            position,
            judge: Judge::new(sight, skill.blur.max(if is_opening { OPENING_BLUR } else { 0 }), question.seed),
            skill,
            noticed: actions.clone(),
            actions,
            limits: self.level.limits(skill.nodes, &question.limits),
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
        valuation: impl Valuation,
        progress: Progress<'_>,
    ) -> Report<Action> {
        self.searcher.take_if(|(known, _)| known != options);
        let new = || (options.clone(), Searcher::new(self.level, task.skill.nodes, self.settings));
        let (_, searcher) = self.searcher.get_or_insert_with(new);
        let actions: Vec<Code> = task.noticed.iter().copied().map(Code::from).collect();
        let node = Node { position: task.position.clone(), valuation };
        let root = Root { node: &node, actions: &actions, earlier: &[] };
        let decode = |report: &Report<Code>| report.map(|codes| codes.iter().map(|&code| code.into()).collect());
        decode(&searcher.search(&task.judge, &root, question, &task.limits, &mut |report| progress(&decode(report))))
    }
}

impl Thinker<ChineseCheckers> for Bot {
    fn think(
        &mut self,
        sight: &Sight<ChineseCheckers>,
        question: &Question<Action>,
        progress: Progress<'_>,
    ) -> Report<Action> {
        if sight.legal().is_empty() {
            Report::idle()
        } else if sight.options.seats().len() == 2 {
            // The network has never seen a long jump.
            let (options, network) = (&sight.options, self.network.filter(|_| sight.options.get("jumps") != "long"));
            self.task(sight, question).answer(progress, |task, progress| match network {
                Some(network) => self.duel(options, question, task, Learned::new(network, &task.position), progress),
                None => self.duel(options, question, task, ByHand, progress),
            })
        } else {
            self.task::<6>(sight, question).answer(progress, |task, progress| {
                let (actions, limits) = (&task.noticed, &task.limits);
                let request = multi::Request { node: &task.position, actions, limits, lines: task.lines };
                multi::search(&task.judge, &request, progress)
            })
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

    fn race(&self, limits: &Limits) -> Option<Report<Action>> {
        race::run(&self.judge, &self.position, &self.actions, self.lines, limits)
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
            let is_forward = spots[to.index()].row > spots[from.index()].row && !position.is_aside(to);
            let mut eye = seeded(position.layout_after(position.mover, from, to) ^ self.judge.seed);
            let is_seen = |route: Vec<_>| (2..route.len()).all(|_| eye.random::<f32>() < follows);
            position.finishes(from, to) || is_forward && position.game.route(from, to).is_some_and(is_seen)
        });
        if self.noticed.len() < FEW_MOVES || position.game.rounds_left() == 0 {
            self.noticed.clone_from(&self.actions);
            (self.judge.blur, self.skill.plans_from) = (CAREFUL_BLUR, ChineseCheckers::PIECES);
        }
        self
    }
}
