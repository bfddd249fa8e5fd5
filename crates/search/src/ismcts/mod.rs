//! Information-set Monte Carlo tree search, for one seat that cannot see the whole state.
//!
//! The search imagines one world after another that fits what the seat knows, and tries every action still in the
//! running in that same world. Luck then cancels out of their differences, which are far smaller than it. Actions drop
//! out as the budget is spent (successive halving). Below each grows a tree whose nodes are the seat's information sets,
//! so no later choice of its own can depend on a card that it would not have seen. The other seats are part of the
//! [`Model`], which plays them from their own cards.
//!
//! Where the finalists are sealed choices, the search also tries them against the rival's other strategies, and draws one
//! from the mix that regret matching finds.

mod race;
mod regret;
mod tree;

use parlour_core::chance::{Seeded, seeded, split};
use rand::RngExt;

use crate::{Limits, Line, Report, Score};
use race::Race;

/// How often a rival is taken to have the strategy that is worst for a sealed choice, rather than the expected one.
const SUSPICION: f32 = 0.25;

/// A game as one seat imagines it.
pub trait Model: Clone + Send {
    /// A whole state and the luck that is to come: the clones of a world meet the same luck.
    type World: Clone;
    /// One decision of the seat.
    type Action: Copy + Send + Sync;

    /// A world that fits what the seat knows, as often as it is likely.
    fn imagine(&mut self, rng: &mut Seeded) -> Self::World;

    /// Plays the seat's `action`, then the others' until it has to decide again or the horizon is reached. Returns how
    /// many actions that was.
    fn play(&mut self, world: &mut Self::World, action: Self::Action) -> u64;

    /// A hash of what the seat knows as it decides, or `None` at the horizon. Worlds with one hash offer the same actions.
    fn information(&self, world: &Self::World) -> Option<u64>;

    /// Hands `each` at least one action worth trying at this decision, with a bias as a [`Candidate`] has one.
    fn priors(&mut self, world: &Self::World, each: &mut impl FnMut(Self::Action, f32));

    /// What the seat would play at this decision without searching.
    fn habit(&mut self, world: &Self::World) -> Self::Action;

    /// If `action` is chosen unseen against a rival's choice, `world` as it would be under each of the rival's strategies
    /// other than the expected one. Every such action of one search has as many.
    fn replies(&self, _world: &Self::World, _action: Self::Action) -> Vec<Self::World> {
        Vec::new()
    }

    /// The share of the point that the seat may expect at the horizon.
    fn value(&self, world: &Self::World) -> f32;
}

/// An action to consider at the root.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<A> {
    /// The action.
    pub action: A,
    /// Added to its value when actions are ranked: for prior opinion, or noise that mixes near-equal choices.
    pub bias: f32,
    /// Added once to the sum of its values: an opinion that counts while the worlds are too few to tell, and then fades.
    pub head_start: f32,
}

/// What to search.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a, A> {
    /// The actions to choose from, likeliest first: a tiny budget leaves the last ones out.
    pub candidates: &'a [Candidate<A>],
    /// How many of them to value to the end, and report.
    pub lines: usize,
    /// When to stop. Depth is the model's business.
    pub limits: &'a Limits,
    /// Fixes the worlds.
    pub seed: u64,
    /// Threads, each with worlds and a tree of its own.
    pub threads: usize,
    /// The most memory for all the trees.
    pub megabytes: usize,
}

/// The value of each candidate so far, by one thread.
struct Standings {
    values: Vec<Option<f32>>,
    /// For each finalist, if all are sealed choices, its place and what each of the rival's other strategies adds to its value.
    sealed: Vec<(usize, Vec<f32>)>,
    depth: u32,
    nodes: u64,
}

/// Searches, telling `progress` how things stand each time the nodes have doubled. Scores are thousandths of a point.
///
/// # Panics
/// If the model does.
pub fn search<M: Model>(
    model: &M,
    request: &Request<'_, M::Action>,
    progress: &mut dyn FnMut(&Report<M::Action>),
) -> Report<M::Action> {
    if request.candidates.is_empty() {
        return Report::idle();
    }
    let threads = request.threads.max(1);
    let limits = &request.limits.for_one_of(threads);
    let share = |thread: usize| Request { limits, threads, seed: split(request.seed, thread as u64), ..*request };
    std::thread::scope(|scope| {
        let spawn = |thread| {
            let (model, request) = (model.clone(), share(thread));
            scope.spawn(move || Race::new(model, request).run(&mut |_| {}))
        };
        let others: Vec<_> = (1..threads).map(spawn).collect();
        let own = Race::new(model.clone(), share(0)).run(&mut |standings| progress(&report(request, &[standings])));
        let others = others.into_iter().map(|thread| thread.join().expect("a search thread ends"));
        report(request, &others.chain([own]).collect::<Vec<_>>())
    })
}

/// A candidate's place in the request, itself and its value.
type Ranked<'a, A> = (usize, &'a Candidate<A>, f32);

/// Draws one of the `sealed` choices by their best mix, if the leader is among them. Returns its place in `ranked`.
fn draw_sealed<A>(ranked: &[Ranked<'_, A>], sealed: &[(usize, Vec<f32>)], seed: u64) -> Option<usize> {
    let row = |&(place, candidate, value): &Ranked<'_, A>| {
        let (_, shifts) = sealed.iter().find(|&&(finalist, _)| finalist == place)?;
        Some([0.0].iter().chain(shifts).map(|shift| value + candidate.bias + SUSPICION * shift).collect())
    };
    let payoffs: Vec<Vec<f32>> = ranked.iter().map_while(row).collect();
    let mut left = seeded(split(seed, u64::MAX)).random::<f32>();
    regret::solve(&payoffs).iter().position(|share| {
        left -= share;
        left < 0.0
    })
}

fn report<A: Copy>(request: &Request<'_, A>, threads: &[Standings]) -> Report<A> {
    let mean = |(place, candidate)| {
        let values = threads.iter().filter_map(|thread| -> Option<f32> { *thread.values.get::<usize>(place)? });
        let count = values.clone().count();
        (count > 0).then(|| (place, candidate, values.sum::<f32>() / count as f32))
    };
    let mut ranked: Vec<Ranked<'_, A>> = request.candidates.iter().enumerate().filter_map(mean).collect();
    ranked.sort_by(|(_, a, a_value), (_, b, b_value)| (b_value + b.bias).total_cmp(&(a_value + a.bias)));
    let drawn = threads.last().and_then(|thread| draw_sealed(&ranked, &thread.sealed, request.seed));
    if let Some(drawn) = drawn.filter(|_| request.lines <= 1) {
        ranked.swap(0, drawn);
    }
    let line = |&(_, candidate, value): &Ranked<'_, A>| {
        let chance = value.clamp(0.0, 1.0);
        Line { actions: vec![candidate.action], score: Score::Points((chance * 1000.0).round() as i32), chance }
    };
    Report {
        lines: ranked.iter().take(request.lines.max(1)).map(line).collect(),
        depth: threads.iter().map(|thread| thread.depth).max().unwrap_or(0),
        nodes: threads.iter().map(|thread| thread.nodes).sum(),
    }
}
