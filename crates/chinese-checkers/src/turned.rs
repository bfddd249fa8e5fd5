//! The board as one seat looks at it.

use crate::{Corner, Hole};

/// The board turned to put one corner at the top. A hole's **place** is its number there, by row and then from the
/// left, and a set of places is the bits of a `u128`.
#[derive(Debug)]
pub struct Turned {
    places: [u8; Hole::INDICES],
    /// Filled up with the first hole, so that any bit of a set may index it.
    holes: [Hole; 128],
}

static TURNED: [Turned; 6] = {
    let mut table = [const { Turned { places: [0; Hole::INDICES], holes: [Hole::ALL[0]; 128] } }; 6];
    let (mut unturned, mut place) = ([0; Hole::INDICES], 0);
    while place < Hole::ALL.len() {
        unturned[Hole::ALL[place].index()] = place as u8;
        place += 1;
    }
    let mut cell = 0;
    while cell < 6 * Hole::ALL.len() {
        let (turned, hole) = (&mut table[cell % 6], Hole::ALL[cell / 6]);
        let (x, y) = Corner::ALL[cell % 6].upright(hole);
        let place = unturned[Hole::packed(x, y).index()];
        (turned.places[hole.index()], turned.holes[place as usize]) = (place, hole);
        cell += 1;
    }
    table
};

impl Turned {
    /// The board with `top` at the top.
    #[inline]
    pub const fn towards(top: Corner) -> &'static Self {
        &TURNED[top as usize]
    }

    /// The place of `hole`.
    #[inline]
    pub const fn place(&self, hole: Hole) -> usize {
        self.places[hole.index()] as usize
    }

    /// The hole at `place`, which is below 121.
    #[inline]
    pub const fn hole(&self, place: usize) -> Hole {
        self.holes[place % 128]
    }
}
