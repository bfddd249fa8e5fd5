//! Where a table's random cards come from.

use parlour_core::chance::{seeded, split};
use parlour_core::{Card, Cards, Chance};
use rand::{Rng, RngExt};

/// Chance for the deal (`stream` 0) or one action: from the table's seed if it has one, so that no generator's state
/// has to survive a restart, and otherwise from `rng`.
pub(crate) fn chance(seed: Option<u64>, stream: u64, rng: &mut impl Rng) -> Box<dyn Chance + '_> {
    match seed {
        Some(seed) => Box::new(seeded(split(seed, stream))),
        None => Box::new(Given(rng)),
    }
}

struct Given<R>(R);

impl<R: Rng> Chance for Given<R> {
    fn pick(&mut self, from: Cards) -> Card {
        from.nth(self.0.random_range(0..from.len() as u32) as usize)
    }
}
