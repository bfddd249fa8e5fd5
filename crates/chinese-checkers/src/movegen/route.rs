//! Moves jump by jump: the plain statement of the rules, for routes, refusals and long jumps.

use parlour_core::Seat;

use super::ways::Ways;
use crate::hole::{DIRECTIONS, Direction};
use crate::{ChineseCheckers, Hole, Holes};

/// One piece that has been picked up to be moved.
pub(crate) struct Lifted {
    from: Hole,
    others: Holes,
    pub(crate) ways: Ways,
    pub(crate) long_jumps: bool,
}

impl Lifted {
    pub(crate) fn new(game: &ChineseCheckers, seat: Seat, from: Hole) -> Self {
        let others = game.occupied - Holes::only(from);
        Self { from, others, ways: game.ways(seat), long_jumps: game.rules.long_jumps }
    }

    pub(crate) fn is_taken(&self, hole: Hole) -> bool {
        self.others.contains(hole)
    }

    /// Where one jump from `start` can land.
    pub(crate) fn jumps(&self, start: Hole) -> impl Iterator<Item = Hole> {
        let landings = DIRECTIONS.into_iter().filter_map(move |direction| self.jump(start, direction));
        landings.filter(move |&end| self.ways.allow(start, end))
    }

    fn jump(&self, start: Hole, direction: Direction) -> Option<Hole> {
        let mut span = 1;
        while !self.is_taken(start.towards(direction, span)?) {
            span = self.long_jumps.then_some(span + 1)?;
        }
        let is_free = |steps| start.towards(direction, steps).is_some_and(|hole| !self.is_taken(hole));
        start.towards(direction, 2 * span).filter(|_| (span + 1..=2 * span).all(is_free))
    }

    /// Where a chain of jumps can end, telling `found` of the last jump of a shortest chain to each.
    pub(crate) fn flood(&self, mut found: impl FnMut(Hole, Hole)) -> Holes {
        let (mut reached, mut frontier) = (Holes::only(self.from), Holes::only(self.from));
        while !frontier.is_empty() {
            let before = reached;
            for start in frontier.iter() {
                for end in self.jumps(start) {
                    if !reached.contains(end) {
                        reached = reached.with(end);
                        found(start, end);
                    }
                }
            }
            frontier = reached - before;
        }
        reached - Holes::only(self.from)
    }

    /// The holes of a shortest way to `to`, both ends included.
    pub(crate) fn route(&self, to: Hole) -> Option<Vec<Hole>> {
        if self.from.steps_to(to) == 1 {
            return (!self.is_taken(to) && self.ways.allow(self.from, to)).then(|| vec![self.from, to]);
        }
        let mut before = [None; Hole::INDICES];
        self.flood(|start, end| before[end.index()] = Some(start));
        let mut route: Vec<Hole> = std::iter::successors(Some(to), |hole| before[hole.index()]).collect();
        route.reverse();
        (route.len() > 1).then_some(route)
    }
}

impl ChineseCheckers {
    /// The holes of a shortest way for the piece on `from` to move to `to`, both included, whoever's turn it is.
    pub fn route(&self, from: Hole, to: Hole) -> Option<Vec<Hole>> {
        Lifted::new(self, self.owner(from)?, from).route(to)
    }
}
