//! The squares that one move walks over.

use arrayvec::ArrayVec;
use serde::Serialize;
use ts_rs::TS;

use crate::{Heading, Move, Position, Square};

/// Every square of a move, from where the tile stands to where it stops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(as = "Vec<Square>")]
pub struct Route(ArrayVec<Square, 5>);

impl Route {
    /// The walks with at most one turn that make `step`: one if it is straight, else two, and none beyond four squares.
    pub fn candidates(step: Move) -> impl Iterator<Item = Self> {
        let Move { from, to } = step;
        let ways = if from.file() == to.file() || from.rank() == to.rank() { 1 } else { 2 };
        let is_near = (1..=4).contains(&from.distance(to));
        [true, false]
            .into_iter()
            .take(if is_near { ways } else { 0 })
            .map(move |file_first| Self::walk(step, file_first))
    }

    fn walk(Move { from, to }: Move, file_first: bool) -> Self {
        let next = |here: &Square| {
            let (files, ranks) = ((to.file() - here.file()).signum(), (to.rank() - here.rank()).signum());
            let (files, ranks) = if ranks != 0 && (file_first || files == 0) { (0, ranks) } else { (files, 0) };
            Square::at(here.file() + files, here.rank() + ranks).filter(|_| *here != to)
        };
        Self(std::iter::successors(Some(from), next).collect())
    }

    /// Its squares in order, both ends included.
    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    /// Whether it crosses all of `squares`, in their order.
    pub(crate) fn passes(&self, squares: &[Square]) -> bool {
        let mut crossed = self.crossings().map(|(square, ..)| square);
        squares.iter().all(|&square| crossed.any(|next| next == square))
    }

    /// Each square between its ends, with the headings on which the tile arrives there and leaves.
    pub fn crossings(&self) -> impl Iterator<Item = (Square, Heading, Heading)> {
        self.0.windows(3).map(|trio| (trio[1], heading(trio[0], trio[1]), heading(trio[1], trio[2])))
    }
}

fn heading(from: Square, neighbour: Square) -> Heading {
    match neighbour.index() as i32 - from.index() as i32 {
        2.. => Heading::North,
        1 => Heading::East,
        -1 => Heading::West,
        _ => Heading::South,
    }
}

impl Position {
    /// An open route for `step`, whatever stands on its two ends. Of two, the one that crosses fewer barragoons.
    pub fn route(&self, step: Move) -> Option<Route> {
        let barragoons = |route: &Route| route.squares().iter().filter(|&&at| self.barragoons().contains(at)).count();
        Route::candidates(step).filter(|route| self.obstacles(route).next().is_none()).min_by_key(barragoons)
    }

    /// The squares that bar `route`, in order: tiles, and barragoons whose faces do not let it through.
    pub(crate) fn obstacles(&self, route: &Route) -> impl Iterator<Item = Square> {
        let barred = route
            .crossings()
            .filter(|&(square, arriving, leaving)| !self.crossable(arriving, leaving).contains(square));
        barred.map(|(square, ..)| square)
    }
}
