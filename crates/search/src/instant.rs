//! The time that searches go by.

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use std::time::Instant;

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub use self::browser::Instant;

/// In a browser the standard library has no clock, so the module imports `performance.now`.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
mod browser {
    use std::time::Duration;

    #[link(wasm_import_module = "parlour")]
    unsafe extern "C" {
        safe fn now() -> f64;
    }

    /// A moment, in milliseconds from any start.
    #[derive(Clone, Copy, Debug)]
    pub struct Instant(f64);

    impl Instant {
        /// This moment.
        pub fn now() -> Self {
            Self(now())
        }

        /// The time since this.
        pub fn elapsed(&self) -> Duration {
            Duration::from_micros(((now() - self.0) * 1000.0) as u64)
        }
    }
}
