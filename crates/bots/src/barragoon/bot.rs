//! The bot of a level.

use parlour_barragoon::{Action, Barragoon};
use parlour_core::Game;
use parlour_core::chance::split;
use parlour_search::{Limits, Report};

use super::board::Board;
use super::evaluation::{ByHand, Evaluation};
use super::judge::Judge;
use super::learned::{Learned, Network, is_familiar};
use super::levels::Skill;
use super::node::{Choice, Node};
use super::root;
use crate::two_seats::{Root, Searcher};
use crate::{Level, Question, Settings, Sight, Thinker};

/// For this many rounds every level misjudges a little, so that games open differently.
const OPENING_ROUNDS: u32 = 4;
const OPENING_BLUR: i32 = 8;

pub(super) struct Bot {
    skill: Skill,
    network: Option<&'static Network>,
    searcher: Searcher,
}

/// One question, made ready for the search.
struct Task<'a> {
    game: &'a Barragoon,
    board: Board,
    /// The actions to choose among, likeliest first.
    actions: Vec<Action>,
    limits: Limits,
    question: &'a Question<Action>,
}

impl Bot {
    pub(super) fn new(level: Level, settings: Settings, network: Option<&'static Network>) -> Self {
        let skill = Skill::of(level);
        Self { skill, network, searcher: Searcher::new(level, skill.nodes, settings) }
    }

    fn judge(&self, game: &Barragoon, question: &Question<Action>) -> Judge {
        let is_opening = game.round() <= OPENING_ROUNDS && game.board().tiles(game.board().actor()).len() == 7;
        let least = if is_opening && question.is_for_play() { OPENING_BLUR } else { 0 };
        Judge { is_naive: self.skill.is_naive, blur: self.skill.blur.max(least) }
    }

    fn search(
        &mut self,
        Task { game, board, actions, limits, question }: Task<'_>,
        evaluation: impl Evaluation,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let judge = self.judge(game, question);
        let salt = salt(game, question.seed, judge);
        let earlier: Vec<u64> = to_avoid(game, &board, &evaluation).map(|key| key ^ salt).collect();
        let node = Node::root(board, evaluation, salt, earlier.len());
        let actions: Vec<Choice> = actions.into_iter().map(Choice).collect();
        let root = Root { node: &node, actions: &actions, earlier: &earlier };
        let plain = |report: &Report<Choice>| report.map(|line| line.iter().map(|choice| choice.0).collect());
        plain(&self.searcher.search(&judge, &root, question, &limits, &mut |report| progress(&plain(report))))
    }
}

impl Thinker<Barragoon> for Bot {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, mut actions) = (sight.view.game(), root::choices(sight, question));
        let board = Board::new(*game.board());
        let mut limits = self.searcher.limits(question);
        limits.depth = limits.depth.into_iter().chain(self.skill.depth).min();
        root::rank(&board, &mut actions);
        if let Some(line) = root::win_at_once(game.board(), &actions) {
            actions.sort_by_key(|&action| action != line.actions[0]);
            if question.lines <= 1 {
                let report = Report::new(vec![line], 1, 1);
                progress(&report);
                return report;
            }
        }
        if game.board().is_placing() {
            actions.truncate(placements_worth_searching(&limits).max(question.lines));
        }
        let task = Task { game, board, actions, limits, question };
        match self.network.filter(|_| is_familiar(game.board())) {
            Some(network) => self.search(task, Learned::new(network, game.board()), progress),
            None => self.search(task, ByHand, progress),
        }
    }
}

/// A hash of all that a search's values depend on besides their positions.
fn salt(game: &Barragoon, seed: u64, judge: Judge) -> u64 {
    let stood = game.stood().fold(0, |sum, (key, times)| sum ^ split(key, times.into()));
    [stood, game.board().key(), game.board().quiet_turns().into(), judge.blur as u64].into_iter().fold(seed, split)
}

/// A small search does better to look deeply at the likeliest placements than to glance at all of them.
fn placements_worth_searching(limits: &Limits) -> usize {
    let by_time = limits.allowance().map(|time| time.as_micros().min(u64::MAX.into()) as u64);
    limits.nodes.into_iter().chain(by_time).min().map_or(usize::MAX, |nodes| 6 + nodes.isqrt() as usize / 6)
}

/// The positions that count as a draw if they come again. By the rules, those that have stood twice; but a side that
/// is ahead gains nothing by going back even once.
fn to_avoid(game: &Barragoon, board: &Board, evaluation: &impl Evaluation) -> impl Iterator<Item = u64> {
    let is_ahead = (evaluation.value(board) >= 0) == (board.next_mover() == board.position.actor());
    game.stood().filter(move |&(_, times)| is_ahead || times > 1).map(|(key, _)| key)
}
