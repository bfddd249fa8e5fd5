//! The bot of a level.

use std::sync::Arc;

use parlour_barragoon::{Action, Barragoon};
use parlour_core::Game;
use parlour_core::chance::split;
use parlour_search::{Limits, Report};

use super::board::Board;
use super::evaluation::{ByHand, Evaluation};
use super::heuristics::{BY_HAND, BarragoonHeuristics};
use super::learned::{Learned, is_familiar};
use super::levels::Skill;
use super::node::{Choice, Node};
use super::root;
use crate::margins::Margins;
use crate::network::Network;
use crate::two_seats::{Root, Searcher};
use crate::{Engine, Level, Question, Settings, Sight};

/// For this many rounds every level misjudges a little, so that games open differently.
const OPENING_ROUNDS: u32 = 4;
const OPENING_BLUR: i32 = 8;

pub(super) struct Bot {
    level: Level,
    skill: Skill,
    /// Its network, and the margins to search with it.
    learning: Option<(Arc<Network>, Margins)>,
    searcher: Searcher,
}

impl Bot {
    pub(super) fn new(level: Level, settings: Settings, learning: Option<(Arc<Network>, Margins)>) -> Self {
        let skill = Skill::of(level);
        Self { level, skill, searcher: Searcher::new(level, skill.budget(learning.is_some()), settings), learning }
    }

    fn heuristics(&self, game: &Barragoon, question: &Question<Action>, margins: Margins) -> BarragoonHeuristics {
        let is_opening = game.round() <= OPENING_ROUNDS && game.board().tiles(game.board().actor()).len() == 7;
        let least = if is_opening && question.is_for_play() { OPENING_BLUR } else { 0 };
        BarragoonHeuristics { is_naive: self.skill.is_naive, blur: self.skill.blur.max(least), margins }
    }

    fn search(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        (evaluation, margins, nodes): (impl Evaluation, Margins, u64),
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, mut actions) = (sight.view.game(), root::choices(sight, question));
        let (board, heuristics) = (Board::new(*game.board()), self.heuristics(game, question, margins));
        let mut limits = self.level.limits(nodes, &question.limits);
        limits.depth = limits.depth.into_iter().chain(self.skill.depth).min();
        let most = placements_worth_searching(&limits).max(question.lines);
        let win = root::win_at_once(game.board(), &actions);
        root::rank(&board, &evaluation, &mut actions, most.saturating_mul(5));
        if let Some(line) = win {
            actions.retain(|&action| action != line.actions[0]);
            actions.insert(0, line.actions[0]);
            if question.lines <= 1 {
                let report = Report::new(vec![line], 1, 1);
                progress(&report);
                return report;
            }
        }
        if game.board().is_placing() {
            actions.truncate(most);
        }
        let salt = salt(game, question.seed, heuristics);
        let earlier: Vec<u64> = to_avoid(game, &board, &evaluation).map(|key| key ^ salt).collect();
        let node = Node::root(board, evaluation, salt, earlier.len());
        let actions: Vec<Choice> = actions.into_iter().map(Choice).collect();
        let root = Root { node: &node, actions: &actions, earlier: &earlier };
        let plain = |report: &Report<Choice>| report.map(|line| line.iter().map(|choice| choice.0).collect());
        plain(&self.searcher.search(&heuristics, &root, question, &limits, &mut |report| progress(&plain(report))))
    }
}

impl Engine<Barragoon> for Bot {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let position = sight.view.game().board();
        match self.learning.clone().filter(|_| is_familiar(position)) {
            Some((network, margins)) => self.search(
                sight,
                question,
                (Learned::new(&network, position), margins, self.skill.budget(true)),
                progress,
            ),
            None => self.search(sight, question, (ByHand, BY_HAND, self.skill.nodes), progress),
        }
    }
}

/// A hash of all that a search's values depend on besides their positions. While it stays the same, one search builds
/// on the table of the last.
fn salt(game: &Barragoon, seed: u64, heuristics: BarragoonHeuristics) -> u64 {
    let position = game.board();
    // Once a draw by repetition or by quiet turns is in sight, values depend on the whole history.
    let is_drawing = game.stood().any(|(_, times)| times > 1)
        || position.quiet_limit().is_some_and(|limit| position.quiet_turns() + 40 > limit);
    let stood = game.stood().fold(position.quiet_turns().into(), |sum, (key, times)| sum ^ split(key, times.into()));
    let noise = if heuristics.blur > 0 { split(seed ^ position.key(), heuristics.blur as u64) } else { 0 };
    [if is_drawing { stood } else { 0 }, position.actor() as u64, (position.quiet_turns() / 12).into()]
        .into_iter()
        .fold(noise, split)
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
