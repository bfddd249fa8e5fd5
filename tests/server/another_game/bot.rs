//! What bots know about Nim: nothing but its rules, so all their skill is the search's.

use parlour_bots::{
    Baseline, Coach, Encoding, Engine, Fault, Features, Grade, HasBots, Level, Question, Settings, Sight, Sizes,
};
use parlour_core::{Message, Options, Say, Seat};
use parlour_search::alphabeta::{self, Heuristics, Move, Node, NodeContext, Request, Table, Verdict};
use parlour_search::{Line, Report};
use serde_json::{Value, json};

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

#[derive(Clone, Debug, serde::Serialize)]
#[serde(tag = "kind", rename = "leave")]
pub struct Leave {
    sticks: u32,
}

impl Say for Leave {
    fn message(&self) -> Message {
        Message::verbatim(format!("It was better to leave {}.", self.sticks))
    }
}

impl Coach for Nim {
    type Reason = Leave;

    fn overlay(sight: &Sight<Self>) -> Value {
        json!({"over": sight.view.sticks % 4})
    }

    fn preview(sight: &Sight<Self>, take: u32) -> Value {
        json!({"sticks": sight.view.sticks - take})
    }

    fn explain(sight: &Sight<Self>, _: &Line<u32>, better: &Line<u32>) -> Fault<Self> {
        let reason = Leave { sticks: sight.view.sticks - better.actions[0] };
        Fault { reason, grade: Grade::Good, shown: Vec::new() }
    }
}

impl Encoding for Nim {
    fn sizes(_: &Options) -> Sizes {
        Sizes { observation: 1, actions: 3 }
    }

    fn observe(view: &Self, _: Seat, out: &mut Features<'_>) {
        out.counts([view.sticks as usize]);
    }

    fn numbering(&self, _: Seat) -> impl Fn(u32) -> usize {
        |take| take as usize - 1
    }

    fn numbered(&self, _: Seat, number: usize) -> Option<u32> {
        (number < 3).then(|| number as u32 + 1)
    }
}
