//! Cards, options and the syntax of records.

mod cards;
mod options;
mod records;

/// Property tests that try the same cases on every run.
fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() }
}
