//! The few lines of a book that are most worth learning.

use parlour_core::Game;

use super::{Book, Choice, Location, Worth, start};

/// What a line is marked down, in thousandths of a game, for each action that it shares with a better one.
const SAMENESS: u32 = 20;
/// As many lines as a learner will look through.
const COUNT: usize = 5;

/// A line from the start to the book's end.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// Its actions.
    pub actions: Vec<String>,
    /// How many of them it shares with a better line.
    pub shared: usize,
    /// The share of the game that the first seat may expect at its end.
    pub chance: f32,
}

struct Route<'a, A> {
    steps: Vec<(Location, &'a Choice<A>)>,
    /// How many steps it shares with the route that it branches from.
    shared: usize,
    /// The thousandths that both seats give away along it.
    loss: u32,
}

impl<A> Route<'_, A> {
    fn last_entry(&self) -> Option<usize> {
        self.steps.last().map(|(place, _)| place.entry)
    }
}

impl<G: Game> Book<G> {
    /// A few lines: the best, and then those that branch from one above, early and at little cost. Of lines
    /// that transpose into each other, or into each other's mirror image, only one is given.
    pub fn best_lines(&self) -> Vec<Opening> {
        self.best_routes().iter().map(|route| self.opening(route)).collect()
    }

    /// The length of each of those lines, and the entry whose best action ends it.
    pub(super) fn ends_of_best_lines(&self) -> Vec<(usize, usize)> {
        self.best_routes().iter().filter_map(|route| Some((route.steps.len(), route.last_entry()?))).collect()
    }

    fn best_routes(&self) -> Vec<Route<'_, G::Action>> {
        let Some(first) = self.entries.first() else { return Vec::new() };
        let steps = self.best_line(Location { entry: 0, is_mirrored: false }, &first.choices[0]).collect();
        let mut routes = vec![Route { steps, shared: 0, loss: 0 }];
        while routes.len() < COUNT {
            let branches = routes.iter().flat_map(|route| self.branches(route));
            let new = branches.filter(|branch| routes.iter().all(|route| route.last_entry() != branch.last_entry()));
            let Some(best) = new.min_by_key(|branch| branch.loss + SAMENESS * branch.shared as u32) else { break };
            routes.push(best);
        }
        routes
    }

    /// The routes that leave `route` by an action that the book follows up, after `route` has itself branched off.
    fn branches<'a>(&'a self, route: &Route<'a, G::Action>) -> Vec<Route<'a, G::Action>> {
        let mut branches = Vec::new();
        for (shared, &(place, taken)) in route.steps.iter().enumerate() {
            let entry = &self.entries[place.entry];
            let is_best = taken.action == entry.choices[0].action;
            let others = entry.choices[1..].iter().filter(|other| is_best && other.next.is_some());
            branches.extend(others.filter(|_| shared >= route.shared).map(|other| Route {
                steps: route.steps[..shared].iter().copied().chain(self.best_line(place, other)).collect(),
                shared,
                loss: route.loss + entry.loss(other.worth),
            }));
        }
        branches
    }

    fn opening(&self, route: &Route<'_, G::Action>) -> Opening {
        let start = start::<G>();
        let for_first_seat = |&(place, last): &(Location, &Choice<G::Action>)| {
            let is_own = self.entries[place.entry].state.to_act() == start.to_act();
            if is_own { last.worth } else { last.worth.for_the_other() }
        };
        let actions: Vec<_> = route.steps.iter().map(|&(place, choice)| self.oriented(place, choice.action)).collect();
        let chance = route.steps.last().map_or(Worth::EVEN, for_first_seat).share();
        Opening { actions: start.line_text(&actions), shared: route.shared, chance }
    }
}
