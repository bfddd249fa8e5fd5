//! The network's two loops in AVX2, which the compiler does not find by itself.

use std::arch::x86_64::{
    __m256i, _mm_add_epi32, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi16, _mm256_add_epi32,
    _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_max_epi16, _mm256_min_epi16,
    _mm256_mulhi_epi16, _mm256_set1_epi16, _mm256_setzero_si256, _mm256_slli_epi16,
};
use std::mem::transmute;

use super::{ONE, Row, WIDTH};

type Vectors = [__m256i; WIDTH / 16];

#[inline(always)]
fn vectors(row: &Row) -> Vectors {
    // SAFETY: both are as many bytes of plain integers.
    unsafe { transmute::<Row, Vectors>(*row) }
}

/// Adds the `rows` of the `inputs` to `sum`, and clips and squares each unit.
#[inline]
#[target_feature(enable = "avx2")]
pub fn hidden(sum: &Row, rows: &[Row], inputs: &[u16]) -> Row {
    let mut units = vectors(sum);
    for &input in inputs {
        for (unit, weights) in units.iter_mut().zip(&vectors(&rows[usize::from(input)])) {
            *unit = _mm256_add_epi16(*unit, *weights);
        }
    }
    for unit in &mut units {
        let level = _mm256_slli_epi16::<4>(_mm256_min_epi16(
            _mm256_max_epi16(*unit, _mm256_setzero_si256()),
            _mm256_set1_epi16(ONE),
        ));
        *unit = _mm256_mulhi_epi16(level, level);
    }
    // SAFETY: both are as many bytes of plain integers.
    unsafe { transmute::<Vectors, Row>(units) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot(units: &Row, weights: &Row) -> i32 {
    let mut sums = _mm256_setzero_si256();
    for (units, weights) in vectors(units).iter().zip(&vectors(weights)) {
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(*units, *weights));
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
}
