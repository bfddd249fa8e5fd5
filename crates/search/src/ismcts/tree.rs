//! The seat's later decisions, one node for each information set.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use super::Model;

/// How often a decision is met, and played by habit, before it gets edges.
const RIPE: u32 = 6;
/// How much the priors and the wish to explore weigh against values.
const EXPLORATION: f32 = 0.25;

#[derive(Default)]
struct Node {
    visits: u32,
    edges: Range<u32>,
}

struct Edge<A> {
    action: A,
    prior: f32,
    visits: u32,
    /// The mean of how far values came out above their world's par.
    gain: f32,
}

pub struct Tree<A> {
    nodes: HashMap<u64, Node>,
    edges: Vec<Edge<A>>,
    path: Vec<usize>,
    /// The bytes that it may yet take.
    room: usize,
    depth: u32,
}

impl<A: Copy> Tree<A> {
    /// A table or a vector may hold three times its contents while it grows.
    const SLACK: usize = 3;

    pub fn new(bytes: usize) -> Self {
        Self { nodes: HashMap::new(), edges: Vec::new(), path: Vec::new(), room: bytes / Self::SLACK, depth: 0 }
    }

    /// The most actions that one descent has applied.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Plays `first` in `world`, whose value beforehand is `par`, and goes on to the horizon. Returns the value there and
    /// the number of actions applied.
    pub fn descend<M: Model<Action = A>>(
        &mut self,
        model: &mut M,
        mut world: M::World,
        first: A,
        par: f32,
    ) -> (f32, u64) {
        let mut applied = model.play(&mut world, first);
        let mut in_tree = true;
        while let Some(information) = model.information(&world) {
            let edge = if in_tree { self.select(model, &world, information) } else { None };
            in_tree = edge.is_some();
            self.path.extend(edge);
            let action = edge.map_or_else(|| model.habit(&world), |edge| self.edges[edge].action);
            applied += model.play(&mut world, action);
        }
        let value = model.value(&world);
        for edge in self.path.drain(..) {
            let edge = &mut self.edges[edge];
            edge.visits += 1;
            edge.gain += (value - par - edge.gain) / edge.visits as f32;
        }
        self.depth = self.depth.max(applied as u32);
        (value, applied)
    }

    /// The edge to follow from this decision, unless it is still played by habit.
    fn select<M: Model<Action = A>>(&mut self, model: &mut M, world: &M::World, information: u64) -> Option<usize> {
        if self.room == 0 && !self.nodes.contains_key(&information) {
            return None;
        }
        let node = match self.nodes.entry(information) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                self.room = self.room.saturating_sub(size_of::<(u64, Node)>());
                entry.insert(Node::default())
            }
        };
        node.visits = node.visits.saturating_add(1);
        if node.edges.is_empty() && node.visits > RIPE && self.room > 0 {
            let start = self.edges.len();
            model.priors(world, &mut |action, prior| self.edges.push(Edge { action, prior, visits: 0, gain: 0.0 }));
            node.edges = start as u32..self.edges.len() as u32;
            self.room = self.room.saturating_sub(node.edges.len() * size_of::<Edge<A>>());
        }
        let range = node.edges.start as usize..node.edges.end as usize;
        most_promising(&self.edges[range.clone()]).map(|place| range.start + place)
    }
}

/// PUCT, in which an edge not yet tried counts as average.
fn most_promising<A>(edges: &[Edge<A>]) -> Option<usize> {
    let visits: f32 = edges.iter().map(|edge| edge.visits as f32).sum();
    let average = edges.iter().map(|edge| edge.gain * edge.visits as f32).sum::<f32>() / visits.max(1.0);
    let curiosity = EXPLORATION * (visits + 1.0).sqrt();
    let promise = |edge: &Edge<A>| {
        let visits = edge.visits as f32;
        (edge.gain * visits + average + curiosity * edge.prior) / (visits + 1.0)
    };
    edges.iter().map(promise).enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(place, _)| place)
}
