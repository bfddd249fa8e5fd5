//! The seat's later decisions, one node for each information set.

use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Model;

/// How often a decision is met, and played by habit, before it gets edges.
const RIPE: u32 = 6;
/// How much the wish to explore weighs against values.
const EXPLORATION: f32 = 0.03;
/// An edge's gain is shrunk as if it had this many more visits that gained nothing.
const CAUTION: f32 = 4.0;

#[derive(Default)]
struct Node {
    visits: u32,
    edges: Range<u32>,
}

struct Edge<A> {
    action: A,
    bias: f32,
    visits: u32,
    /// The sum, over its visits, of how much better it did than the best-known line in the same world.
    gain: f32,
}

impl<A> Edge<A> {
    fn merit(&self) -> f32 {
        self.gain / (self.visits as f32 + CAUTION) + self.bias
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    /// Follows the best-known edges.
    Earnest,
    /// Also tries those that could turn out better.
    Curious,
}

pub struct Tree<A> {
    nodes: FxHashMap<u64, Node>,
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
        Self { nodes: FxHashMap::default(), edges: Vec::new(), path: Vec::new(), room: bytes / Self::SLACK, depth: 0 }
    }

    /// The most actions that one descent has applied.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The value of `first` in `world` when followed by the best-known line, and the number of actions applied.
    ///
    /// Exploring is a second descent of the same world. Were its value counted, actions with more decisions after them
    /// would look worse than they are.
    pub fn visit<M: Model<Action = A>>(&mut self, model: &mut M, world: &M::World, first: A) -> (f32, u64) {
        let (value, applied) = self.descend(model, world.clone(), first, Mood::Earnest);
        if self.path.is_empty() {
            return (value, applied);
        }
        let (other, more) = self.descend(model, world.clone(), first, Mood::Curious);
        for &edge in &self.path {
            self.edges[edge].visits += 1;
            self.edges[edge].gain += other - value;
        }
        (value, applied + more)
    }

    fn descend<M: Model<Action = A>>(
        &mut self,
        model: &mut M,
        mut world: M::World,
        first: A,
        mood: Mood,
    ) -> (f32, u64) {
        self.path.clear();
        let (mut applied, mut in_tree) = (model.play(&mut world, first), true);
        while let Some(information) = model.information(&world) {
            let edge = if in_tree { self.select(model, &world, information, mood) } else { None };
            in_tree = edge.is_some();
            self.path.extend(edge);
            let action = edge.map_or_else(|| model.habit(&world), |edge| self.edges[edge].action);
            applied += model.play(&mut world, action);
        }
        self.depth = self.depth.max(applied as u32);
        (model.value(&world), applied)
    }

    /// The edge to follow from this decision, unless it is still played by habit.
    fn select<M: Model<Action = A>>(
        &mut self,
        model: &mut M,
        world: &M::World,
        information: u64,
        mood: Mood,
    ) -> Option<usize> {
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
            model.priors(world, &mut |action, bias| self.edges.push(Edge { action, bias, visits: 0, gain: 0.0 }));
            node.edges = start as u32..self.edges.len() as u32;
            self.room = self.room.saturating_sub(node.edges.len() * size_of::<Edge<A>>());
        }
        let curiosity = if mood == Mood::Curious { EXPLORATION * (node.visits as f32).ln().sqrt() } else { 0.0 };
        let promise =
            |place: usize| self.edges[place].merit() + curiosity / (self.edges[place].visits as f32 + 1.0).sqrt();
        let places = node.edges.clone().map(|place| (place as usize, promise(place as usize)));
        places.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(place, _)| place)
    }
}
