//! The root: every action still in the running is tried in each world, and the worst drop out.

use parlour_core::chance::seeded;

use super::tree::Tree;
use super::{Model, Request, Standings};
use crate::Meter;

/// The part of the budget by which only the finalists are left.
const HEATS: f32 = 0.8;
/// The nodes over which actions drop out when the search has no budget.
const OPEN_ENDED: u64 = 1 << 22;
/// The nodes before the first word of progress.
const FIRST_NEWS: u64 = 1 << 12;

struct Runner {
    /// Its place among the candidates.
    place: usize,
    bias: f64,
    total: f64,
    /// Its value in the world being played.
    latest: f32,
}

pub struct Race<'a, M: Model> {
    model: M,
    request: Request<'a, M::Action>,
    meter: Meter,
    tree: Tree<M::Action>,
    /// The actions in the running, best first.
    runners: Vec<Runner>,
    /// The actions that dropped out, and how far behind the leader each was then.
    dropped: Vec<(Runner, f64)>,
    worlds: u64,
}

impl<'a, M: Model> Race<'a, M> {
    pub fn new(model: M, request: Request<'a, M::Action>) -> Self {
        let runners = request.candidates.iter().enumerate();
        let runners = runners.map(|(place, one)| Runner {
            place,
            bias: one.bias.into(),
            total: one.head_start.into(),
            latest: 0.0,
        });
        let tree = Tree::new(request.megabytes.saturating_mul(1 << 20) / request.threads);
        Self {
            model,
            request,
            meter: Meter::new(request.limits),
            tree,
            runners: runners.collect(),
            dropped: Vec::new(),
            worlds: 0,
        }
    }

    pub fn run(mut self, progress: &mut dyn FnMut(Standings)) -> Standings {
        let (mut rng, mut news) = (seeded(self.request.seed), FIRST_NEWS);
        while !self.meter.is_spent() || self.worlds == 0 {
            let world = self.model.imagine(&mut rng);
            if self.play(&world) {
                self.rank();
            }
            if self.meter.nodes() >= news {
                news *= 2;
                progress(self.standings());
            }
        }
        self.standings()
    }

    /// Tries the runners in `world`. Returns false if the budget cut that short, so that it counts for nobody.
    fn play(&mut self, world: &M::World) -> bool {
        for index in 0..self.runners.len() {
            if self.meter.is_spent() && self.worlds > 0 {
                return false;
            } else if self.meter.is_spent() && index >= self.request.lines.max(1) {
                self.runners.truncate(index);
                break;
            }
            let runner = &mut self.runners[index];
            let action = self.request.candidates[runner.place].action;
            let (value, nodes) = self.tree.visit(&mut self.model, world, action);
            runner.latest = value;
            self.meter.spend(nodes);
        }
        true
    }

    fn rank(&mut self) {
        self.worlds += 1;
        self.runners.iter_mut().for_each(|runner| runner.total += f64::from(runner.latest));
        let worlds = self.worlds;
        self.runners.sort_by(|a, b| b.merit(worlds).total_cmp(&a.merit(worlds)));
        let (lead, field) = (self.runners[0].merit(worlds), self.field().min(self.runners.len()));
        self.dropped.extend(self.runners.drain(field..).map(|runner| {
            let gap = lead - runner.merit(worlds);
            (runner, gap)
        }));
    }

    /// How many actions should be in the running by now: their number halves at even intervals.
    fn field(&self) -> usize {
        let limits = self.request.limits;
        let by_time = limits.allowance().map(|allowance| self.meter.elapsed().div_duration_f32(allowance));
        let by_nodes = self.meter.nodes() as f32 / limits.nodes.unwrap_or(OPEN_ENDED) as f32;
        let spent =
            by_time.map_or(by_nodes, |by_time| if limits.nodes.is_some() { by_time.max(by_nodes) } else { by_time });
        let (first, last) = (self.request.candidates.len() as f32, self.request.lines.max(2));
        let field = first * (last as f32 / first).powf((spent / HEATS).min(1.0));
        (field.round() as usize).max(last)
    }

    fn standings(&self) -> Standings {
        let (lead, mut values) = (self.runners[0].merit(self.worlds), vec![None; self.request.candidates.len()]);
        let running = self.runners.iter().map(|runner| (runner, runner.merit(self.worlds)));
        for (runner, merit) in running.chain(self.dropped.iter().map(|(runner, gap)| (runner, lead - gap))) {
            values[runner.place] = Some((merit - runner.bias) as f32);
        }
        // One that dropped out level with the leader must not come back ahead of it by a rounding.
        for (runner, _) in &self.dropped {
            values[runner.place] = values[runner.place].map(|value| value - 1e-5);
        }
        Standings { values, depth: self.tree.depth(), nodes: self.meter.nodes() }
    }
}

impl Runner {
    fn merit(&self, worlds: u64) -> f64 {
        self.total / worlds as f64 + self.bias
    }
}
