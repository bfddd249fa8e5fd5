//! The random numbers whose exclusive or is a position's key.

use crate::{Face, Square, Tile};

/// A number that looks unrelated to `seed` (the `SplitMix64` generator).
pub(crate) const fn scatter(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Sixteen faces, then each side's three tiles.
const KINDS: usize = 16 + 2 * 3;

static PIECES: [u64; KINDS * 64] = {
    let mut keys = [0; KINDS * 64];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scatter(index as u64);
        index += 1;
    }
    keys
};

pub(crate) const BROWN_TO_MOVE: u64 = scatter(1 << 16);
/// By who has still to place.
pub(crate) const PLACING: [u64; 4] = [0, scatter(2 << 16), scatter(3 << 16), scatter(4 << 16)];

#[inline]
pub(crate) fn barragoon(square: Square, face: Face) -> u64 {
    PIECES[face.index() * 64 + square.index() % 64]
}

#[inline]
pub(crate) fn tile(square: Square, tile: Tile) -> u64 {
    PIECES[(16 + 3 * tile.side as usize + tile.dots as usize) * 64 + square.index() % 64]
}
