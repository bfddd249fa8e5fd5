//! Where a barragoon could stop a set of moves.

#![allow(clippy::inline_always, reason = "lane code must be inlined into its kernel")]

use crate::lanes::{Kernel, Lanes, dispatch};
use crate::offsets::{Crossings, OFFSETS, Origins, SHIFTS, shift};
use crate::{Dots, Position, Side, Squares};

/// Some of the moves of one side.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    /// Whose they are.
    pub side: Side,
    /// They start on one of these squares.
    pub tiles: Squares,
    /// For 2-, 3- and 4-tiles, they end on one of these.
    pub ends: [Squares; 3],
}

/// The squares that some moves cannot do without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// For each of the [ways](crate::Face::ways), the squares that a move with one open route crosses in that way.
    /// Two routes share no crossing, so no single barragoon stops a move that has both.
    pub crossings: [Squares; 12],
    /// Where the short moves end, which cannot capture.
    pub stops: Squares,
}

pub(crate) struct Trace<'a, const N: usize>(pub(crate) &'a Position, pub(crate) &'a [Selection; N]);

impl<const N: usize> Kernel for Trace<'_, N> {
    type Output = [Traffic; N];

    #[inline(always)]
    fn run<L: Lanes>(self) -> [Traffic; N] {
        let Self(position, selections) = self;
        let (ways, open) = (Crossings::<L>::of(position, position.empty()), Origins::open(position, position.empty()));
        let mut traffic = [Traffic::default(); N];
        for (traffic, selection) in traffic.iter_mut().zip(selections) {
            let [twos, threes, fours] = selection.ends;
            if !selection.tiles.is_empty() && !(twos | threes | fours).is_empty() {
                *traffic = trace(position, ways, &open, selection);
            }
        }
        traffic
    }
}

#[inline(always)]
fn trace<L: Lanes>(position: &Position, ways: Crossings<L>, open: &Origins<L>, selection: &Selection) -> Traffic {
    let (&Selection { side, tiles, ends }, empty, none) = (selection, position.empty(), L::splat(0));
    let tiles = Dots::ALL.map(|dots| tiles & position.tiles(side) & position.showing(dots));
    let full = Dots::ALL.map(|dots| ends[dots as usize] & (empty | position.tiles(!side) | position.capturable(dots)));
    let (mut moves, mut stops) = (Origins([none; 10]), none);
    open.select(1, tiles[0], ends[0] & empty, &mut moves);
    open.select(2, tiles[1], ends[1] & empty, &mut moves);
    open.select(3, tiles[2], ends[2] & empty, &mut moves);
    for (origins, shift) in moves.0.into_iter().zip(SHIFTS).take(6) {
        stops = stops.or(origins.rotate(shift));
    }
    open.select(2, tiles[0], full[0], &mut moves);
    open.select(3, tiles[1], full[1], &mut moves);
    open.select(4, tiles[2], full[2], &mut moves);
    let mut used = Crossings { ahead: none, aside: none, right: none, left: none };
    // Written out, since only constant offsets let the sets stay in registers. A single step crosses nothing.
    cross::<L, 1>(ways, &moves, &mut used);
    cross::<L, 2>(ways, &moves, &mut used);
    cross::<L, 3>(ways, &moves, &mut used);
    cross::<L, 4>(ways, &moves, &mut used);
    cross::<L, 5>(ways, &moves, &mut used);
    cross::<L, 6>(ways, &moves, &mut used);
    cross::<L, 7>(ways, &moves, &mut used);
    cross::<L, 8>(ways, &moves, &mut used);
    cross::<L, 9>(ways, &moves, &mut used);
    let straight = used.ahead.or(used.aside.clockwise().clockwise().clockwise());
    let boards = [straight.boards(), used.right.boards(), used.left.boards()];
    Traffic { crossings: std::array::from_fn(|way| Squares(boards[way / 4][way % 4])), stops: Squares(stops.union()) }
}

/// Adds to `used` the crossings of the `moves` by one offset that have a single route.
#[inline(always)]
fn cross<L: Lanes, const OFFSET: usize>(ways: Crossings<L>, moves: &Origins<L>, used: &mut Crossings<L>) {
    let ((ahead, aside), origins, routes) = (OFFSETS[OFFSET], moves.0[OFFSET], ways.routes::<OFFSET>());
    let ahead_first = if aside == 0 { origins } else { origins.without(routes[1]) };
    let aside_first = origins.without(routes[0]);
    for step in 1..ahead {
        used.ahead = used.ahead.or(ahead_first.rotate(shift(step, 0))).or(aside_first.rotate(shift(step, aside)));
    }
    for step in 1..aside {
        used.aside = used.aside.or(ahead_first.rotate(shift(ahead, step))).or(aside_first.rotate(shift(0, step)));
    }
    if aside > 0 {
        used.right = used.right.or(ahead_first.rotate(shift(ahead, 0)));
        used.left = used.left.or(aside_first.rotate(shift(0, aside)));
    }
}

impl Position {
    /// The traffic of each of the `selections`.
    #[inline]
    pub fn traffic<const N: usize>(&self, selections: &[Selection; N]) -> [Traffic; N] {
        dispatch(Trace(self, selections))
    }
}
