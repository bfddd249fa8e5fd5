//! Which instructions the hot loops may use.

/// Whether this processor has AVX2, BMI1, BMI2 and POPCNT, and `PARLOUR_PORTABLE=1` does not forbid them.
#[cfg(target_arch = "x86_64")]
#[inline]
pub fn has_avx2() -> bool {
    static USABLE: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        std::env::var_os("PARLOUR_PORTABLE").is_none_or(|value| value != "1")
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    });
    *USABLE
}

/// Runs `work`, and whatever is inlined into it, as compiled for those instructions where the processor has them.
#[inline(always)]
#[allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]
pub fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn compiled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has these features.
        return unsafe { compiled(work) };
    }
    work()
}
