//! Plain loops, compiled a second time for wider vectors.

#![allow(clippy::inline_always, reason = "vector code is only fast inside the function that enables its instructions")]

/// Runs `work`, which must be inlined, as compiled for AVX2 where the processor has it.
#[inline(always)]
pub(crate) fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if parlour_core::processor::has_avx2() {
        #[target_feature(enable = "avx2")]
        fn compiled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { compiled(work) };
    }
    work()
}
