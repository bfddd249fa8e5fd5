//! The four lattices in one AVX2 register.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_add_epi8, _mm256_and_si256, _mm256_andnot_si256, _mm256_cmpeq_epi8,
    _mm256_movemask_epi8, _mm256_or_si256, _mm256_permute4x64_epi64, _mm256_sad_epu8, _mm256_set1_epi8,
    _mm256_setzero_si256, _mm256_shuffle_epi8, _mm256_shuffle_epi32, _mm256_sll_epi64, _mm256_slli_epi64,
    _mm256_sllv_epi64, _mm256_srl_epi64, _mm256_srli_epi64, _mm256_srlv_epi64, _mm256_sub_epi64, _mm256_testz_si256,
};
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Sub};

use super::lanes::{JUMP_SHIFTS, Lanes, STEP_SHIFTS};
use super::{Job, gathers};
use crate::{Corner, Holes};

/// A set of holes in a register. One exists only on a processor with AVX2: [`Avx2::detect`] makes the first, and
/// every other is made from one.
#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

/// The number of bits set in each value of four bits, a byte each, for both halves of a register.
const BIT_COUNTS: [u64; 4] =
    [0x0302_0201_0201_0100, 0x0403_0302_0302_0201, 0x0302_0201_0201_0100, 0x0403_0302_0302_0201];

/// One entry of [`gathers::GATHERS`].
#[derive(Clone, Copy)]
#[repr(C)]
struct Gather {
    low: __m256i,
    high: __m256i,
    bits: __m256i,
}

// SAFETY: both are plain integers, and the compiler checks that their sizes agree.
static GATHERS: [[Gather; 4]; 6] = unsafe { transmute(gathers::GATHERS) };

// SAFETY: likewise.
static LATTICE_BYTES: [[[__m256i; 4]; 4]; 6] = unsafe { transmute(gathers::LATTICE_BYTES) };

#[inline(always)]
const fn register(words: [u64; 4]) -> __m256i {
    // SAFETY: both are 32 bytes of plain integers.
    unsafe { transmute(words) }
}

impl Avx2 {
    /// The empty set, if this processor has the instructions and `PARLOUR_PORTABLE=1` does not forbid them.
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        parlour_core::processor::has_avx2().then_some(Self(register([0; 4])))
    }

    /// Does `job` in code compiled for AVX2.
    #[inline(always)]
    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn compiled<J: Job>(job: J) -> J::Output {
            job.run(Avx2(_mm256_setzero_si256()))
        }
        let Self(_) = self;
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { compiled(job) }
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Sub for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
}

impl Lanes for Avx2 {
    /// A count for each byte.
    type Tally = Self;

    #[inline(always)]
    fn load(self, holes: Holes) -> Self {
        Self(register(holes.0))
    }

    #[inline(always)]
    fn holes(self) -> Holes {
        // SAFETY: both are 32 bytes of plain integers.
        Holes(unsafe { transmute::<__m256i, [u64; 4]>(self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        // SAFETY: `self` proves AVX2.
        self & Self(unsafe { _mm256_sub_epi64(_mm256_setzero_si256(), self.0) })
    }

    #[inline(always)]
    fn stepped(self, direction: usize) -> Self {
        let shifts = register(STEP_SHIFTS[direction]);
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let swapped = match direction % 3 {
                0 => _mm256_shuffle_epi32::<0b01_00_11_10>(self.0),
                1 => _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0),
                _ => _mm256_permute4x64_epi64::<0b00_01_10_11>(self.0),
            };
            if direction < 3 { _mm256_sllv_epi64(swapped, shifts) } else { _mm256_srlv_epi64(swapped, shifts) }
        })
    }

    #[inline(always)]
    fn jumped(self, direction: usize) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let shift = _mm_cvtsi32_si128(JUMP_SHIFTS[direction % 3] as i32);
            if direction < 3 { _mm256_sll_epi64(self.0, shift) } else { _mm256_srl_epi64(self.0, shift) }
        })
    }

    #[inline(always)]
    fn places(self, top: Corner) -> u128 {
        let mut places = 0;
        // SAFETY: `self` proves AVX2.
        unsafe {
            let low = _mm256_permute4x64_epi64::<0b01_00_01_00>(self.0);
            let high = _mm256_permute4x64_epi64::<0b11_10_11_10>(self.0);
            for (quarter, gather) in GATHERS[top as usize].iter().enumerate() {
                let bytes =
                    _mm256_or_si256(_mm256_shuffle_epi8(low, gather.low), _mm256_shuffle_epi8(high, gather.high));
                let found = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, gather.bits), gather.bits);
                places |= u128::from(_mm256_movemask_epi8(found) as u32) << (32 * quarter);
            }
        }
        places
    }

    #[inline(always)]
    fn places_on(self, lattice: usize, bits: u64, top: Corner) -> u128 {
        let mut places = 0;
        for (quarter, gather) in GATHERS[top as usize].iter().enumerate() {
            // SAFETY: `self` proves AVX2.
            let found = unsafe {
                let bytes = _mm256_shuffle_epi8(register([bits; 4]), LATTICE_BYTES[top as usize][lattice][quarter]);
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, gather.bits), gather.bits))
            };
            places |= u128::from(found as u32) << (32 * quarter);
        }
        places
    }

    #[inline(always)]
    fn no_tally(self) -> Self {
        self.load(Holes::NONE)
    }

    #[inline(always)]
    fn add_to(self, tally: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let (counts, nibble) = (register(BIT_COUNTS), _mm256_set1_epi8(0x0f));
            let low = _mm256_shuffle_epi8(counts, _mm256_and_si256(self.0, nibble));
            let high = _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi64::<4>(self.0), nibble));
            _mm256_add_epi8(tally.0, _mm256_add_epi8(low, high))
        })
    }

    #[inline(always)]
    fn total(tally: Self) -> u64 {
        Self::totals([tally])
    }

    #[inline(always)]
    fn totals<const N: usize>(tallies: [Self; N]) -> u64 {
        let mut bytes = register([0; 4]);
        for place in (0..N).rev() {
            // SAFETY: a tally proves AVX2.
            bytes = unsafe {
                _mm256_or_si256(
                    _mm256_slli_epi64::<8>(bytes),
                    _mm256_sad_epu8(tallies[place].0, _mm256_setzero_si256()),
                )
            };
        }
        Self(bytes).holes().0.iter().sum()
    }
}
