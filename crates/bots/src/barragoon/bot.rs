//! The eight levels.

use parlour_barragoon::{Action, Barragoon};
use parlour_core::Game;
use parlour_core::chance::split;
use parlour_search::{Limits, Line, Report, Score};

use super::evaluation::{ByHand, Evaluation};
use super::judge::Judge;
use super::node::{Board, Choice, Node};
use super::{choices, root};
use crate::two_seats::{Root, Searcher};
use crate::{Level, Question, Settings, Sight, Thinker};

/// How far and how clearly a level sees.
#[derive(Clone, Copy)]
struct Eyes {
    nodes: u64,
    /// The most turns that it looks ahead.
    depth: Option<u32>,
    judge: Judge,
}

const fn eyes(nodes: u64, depth: Option<u32>, is_naive: bool, blur: i32) -> Eyes {
    Eyes { nodes, depth, judge: Judge { is_naive, blur } }
}

const LEVELS: [Eyes; 8] = [
    eyes(100, Some(1), true, 110),
    eyes(300, Some(2), true, 110),
    eyes(300, Some(1), false, 90),
    eyes(600, Some(2), false, 45),
    eyes(2_000, None, false, 20),
    eyes(15_000, None, false, 8),
    eyes(150_000, None, false, 0),
    eyes(4_000_000, None, false, 0),
];

/// For this many rounds every level misjudges a little, so that games open differently.
const OPENING: (u32, i32) = (4, 8);

pub(super) struct Bot {
    eyes: Eyes,
    searcher: Searcher,
}

impl Bot {
    pub(super) fn new(level: Level, settings: Settings) -> Self {
        let eyes = LEVELS[level.index()];
        Self { eyes, searcher: Searcher::new(level, eyes.nodes, settings) }
    }
}

impl Thinker<Barragoon> for Bot {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let (game, mut actions) = (sight.view.game(), choices(sight, question));
        let (board, mut judge) = (Board::new(*game.board()), self.eyes.judge);
        let mut limits = self.searcher.limits(question);
        limits.depth = limits.depth.into_iter().chain(self.eyes.depth).min();
        root::rank(&board, &mut actions);
        if let Some(line) = root::win_at_once(game.board(), &actions) {
            if question.lines <= 1 {
                let line = Line { score: Score::WinIn(line.len() as u32), actions: line, chance: 1.0 };
                let report = Report { lines: vec![line], depth: 1, nodes: 1 };
                progress(&report);
                return report;
            }
            actions.sort_by_key(|&action| action != line[0]);
        }
        if game.board().is_placing() && question.only.is_empty() {
            actions.truncate(placements_worth_searching(&limits).max(question.lines));
        }
        if game.round() <= OPENING.0 && question.lines <= 1 && question.only.is_empty() && game.board().reserve() == 24
        {
            judge.blur = judge.blur.max(OPENING.1);
        }

        let stood = game.stood().fold(0, |sum, (key, times)| sum ^ split(key, times.into()));
        let salt = split(
            split(question.seed, stood ^ judge.blur as u64),
            game.board().key() ^ u64::from(game.board().quiet_turns()),
        );
        let earlier: Vec<u64> = to_avoid(game, &board).map(|key| key ^ salt).collect();
        let node = Node::<ByHand>::root(game.board(), salt, earlier.len());
        let root =
            Root { node: &node, actions: &actions.into_iter().map(Choice).collect::<Vec<_>>(), earlier: &earlier };
        let plain = |report: &Report<Choice>| report.map(|line| line.iter().map(|choice| choice.0).collect());
        plain(&self.searcher.search(&judge, &root, question, &limits, &mut |report| progress(&plain(report))))
    }
}

/// A small search does better to look deeply at the likeliest placements than to glance at all of them.
fn placements_worth_searching(limits: &Limits) -> usize {
    let by_time = limits.allowance().map(|time| time.as_micros().min(u64::MAX.into()) as u64);
    limits.nodes.into_iter().chain(by_time).min().map_or(usize::MAX, |nodes| 6 + nodes.isqrt() as usize / 6)
}

/// The positions that count as a draw if they come again. By the rules, those that have stood twice; but a side that
/// is ahead gains nothing by going back even once.
fn to_avoid(game: &Barragoon, board: &Board) -> impl Iterator<Item = u64> {
    let is_ahead = (ByHand.value(board) >= 0) == (board.next_mover() == board.position.actor());
    game.stood().filter(move |&(_, times)| is_ahead || times > 1).map(|(key, _)| key)
}
