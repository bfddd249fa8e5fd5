//! The root: every action still in the running is tried in each world, and the worst drop out.

use parlour_core::chance::seeded;

use super::tree::Tree;
use super::{Model, Request, Standings};
use crate::Meter;

/// The part of the budget by which only the finalists are left.
const HEATS: f32 = 0.8;
/// The nodes over which actions drop out when the search has no budget.
const OPEN_ENDED: u64 = 1 << 22;
/// What another strategy adds is shrunk as if it had added nothing in this many more worlds.
const SCEPTICISM: f32 = 30.0;
/// The nodes before the first word of progress.
const FIRST_NEWS: u64 = 1 << 12;

struct Runner {
    /// Its place among the candidates.
    place: usize,
    bias: f64,
    total: f64,
    /// Its value in the world being played.
    latest: f32,
    /// For each of the rival's other strategies, the sum of what it added to the value of this sealed choice.
    shifts: Vec<f32>,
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
    /// In how many of them the finalists met the other strategies.
    tests: u32,
}

impl<'a, M: Model> Race<'a, M> {
    pub fn new(model: M, request: Request<'a, M::Action>) -> Self {
        let runners = request.candidates.iter().enumerate();
        let runners = runners.map(|(place, one)| Runner {
            place,
            bias: one.bias.into(),
            total: one.head_start.into(),
            latest: 0.0,
            shifts: Vec::new(),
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
            tests: 0,
        }
    }

    pub fn run(mut self, progress: &mut dyn FnMut(Standings)) -> Standings {
        let (mut rng, mut news) = (seeded(self.request.seed), FIRST_NEWS);
        while !self.meter.is_spent() || self.worlds == 0 {
            let world = self.model.imagine(&mut rng);
            if self.play(&world) {
                self.rank();
                if self.spent() >= HEATS {
                    self.test_finalists(&world);
                }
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

    /// If the runners are all sealed choices, tries them against the rival's other strategies in the `world` just played.
    fn test_finalists(&mut self, world: &M::World) {
        let action = |runner: &Runner| self.request.candidates[runner.place].action;
        let replies = |runner| Some(self.model.replies(world, action(runner))).filter(|replies| !replies.is_empty());
        let Some(replies) = self.runners.iter().map(replies).collect::<Option<Vec<_>>>() else { return };
        if self.runners.len() < 2 || self.meter.is_spent() {
            return;
        }
        self.tests += 1;
        for (runner, replies) in self.runners.iter_mut().zip(replies) {
            runner.shifts.resize(replies.len(), 0.0);
            for (shift, reply) in runner.shifts.iter_mut().zip(&replies) {
                let (value, nodes) =
                    self.tree.visit(&mut self.model, reply, self.request.candidates[runner.place].action);
                *shift += value - runner.latest;
                self.meter.spend(nodes);
            }
        }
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

    /// The part of the budget that is gone.
    fn spent(&self) -> f32 {
        let limits = self.request.limits;
        let by_time = limits.allowance().map(|allowance| self.meter.elapsed().div_duration_f32(allowance));
        let by_nodes = self.meter.nodes() as f32 / limits.nodes.unwrap_or(OPEN_ENDED) as f32;
        by_time.map_or(by_nodes, |by_time| if limits.nodes.is_some() { by_time.max(by_nodes) } else { by_time })
    }

    /// How many actions should be in the running by now: their number halves at even intervals.
    fn field(&self) -> usize {
        let (first, last) = (self.request.candidates.len() as f32, self.request.lines.max(2));
        let field = first * (last as f32 / first).powf((self.spent() / HEATS).min(1.0));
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
        let mean = |shift| shift / (self.tests as f32 + SCEPTICISM);
        let tested = self.runners.iter().filter(|runner| !runner.shifts.is_empty());
        let sealed = tested.map(|runner| (runner.place, runner.shifts.iter().map(mean).collect())).collect();
        Standings { values, sealed, depth: self.tree.depth(), nodes: self.meter.nodes() }
    }
}

impl Runner {
    fn merit(&self, worlds: u64) -> f64 {
        self.total / worlds as f64 + self.bias
    }
}
