//! Lanes in one AVX2 register.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi8, _mm256_and_si256, _mm256_andnot_si256, _mm256_or_si256, _mm256_permute4x64_epi64,
    _mm256_sad_epu8, _mm256_shuffle_epi8, _mm256_sllv_epi64, _mm256_srli_epi16, _mm256_srlv_epi64,
};
use std::mem::transmute;

use super::{Kernel, Lanes};

/// Proof that the processor has every feature that [`run`] is compiled for.
#[derive(Clone, Copy)]
pub(super) struct Processor(());

impl Processor {
    /// The proof, if it holds and the portable path was not asked for.
    #[inline]
    pub(super) fn chosen() -> Option<Self> {
        parlour_core::processor::has_avx2().then_some(Self(()))
    }

    #[inline]
    #[allow(clippy::unused_self, reason = "having it is the proof")]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // SAFETY: a `Processor` is made only after these features were detected.
        unsafe { run(kernel) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

/// Private, and named only by [`run`], so its methods run only where AVX2 is there.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    #[inline(always)]
    fn new(boards: [u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes that may hold any bits.
        Self(unsafe { transmute::<[u64; 4], __m256i>(boards) })
    }

    #[inline(always)]
    fn boards(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes that may hold any bits.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: AVX2 is there wherever this type is used.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: AVX2 is there wherever this type is used.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: AVX2 is there wherever this type is used.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn rotate(self, by: [i32; 4]) -> Self {
        let up = Self::new(by.map(|bits| bits as u64 % 64));
        let down = Self::new(by.map(|bits| -bits as u64 % 64));
        // SAFETY: AVX2 is there wherever this type is used.
        Self(unsafe { _mm256_or_si256(_mm256_sllv_epi64(self.0, up.0), _mm256_srlv_epi64(self.0, down.0)) })
    }

    #[inline(always)]
    fn clockwise(self) -> Self {
        // SAFETY: AVX2 is there wherever this type is used.
        Self(unsafe { _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0) })
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self.boards().into_iter().fold(0, |union, board| union | board)
    }

    /// Looks each half byte's count up in a table of sixteen. A byte's sum over seven sets is at most 56.
    #[inline(always)]
    fn count(sets: [Self; 7]) -> u32 {
        const LOW: u64 = 0x0302_0201_0201_0100;
        const HIGH: u64 = 0x0403_0302_0302_0201;
        let (table, half, zero) =
            (Self::new([LOW, HIGH, LOW, HIGH]), Self::splat(0x0f0f_0f0f_0f0f_0f0f), Self::splat(0));
        // SAFETY: AVX2 is there wherever this type is used.
        let sums = unsafe {
            let mut bytes = zero.0;
            for set in sets {
                let low = _mm256_shuffle_epi8(table.0, set.and(half).0);
                let high = _mm256_shuffle_epi8(table.0, Self(_mm256_srli_epi16::<4>(set.0)).and(half).0);
                bytes = _mm256_add_epi8(bytes, _mm256_add_epi8(low, high));
            }
            Self(_mm256_sad_epu8(bytes, zero.0))
        };
        sums.boards().into_iter().sum::<u64>() as u32
    }
}
