//! Where the edge of the board and the options let a seat land, whatever stands on it.

use crate::hole::DIRECTIONS;
use crate::{Corner, Hole, Holes, Turned};

/// The rules that limit where one seat's pieces go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways {
    pub(crate) home: Corner,
    pub(crate) target_lock: bool,
    pub(crate) closed_corners: bool,
}

/// For each direction, the holes in which a step, or a short jump, may land.
#[derive(Clone, Copy)]
pub(super) struct Landings {
    pub(super) step: [Holes; 6],
    pub(super) jump: [Holes; 6],
}

static LANDINGS: [Landings; 24] = {
    let (mut table, mut place) = ([Landings { step: [Holes::NONE; 6], jump: [Holes::NONE; 6] }; 24], 0);
    while place < table.len() {
        let ways = Ways { home: Corner::ALL[place / 4], target_lock: place & 2 != 0, closed_corners: place & 1 != 0 };
        table[place] = Landings { step: ways.landings_after(1), jump: ways.landings_after(2) };
        place += 1;
    }
    table
};

/// By the two options, and then by place on the turned board, which looks the same to every seat: where a step may land.
static STEPS: [[u128; 128]; 4] = {
    let (mut table, mut cell, turned) = ([[0; 128]; 4], 0, Turned::towards(Corner::Red.opposite()));
    while cell < 4 * 6 * Hole::ALL.len() {
        let (options, start) = (cell % 4, Hole::ALL[cell / 24]);
        let ways = Ways { home: Corner::Red, target_lock: options & 2 != 0, closed_corners: options & 1 != 0 };
        if let Some(end) = start.towards(DIRECTIONS[cell / 4 % 6], 1)
            && ways.allow(start, end)
        {
            table[options][turned.place(start)] |= 1 << turned.place(end);
        }
        cell += 1;
    }
    table
};

const fn lies_in(hole: Hole, corner: Corner) -> bool {
    matches!(Corner::of(hole), Some(found) if found as u8 == corner as u8)
}

impl Ways {
    /// Whether one step or jump may lead from `start` to `end`.
    pub(crate) const fn allow(self, start: Hole, end: Hole) -> bool {
        !self.lock_holds(start, end) && !self.is_closed(end)
    }

    pub(crate) const fn lock_holds(self, start: Hole, end: Hole) -> bool {
        self.target_lock && lies_in(start, self.home.opposite()) && !lies_in(end, self.home.opposite())
    }

    pub(crate) const fn is_closed(self, hole: Hole) -> bool {
        let is_own = lies_in(hole, self.home) || lies_in(hole, self.home.opposite());
        self.closed_corners && Corner::of(hole).is_some() && !is_own
    }

    #[inline]
    pub(super) fn landings(self) -> &'static Landings {
        &LANDINGS[4 * self.home as usize + self.options()]
    }

    /// For each place on the board turned towards the target, the places where a step from it may land.
    #[inline]
    pub(super) fn steps(self) -> &'static [u128; 128] {
        &STEPS[self.options()]
    }

    #[inline]
    fn options(self) -> usize {
        2 * usize::from(self.target_lock) + usize::from(self.closed_corners)
    }

    const fn landings_after(self, steps: i8) -> [Holes; 6] {
        let (mut landings, mut place) = ([Holes::NONE; 6], 0);
        while place < 6 * Hole::ALL.len() {
            let (direction, start) = (place % 6, Hole::ALL[place / 6]);
            if let Some(end) = start.towards(DIRECTIONS[direction], steps)
                && self.allow(start, end)
            {
                landings[direction] = landings[direction].with(end);
            }
            place += 1;
        }
        landings
    }
}
