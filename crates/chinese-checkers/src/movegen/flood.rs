//! The generator: all of a seat's moves, handed over as sets.

use parlour_core::Seat;

use super::lanes::Lanes;
use super::route::Lifted;
use crate::{ChineseCheckers, Holes};

/// How many pieces of each lattice are flooded together. One loop for all of them has one exit to mispredict.
const TOGETHER: usize = 3;

/// What takes moves from the generator.
pub(super) trait Sink<L> {
    /// A step in `direction` ends in each of `ends`.
    fn steps(&mut self, direction: usize, ends: L);
    /// `starts` holds at most one piece of each lattice, which can jump to each of `ends` on that lattice.
    fn jumps(&mut self, starts: L, ends: L);
}

#[inline(always)]
pub(super) fn generate<L: Lanes>(lanes: L, game: &ChineseCheckers, seat: Seat, sink: &mut impl Sink<L>) {
    let landings = game.ways(seat).landings();
    let (own, occupied) = (lanes.load(game.pieces(seat)), lanes.load(game.occupied));
    for (direction, &allowed) in landings.step.iter().enumerate() {
        sink.steps(direction, (own.stepped(direction) & lanes.load(allowed)) - occupied);
    }
    if game.rules.long_jumps {
        for from in game.pieces(seat).iter() {
            let ends = Lifted::new(game, seat, from).flood(|_, _| {});
            sink.jumps(lanes.load(Holes::only(from)), lanes.load(ends));
        }
        return;
    }
    let open = open_landings(lanes, game, seat);
    let mut jumpers = lanes.load(Holes::NONE);
    for (direction, open) in open.iter().enumerate() {
        jumpers = jumpers | open.jumped((direction + 3) % 6);
    }
    jumpers = jumpers & own;
    while !jumpers.is_empty() {
        let mut starts = [lanes; TOGETHER];
        for start in &mut starts {
            *start = jumpers.lowest();
            jumpers = jumpers - *start;
        }
        let reached = flood(lanes, starts, &open);
        for place in 0..TOGETHER {
            sink.jumps(starts[place], reached[place] - starts[place]);
        }
    }
}

/// For each direction, the holes in which a short jump of `seat` could land now.
///
/// A piece never makes a short jump over its own lattice, so it need not be lifted off the board.
#[inline(always)]
pub(super) fn open_landings<L: Lanes>(lanes: L, game: &ChineseCheckers, seat: Seat) -> [L; 6] {
    let (landings, occupied) = (game.ways(seat).landings(), lanes.load(game.occupied));
    let mut open = [lanes; 6];
    for (direction, open) in open.iter_mut().enumerate() {
        *open = (occupied.stepped(direction) & lanes.load(landings.jump[direction])) - occupied;
    }
    open
}

/// Grows each set by jumps into the holes that are `open` in each direction, until none grows.
#[inline(always)]
fn flood<L: Lanes>(lanes: L, mut reached: [L; TOGETHER], open: &[L; 6]) -> [L; TOGETHER] {
    // Every piece here can jump, so the first sweep is sure not to be the last.
    for set in &mut reached {
        *set = sweep(*set, open);
    }
    loop {
        let mut news = lanes.load(Holes::NONE);
        for set in &mut reached {
            let before = *set;
            *set = sweep(before, open);
            news = news | (*set - before);
        }
        if news.is_empty() {
            return reached;
        }
    }
}

/// Adds a jump either way along each axis in turn.
#[inline(always)]
fn sweep<L: Lanes>(mut set: L, open: &[L; 6]) -> L {
    for axis in 0..3 {
        set = set | (set.jumped(axis) & open[axis]) | (set.jumped(axis + 3) & open[axis + 3]);
    }
    set
}
