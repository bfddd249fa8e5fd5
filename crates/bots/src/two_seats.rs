//! What the alpha-beta bots of the two-seat games share: a table that is kept, and a question put as a request.

use parlour_search::alphabeta::{Heuristics, Node, Request, Table, search};
use parlour_search::{Limits, Report};

use crate::{Level, Question, Settings};

/// A forced action needs only enough search to say roughly how the game stands.
const GLANCE: u64 = 2_000;

/// A position to search, with its actions likeliest first and the keys that would be a draw if they came again.
pub(crate) struct Root<'a, N: Node> {
    pub(crate) node: &'a N,
    pub(crate) actions: &'a [N::Move],
    pub(crate) earlier: &'a [u64],
}

/// One level's search, and the table that it keeps between questions.
pub(crate) struct Searcher {
    threads: usize,
    table: Table,
}

impl Searcher {
    /// The searcher of a `level` whose own budget is `nodes`. Below the top it has one thread, so as to play alike anywhere.
    pub(crate) fn new(level: Level, nodes: u64, settings: Settings) -> Self {
        let is_top = level == Level::TOP;
        let table = Table::new(settings.hash_megabytes, (!is_top).then_some(nodes));
        Self { threads: if is_top { settings.threads } else { 1 }, table }
    }

    /// Searches `root` under `limits` for the lines that `question` asks for.
    pub(crate) fn search<A, N: Node>(
        &mut self,
        heuristics: &impl Heuristics<N>,
        root: &Root<'_, N>,
        question: &Question<A>,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report<N::Move>),
    ) -> Report<N::Move> {
        let is_forced = root.actions.len() == 1 && question.only.is_empty();
        let limits = &if is_forced { limits.capped(GLANCE) } else { limits.clone() };
        let &Root { node, actions, earlier } = root;
        let request = Request { node, actions, earlier, limits, lines: question.lines, threads: self.threads };
        search(heuristics, &mut self.table, &request, progress)
    }
}
