//! What bots know about Nim: nothing but its rules, so all their skill is the search's.

use parlour_bots::{Baseline, Engine, HasBots, Level, Question, Settings, Sight};
use parlour_search::Report;
use parlour_search::alphabeta::{self, Heuristics, Move, Node, NodeContext, Request, Table, Verdict};

use super::rules::Nim;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code(u32);

impl Move for Code {
    fn code(self) -> u16 {
        self.0 as u16
    }

    fn from_code(code: u16) -> Self {
        Self(code.into())
    }
}

impl Node for Nim {
    type Move = Code;

    fn side(&self) -> usize {
        self.side()
    }

    fn key(&self) -> u64 {
        parlour_core::chance::split(self.sticks.into(), self.side() as u64)
    }

    fn verdict(&self) -> Option<Verdict> {
        (self.sticks == 0).then_some(Verdict::Loss)
    }

    fn play(&self, take: Code) -> Self {
        self.after(take.0)
    }
}

struct Searcher(Level);

impl Heuristics<Nim> for Searcher {
    fn evaluate(&self, _: &Nim) -> i32 {
        0
    }

    fn chance(&self, _: i32) -> f32 {
        0.5
    }

    fn candidates(&self, node: &Nim, _: NodeContext, each: &mut impl FnMut(Code, i32)) {
        node.takes().for_each(|take| each(Code(take), 0));
    }
}

impl Engine<Nim> for Searcher {
    fn think(&mut self, sight: &Sight<Nim>, question: &Question<u32>, _: &mut dyn FnMut(&Report<u32>)) -> Report<u32> {
        let actions = if question.only.is_empty() { sight.legal() } else { question.only.clone() };
        let actions: &[Code] = &actions.into_iter().map(Code).collect::<Vec<_>>();
        let limits = &self.0.limits(4_u64.pow(self.0.number().into()), &question.limits);
        let request = Request { node: &sight.view, actions, earlier: &[], limits, lines: question.lines, threads: 1 };
        let report = alphabeta::search(self, &mut Table::new(1, None), &request, &mut |_| {});
        report.map(|line| line.iter().map(|take| take.0).collect())
    }
}

impl HasBots for Nim {
    const BASELINES: &'static [Baseline<Self>] = &[];

    fn engine(level: Level, _: Settings) -> Box<dyn Engine<Self>> {
        Box::new(Searcher(level))
    }
}
