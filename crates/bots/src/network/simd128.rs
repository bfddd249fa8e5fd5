//! The network's two loops in WebAssembly's vector instructions.

use std::arch::wasm32::{
    i16x8_add, i16x8_max, i16x8_min, i16x8_shl, i16x8_shuffle, i16x8_splat, i32x4_add, i32x4_dot_i16x8,
    i32x4_extmul_high_i16x8, i32x4_extmul_low_i16x8, i32x4_extract_lane, v128,
};
use std::mem::transmute;

use super::{ONE, Row, WIDTH};

type Vectors = [v128; WIDTH / 8];

#[inline(always)]
fn vectors(row: &Row) -> Vectors {
    // SAFETY: both are as many bytes of plain integers.
    unsafe { transmute::<Row, Vectors>(*row) }
}

/// Adds the `rows` of the `inputs` to `sum`, and clips and squares each unit.
#[inline(always)]
pub fn hidden(sum: &Row, rows: &[Row], inputs: &[u16]) -> Row {
    let mut units = vectors(sum);
    for &input in inputs {
        for (unit, weights) in units.iter_mut().zip(vectors(&rows[usize::from(input)])) {
            *unit = i16x8_add(*unit, weights);
        }
    }
    for unit in &mut units {
        let level = i16x8_shl(i16x8_min(i16x8_max(*unit, i16x8_splat(0)), i16x8_splat(ONE)), 4);
        // The high half of each product.
        *unit = i16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(
            i32x4_extmul_low_i16x8(level, level),
            i32x4_extmul_high_i16x8(level, level),
        );
    }
    // SAFETY: both are as many bytes of plain integers.
    unsafe { transmute::<Vectors, Row>(units) }
}

#[inline(always)]
pub fn dot(units: &Row, weights: &Row) -> i32 {
    let mut sums = i16x8_splat(0);
    for (units, weights) in vectors(units).into_iter().zip(vectors(weights)) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(units, weights));
    }
    let halves = [
        i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums)),
        i32x4_extract_lane::<2>(sums).wrapping_add(i32x4_extract_lane::<3>(sums)),
    ];
    halves[0].wrapping_add(halves[1])
}
