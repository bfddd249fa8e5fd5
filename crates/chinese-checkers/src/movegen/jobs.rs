//! What is done with the generator's sets: listing, counting and playing their moves, and perft.

use parlour_core::Seat;

use super::Job;
use super::flood::{Sink, generate};
use super::lanes::Lanes;
use crate::hole::DIRECTIONS;
use crate::holes::on_lattice;
use crate::{Action, ChineseCheckers, Hole, Holes};

/// For each direction, the hole from which a step leads to a given one.
static STEP_STARTS: [[Hole; Hole::INDICES]; 6] = {
    let (mut table, mut place) = ([[Hole::ALL[0]; Hole::INDICES]; 6], 0);
    while place < 6 * Hole::ALL.len() {
        let (direction, start) = (place % 6, Hole::ALL[place / 6]);
        if let Some(end) = start.towards(DIRECTIONS[direction], 1) {
            table[direction][end.index()] = start;
        }
        place += 1;
    }
    table
};

/// Hands over a seat's moves one by one.
pub(super) struct List<'a, F> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) seat: Seat,
    pub(super) each: F,
}

impl<'a, F: FnMut(Hole, Hole)> List<'a, F> {
    fn new(game: &'a ChineseCheckers, seat: Seat, each: F) -> Self {
        Self { game, seat, each }
    }
}

impl<F: FnMut(Hole, Hole)> Job for List<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self, lanes: L) {
        generate(lanes, self.game, self.seat, &mut self);
    }
}

impl<L: Lanes, F: FnMut(Hole, Hole)> Sink<L> for List<'_, F> {
    #[inline(always)]
    fn steps(&mut self, direction: usize, ends: L) {
        for (lattice, ends) in ends.holes().0.into_iter().enumerate() {
            for to in on_lattice(lattice, ends) {
                (self.each)(STEP_STARTS[direction][to.index()], to);
            }
        }
    }

    #[inline(always)]
    fn jumps(&mut self, starts: L, ends: L) {
        let starts = starts.holes().0;
        for (lattice, ends) in ends.holes().0.into_iter().enumerate() {
            for to in on_lattice(lattice, ends) {
                (self.each)(Hole::on(lattice, starts[lattice].trailing_zeros()), to);
            }
        }
    }
}

/// Counts a seat's moves without looking at them one by one.
pub(super) struct Count<'a> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) seat: Seat,
}

struct Tally<L: Lanes>(L::Tally);

impl Job for Count<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> u64 {
        let mut tally = Tally::<L>(lanes.no_tally());
        generate(lanes, self.game, self.seat, &mut tally);
        L::total(tally.0)
    }
}

impl<L: Lanes> Sink<L> for Tally<L> {
    #[inline(always)]
    fn steps(&mut self, _direction: usize, ends: L) {
        self.0 = ends.add_to(self.0);
    }

    #[inline(always)]
    fn jumps(&mut self, _starts: L, ends: L) {
        self.0 = ends.add_to(self.0);
    }
}

/// Moves a piece. It writes whole sets, since the generator would stall on reading one that was written word by word.
pub(super) struct Relocate<'a> {
    pub(super) game: &'a mut ChineseCheckers,
    pub(super) seat: Seat,
    pub(super) from: Hole,
    pub(super) to: Hole,
}

impl Job for Relocate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (from, to) = (lanes.load(Holes::only(self.from)), lanes.load(Holes::only(self.to)));
        for set in [&mut self.game.pieces[self.seat.index()], &mut self.game.occupied] {
            *set = ((lanes.load(*set) - from) | to).holes();
        }
    }
}

/// Counts action sequences, the last action of each in bulk.
pub(super) struct Perft<'a> {
    pub(super) game: &'a ChineseCheckers,
    pub(super) depth: u32,
}

impl Job for Perft<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> u64 {
        let Self { game, depth } = self;
        let (Some(seat), 2..) = (game.turn, depth) else {
            return if depth == 0 { 1 } else { count_actions(lanes, game) };
        };
        let (mut count, mut stuck) = (0, true);
        List::new(
            game,
            seat,
            #[inline(always)]
            |from, to| {
                let mut next = game.clone();
                next.apply(Action::Move { from, to });
                count += if depth == 2 { count_actions(lanes, &next) } else { next.count_sequences(depth - 1) };
                stuck = false;
            },
        )
        .run(lanes);
        if stuck {
            let mut next = game.clone();
            next.apply(Action::Pass);
            count = next.count_sequences(depth - 1);
        }
        count
    }
}

#[inline(always)]
fn count_actions<L: Lanes>(lanes: L, game: &ChineseCheckers) -> u64 {
    let Some(seat) = game.turn else { return 0 };
    Count { game, seat }.run(lanes).max(1)
}
