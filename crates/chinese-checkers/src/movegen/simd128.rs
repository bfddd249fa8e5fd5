//! Turning holes into places in WebAssembly's vector instructions. Its shifts cannot differ by lane, so the rest is scalar.

use std::arch::wasm32::{i8x16_bitmask, i8x16_eq, i8x16_swizzle, u64x2, v128, v128_and, v128_or};
use std::mem::transmute;

use super::gathers;
use crate::{Corner, Holes};

// SAFETY: both are plain integers, and the compiler checks that their sizes agree.
static GATHERS: [[[[v128; 2]; 3]; 4]; 6] = unsafe { transmute(gathers::GATHERS) };
// SAFETY: likewise.
static LATTICE_BYTES: [[[v128; 8]; 4]; 6] = unsafe { transmute(gathers::LATTICE_BYTES) };

/// The places whose bits are set in the `bytes` of each sixteen.
#[inline(always)]
fn gather(top: Corner, bytes: impl Fn(usize) -> v128) -> u128 {
    (0..8).fold(0, |places, eighth| {
        let bits = GATHERS[top as usize][eighth / 2][2][eighth % 2];
        places | u128::from(i8x16_bitmask(i8x16_eq(v128_and(bytes(eighth), bits), bits))) << (16 * eighth)
    })
}

#[inline(always)]
pub(super) fn places(Holes([first, second, third, fourth]): Holes, top: Corner) -> u128 {
    gather(top, |eighth| {
        let [low, high, _] = &GATHERS[top as usize][eighth / 2];
        let halves = [u64x2(first, second), u64x2(third, fourth)];
        v128_or(i8x16_swizzle(halves[0], low[eighth % 2]), i8x16_swizzle(halves[1], high[eighth % 2]))
    })
}

#[inline(always)]
pub(super) fn places_on(lattice: usize, bits: u64, top: Corner) -> u128 {
    gather(top, |eighth| i8x16_swizzle(u64x2(bits, 0), LATTICE_BYTES[top as usize][lattice][eighth]))
}
