//! Every move's routes, worked out once, so that weighing a placement walks none.

use std::sync::LazyLock;

use parlour_barragoon::{Heading, Move, Position, Route, Square, Squares};

/// A square between a route's ends.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) square: Square,
    way: u8,
}

impl Crossing {
    /// The place in [`ways`] of how the route crosses it.
    #[inline]
    pub(super) fn way(self) -> usize {
        usize::from(self.way) % 16
    }
}

/// Every route is padded to three crossings and every move to two routes, so that nothing branches on their number.
/// The padding borrows two ways that no tile takes, since they turn back: one always open and one always shut.
type Crossings = [Crossing; 3];
pub(super) const ALWAYS_OPEN: usize = 2;
const ALWAYS_SHUT: usize = 8;

/// Each heading to arrive on with each to leave on.
#[inline]
pub(super) fn ways() -> [(Heading, Heading); 16] {
    std::array::from_fn(|way| (Heading::ALL[way / 4], Heading::ALL[way % 4]))
}

fn padded(step: Move) -> [Crossings; 2] {
    let padding = |way: usize| [Crossing { square: step.from, way: way as u8 }; 3];
    let mut routes = [padding(ALWAYS_SHUT); 2];
    for (crossings, route) in routes.iter_mut().zip(Route::candidates(step)) {
        *crossings = padding(ALWAYS_OPEN);
        for (crossing, (square, arriving, leaving)) in crossings.iter_mut().zip(route.crossings()) {
            *crossing = Crossing { square, way: 4 * arriving as u8 + leaving as u8 };
        }
    }
    routes
}

static ROUTES: LazyLock<Vec<[Crossings; 2]>> = LazyLock::new(|| {
    Squares::ALL.iter().flat_map(|from| Squares::ALL.iter().map(move |to| padded(Move { from, to }))).collect()
});

/// The routes that one position leaves open.
pub(super) struct Open {
    routes: &'static [[Crossings; 2]],
    crossable: [Squares; 16],
}

impl Open {
    #[inline]
    pub(super) fn new(position: &Position) -> Self {
        let mut crossable = [Squares::NONE; 16];
        for (squares, (arriving, leaving)) in crossable.iter_mut().zip(ways()) {
            *squares = position.crossable(arriving, leaving);
        }
        crossable[ALWAYS_OPEN] = Squares::ALL;
        Self { routes: &ROUTES, crossable }
    }

    /// An open route of the legal `step`, and whether it is the only one. Two routes share no crossing, so no single
    /// barragoon bars them both.
    #[inline]
    pub(super) fn route(&self, step: Move) -> (&'static Crossings, bool) {
        let is_open = |route: &Crossings| {
            route
                .iter()
                .fold(true, |is_open, crossing| is_open & self.crossable[crossing.way()].contains(crossing.square))
        };
        let routes = &self.routes[step.from.index() * Square::COUNT + step.to.index()];
        let (first, second) = (is_open(&routes[0]), is_open(&routes[1]));
        (&routes[usize::from(second)], first != second)
    }
}
