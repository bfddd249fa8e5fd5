//! Every move's routes, worked out once, so that weighing a placement walks none.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlour_barragoon::{Heading, Move, Position, Route, Square, Squares};

/// A square between a route's ends.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) square: Square,
    /// The place in [`ways`] of how the route crosses it.
    pub(super) way: u8,
}

type Crossings = ArrayVec<Crossing, 3>;

/// Each heading to arrive on with each to leave on.
pub(super) fn ways() -> [(Heading, Heading); 16] {
    std::array::from_fn(|way| (Heading::ALL[way / 4], Heading::ALL[way % 4]))
}

static ROUTES: LazyLock<Vec<ArrayVec<Crossings, 2>>> = LazyLock::new(|| {
    let crossing = |(square, arriving, leaving)| Crossing { square, way: 4 * arriving as u8 + leaving as u8 };
    let moves = Squares::ALL.iter().flat_map(|from| Squares::ALL.iter().map(move |to| Move { from, to }));
    moves.map(|step| Route::candidates(step).map(|route| route.crossings().map(crossing).collect()).collect()).collect()
});

/// The routes that one position leaves open.
pub(super) struct Open {
    routes: &'static [ArrayVec<Crossings, 2>],
    crossable: [Squares; 16],
}

impl Open {
    #[inline]
    pub(super) fn new(position: &Position) -> Self {
        Self { routes: &ROUTES, crossable: ways().map(|(arriving, leaving)| position.crossable(arriving, leaving)) }
    }

    /// The crossings of the legal `step`, if it has only one open route. Two routes share no crossing, so no single
    /// barragoon bars them both.
    #[inline]
    pub(super) fn only_route(&self, step: Move) -> &'static [Crossing] {
        let is_crossable =
            |crossing: &Crossing| self.crossable[usize::from(crossing.way) % 16].contains(crossing.square);
        let is_open = |route: &Crossings| route.iter().all(is_crossable);
        match self.routes[step.from.index() * Square::COUNT + step.to.index()].as_slice() {
            [only] => only,
            [first, second] if !is_open(first) => second,
            [first, second] if !is_open(second) => first,
            _ => &[],
        }
    }
}
