//! Tables by which a byte shuffle finds the holes of 32 places at once. A shuffle gives zero for a byte of 128.

use crate::{Corner, Hole, Turned};

/// For each top and each 32 places: the byte of each place's hole in a set's low half, or in its high half, and the bit there.
pub(super) const GATHERS: [[[[u8; 32]; 3]; 4]; 6] = {
    let (mut table, mut cell) = ([[[[128; 32]; 3]; 4]; 6], 0);
    while cell < 6 * Hole::ALL.len() {
        let (top, place) = (cell % 6, cell / 6);
        let (gather, index) = (&mut table[top][place / 32], Turned::towards(Corner::ALL[top]).hole(place).index());
        gather[index / 128][place % 32] = (index / 8 % 16) as u8;
        gather[2][place % 32] = 1 << (index % 8);
        cell += 1;
    }
    table
};

/// For each top and lattice, the byte of that lattice's word in which each place finds its hole, or 128.
pub(super) const LATTICE_BYTES: [[[u8; 128]; 4]; 6] = {
    let (mut table, mut cell) = ([[[128; 128]; 4]; 6], 0);
    while cell < 6 * Hole::ALL.len() {
        let (top, place) = (cell % 6, cell / 6);
        let hole = Turned::towards(Corner::ALL[top]).hole(place);
        table[top][hole.lattice()][place] = (hole.index() / 8 % 8) as u8;
        cell += 1;
    }
    table
};
