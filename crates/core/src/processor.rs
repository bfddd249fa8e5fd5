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
