//! The forty offsets that a move can have, and from where each is open.
//!
//! An offset goes `ahead` on one heading and `aside` on the heading to its right. That makes ten for each heading, and
//! each heading has a lane. For north:
//!
//! ```text
//! 6
//! 3 7
//! 1 4 8
//! 0 2 5 9
//! T            the tile
//! ```
//!
//! An offset has one route if it is straight, and else two: ahead and then right, or aside and then left. The squares
//! from which a route is open are the intersection of at most three shifted boards, whatever tiles stand there.

#![allow(clippy::inline_always, reason = "lane code must be inlined into its kernel")]

use crate::lanes::Lanes;
use crate::square::FILES;
use crate::{Dots, Heading, Position, Square, Squares};

/// The ten offsets as `(ahead, aside)`, shortest first.
pub(crate) const OFFSETS: [(i32, i32); 10] =
    [(1, 0), (2, 0), (1, 1), (3, 0), (2, 1), (1, 2), (4, 0), (3, 1), (2, 2), (1, 3)];

const fn files_and_ranks(lane: usize, ahead: i32, aside: i32) -> (i32, i32) {
    let (forward, right) = (Heading::ALL[lane].step(), Heading::ALL[lane].right().step());
    (ahead * forward.0 + aside * right.0, ahead * forward.1 + aside * right.1)
}

/// What an offset adds to a square's number, in each lane.
#[inline(always)]
pub(crate) const fn shift(ahead: i32, aside: i32) -> [i32; 4] {
    let (north, east) = (FILES * ahead + aside, ahead - FILES * aside);
    [north, east, -north, -east]
}

pub(crate) const SHIFTS: [[i32; 4]; 10] = {
    let mut shifts = [[0; 4]; 10];
    let mut offset = 0;
    while offset < 10 {
        shifts[offset] = shift(OFFSETS[offset].0, OFFSETS[offset].1);
        offset += 1;
    }
    shifts
};

/// The squares from which each offset stays on the board. Its routes then do too, so rotations need no other mask.
const ON_BOARD: [[u64; 4]; 10] = {
    let mut masks = [[0; 4]; 10];
    let mut cell = 0;
    while let Some(from) = Square::new(cell / 40) {
        let (offset, lane) = (cell % 40 / 4, cell % 4);
        let (files, ranks) = files_and_ranks(lane, OFFSETS[offset].0, OFFSETS[offset].1);
        if Square::at(from.file() + files, from.rank() + ranks).is_some() {
            masks[offset][lane] |= from.set().0;
        }
        cell += 1;
    }
    masks
};

/// The squares from which an offset leads into `boards`.
#[inline(always)]
fn behind<L: Lanes>(boards: L, ahead: i32, aside: i32) -> L {
    boards.rotate(shift(-ahead, -aside))
}

/// The squares that can be crossed in each way, seen from each lane's heading.
#[derive(Clone, Copy)]
pub(crate) struct Crossings<L> {
    pub(crate) ahead: L,
    pub(crate) aside: L,
    pub(crate) right: L,
    pub(crate) left: L,
}

impl<L: Lanes> Crossings<L> {
    /// A position's, if the `free` squares and its barragoons are all that may be crossed.
    #[inline(always)]
    pub(crate) fn of(position: &Position, free: Squares) -> Self {
        let (gates, free) = (position.gates.as_chunks::<4>().0, L::splat(free.0));
        let ahead = L::new(gates[0]).or(free);
        let (right, left) = (L::new(gates[1]).or(free), L::new(gates[2]).or(free));
        Self { ahead, aside: ahead.clockwise(), right, left }
    }

    #[inline(always)]
    fn open<const OFFSET: usize>(self) -> L {
        let [ahead_first, aside_first] = self.routes::<OFFSET>();
        ahead_first.or(aside_first).and(L::new(ON_BOARD[OFFSET]))
    }

    /// From where each of an offset's two routes is open, if it stays on the board. A straight one is given twice.
    #[inline(always)]
    pub(crate) fn routes<const OFFSET: usize>(self) -> [L; 2] {
        let (ahead, aside) = OFFSETS[OFFSET];
        let (mut ahead_first, mut aside_first) = (L::splat(u64::MAX), L::splat(u64::MAX));
        for step in 1..ahead {
            ahead_first = ahead_first.and(behind(self.ahead, step, 0));
            aside_first = aside_first.and(behind(self.ahead, step, aside));
        }
        for step in 1..aside {
            ahead_first = ahead_first.and(behind(self.aside, ahead, step));
            aside_first = aside_first.and(behind(self.aside, 0, step));
        }
        if aside > 0 {
            ahead_first = ahead_first.and(behind(self.right, ahead, 0));
            aside_first = aside_first.and(behind(self.left, 0, aside));
        }
        [ahead_first, aside_first]
    }
}

/// A set of starting squares for each offset.
#[derive(Clone, Copy)]
pub(crate) struct Origins<L>(pub(crate) [L; 10]);

impl<L: Lanes> Origins<L> {
    /// From where a route is open, if the `free` squares and the position's barragoons are all that may be crossed.
    #[inline(always)]
    pub(crate) fn open(position: &Position, free: Squares) -> Self {
        let ways = Crossings::<L>::of(position, free);
        Self([
            ways.open::<0>(),
            ways.open::<1>(),
            ways.open::<2>(),
            ways.open::<3>(),
            ways.open::<4>(),
            ways.open::<5>(),
            ways.open::<6>(),
            ways.open::<7>(),
            ways.open::<8>(),
            ways.open::<9>(),
        ])
    }

    /// The offsets of one length.
    #[inline(always)]
    fn of_length(length: u32) -> std::ops::Range<usize> {
        let length = length as usize;
        length * (length - 1) / 2..length * (length + 1) / 2
    }

    /// Adds to `moves` these open routes that have this `length`, start on `tiles` and end on `targets`.
    #[inline(always)]
    pub(crate) fn select(&self, length: u32, tiles: Squares, targets: Squares, moves: &mut Self) {
        let (tiles, targets) = (L::splat(tiles.0), L::splat(targets.0));
        for offset in Self::of_length(length) {
            let arriving = behind(targets, OFFSETS[offset].0, OFFSETS[offset].1);
            moves.0[offset] = moves.0[offset].or(self.0[offset].and(tiles).and(arriving));
        }
    }

    /// Where these open routes of this `length` lead from `tiles`.
    #[inline(always)]
    fn ends(&self, length: u32, tiles: Squares) -> Squares {
        let (tiles, mut ends) = (L::splat(tiles.0), L::splat(0));
        for offset in Self::of_length(length) {
            ends = ends.or(self.0[offset].and(tiles).rotate(SHIFTS[offset]));
        }
        Squares(ends.union())
    }

    /// Where the short and the full moves of `tiles` with these `dots` would end, whatever stands there.
    #[inline(always)]
    pub(crate) fn short_and_full(&self, dots: Dots, tiles: Squares) -> (Squares, Squares) {
        // Each arm has constant lengths, so that its loops unroll.
        match dots {
            Dots::Two => (self.ends(1, tiles), self.ends(2, tiles)),
            Dots::Three => (self.ends(2, tiles), self.ends(3, tiles)),
            Dots::Four => (self.ends(3, tiles), self.ends(4, tiles)),
        }
    }

    /// The squares that are in any of the sets.
    #[inline(always)]
    pub(crate) fn union(&self) -> Squares {
        let mut union = L::splat(0);
        for set in self.0 {
            union = union.or(set);
        }
        Squares(union.union())
    }

    /// How many moves these are.
    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        L::count(self.folded())
    }

    /// The tiles that have at least one, two, three and four of these moves that end on `targets`.
    #[inline(always)]
    pub(crate) fn count_by_tile(&self, targets: Squares) -> [Squares; 4] {
        let mut chosen = Self([L::splat(0); 10]);
        self.select(1, Squares::ALL, targets, &mut chosen);
        self.select(2, Squares::ALL, targets, &mut chosen);
        self.select(3, Squares::ALL, targets, &mut chosen);
        self.select(4, Squares::ALL, targets, &mut chosen);
        let mut least = [L::splat(0); 4];
        for set in chosen.folded() {
            let [one, two, three, four] = least;
            least = [one.or(set), two.or(one.and(set)), three.or(two.and(set)), four.or(three.and(set))];
        }
        let pairs = add(least, turned(least));
        let [one, two, three, four] = add(pairs, turned(turned(pairs)));
        [one.boards()[0], two.boards()[0], three.boards()[0], four.boards()[0]].map(Squares)
    }

    /// The same moves in fewer sets. No tile has moves whose lengths differ by two, so such sets share no square.
    #[inline(always)]
    fn folded(&self) -> [L; 7] {
        let sets = &self.0;
        [sets[0].or(sets[3]), sets[4], sets[5], sets[1].or(sets[6]), sets[2].or(sets[7]), sets[8], sets[9]]
    }
}

#[inline(always)]
fn turned<L: Lanes>([one, two, three, four]: [L; 4]) -> [L; 4] {
    [one.clockwise(), two.clockwise(), three.clockwise(), four.clockwise()]
}

/// Adds two counts, each given as the squares that have at least one, two, three and four.
#[inline(always)]
fn add<L: Lanes>(a: [L; 4], b: [L; 4]) -> [L; 4] {
    [
        a[0].or(b[0]),
        a[1].or(b[1]).or(a[0].and(b[0])),
        a[2].or(b[2]).or(a[0].and(b[1])).or(a[1].and(b[0])),
        a[3].or(b[3]).or(a[0].and(b[2])).or(a[1].and(b[1])).or(a[2].and(b[0])),
    ]
}
