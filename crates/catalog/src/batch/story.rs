//! The little that fixes a game of a batch: its seed, its start and its action numbers.

use std::sync::Arc;

use parlour_core::chance::{Seeded, seeded, split};
use parlour_core::{Card, Cards, Chance};
use serde::{Deserialize, Serialize};

// The streams of a game's seed. Its cards take those from 0 up.
const NEXT_STREAM: u64 = u64::MAX;
pub(super) const SEAT_STREAM: u64 = u64::MAX - 1;
const BOT_STREAM: u64 = u64::MAX - 2;

/// All that is needed to play a game again. *Secret.*
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Story {
    pub(super) seed: u64,
    pub(super) position: Option<Arc<str>>,
    /// Each is an action of the seat that was waited for.
    pub(super) numbers: Vec<u16>,
}

impl Story {
    pub(super) fn new(seed: u64, position: Option<Arc<str>>) -> Self {
        Self { seed, position, numbers: Vec::new() }
    }

    /// The seed of the game that follows it.
    pub(super) fn next_seed(&self) -> u64 {
        split(self.seed, NEXT_STREAM)
    }

    /// The seed of a bot that chooses the next action.
    pub(super) fn bot_seed(&self) -> u64 {
        split(split(self.seed, BOT_STREAM), self.numbers.len() as u64)
    }
}

/// The cards of one action, which follow from the game's seed and the action's number. So a copy of a game needs no
/// generator's state, and an action that draws no card pays for no generator.
pub struct Dealer {
    seed: u64,
    actions: usize,
    generator: Option<Seeded>,
}

impl Dealer {
    /// For the action that makes a game so many `actions` long; 0 is the deal.
    #[inline]
    pub fn new(seed: u64, actions: usize) -> Self {
        Self { seed, actions, generator: None }
    }
}

impl Chance for Dealer {
    fn pick(&mut self, from: Cards) -> Card {
        self.generator.get_or_insert_with(|| seeded(split(self.seed, self.actions as u64))).pick(from)
    }
}
