//! A bot, and what it is asked.

use parlour_core::Game;
use parlour_core::chance::seeded;
use parlour_search::{Limits, Report};
use rand::seq::SliceRandom;

use crate::Sight;

/// What a bot may use of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Threads that search.
    pub threads: usize,
    /// The most memory for its table or tree, in megabytes. A level that needs less takes less.
    pub hash_megabytes: usize,
}

impl Settings {
    /// So many threads and megabytes. The default is 1 and 16.
    pub const fn new(threads: usize, hash_megabytes: usize) -> Self {
        Self { threads, hash_megabytes }
    }

    /// These settings with another number of threads.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(1, 16)
    }
}

/// What a bot is asked about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question<A> {
    /// How long it may think. With no nodes, time or depth it uses its level's own budget.
    pub limits: Limits,
    /// Fixes its random choices.
    pub seed: u64,
    /// How many of the best lines to report.
    pub lines: usize,
    /// If not empty, only these legal actions are considered, and each is valued even if it is forced.
    pub only: Vec<A>,
    /// Whether a strong level may answer from its opening book, when it is asked for one action of its own choice.
    pub book: bool,
}

impl<A> Question<A> {
    /// Asks for the one best action.
    pub fn new(limits: Limits, seed: u64) -> Self {
        Self { limits, seed, lines: 1, only: Vec::new(), book: true }
    }

    /// This question, asking for so many of the best lines.
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// This question, about these actions alone.
    #[must_use]
    pub fn with_only(self, only: Vec<A>) -> Self {
        Self { only, ..self }
    }

    /// This question, with the opening book allowed or not. It is allowed unless this says otherwise.
    #[must_use]
    pub fn with_book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Whether the bot is to choose freely, and not to value actions for somebody.
    pub(crate) fn is_for_play(&self) -> bool {
        self.only.is_empty() && self.lines <= 1
    }
}

impl<A: Copy> Question<A> {
    /// The actions that a bot may choose among.
    pub(crate) fn choices<G: Game<Action = A>>(&self, sight: &Sight<G>) -> Vec<A> {
        if self.only.is_empty() { sight.legal() } else { self.only.clone() }
    }

    /// The same, in an order that the seed fixes.
    pub(crate) fn shuffled_choices<G: Game<Action = A>>(&self, sight: &Sight<G>) -> Vec<A> {
        let mut actions = self.choices(sight);
        actions.shuffle(&mut seeded(self.seed));
        actions
    }
}

/// A bot. It may keep tables between calls, but answers rightly for any sight, in any order.
pub trait Engine<G: Game>: Send {
    /// Chooses an action for the sight's seat, telling `progress` of each better answer on the way.
    ///
    /// A seat that is waited for always gets an action, however small the limits. Any other seat gets one only if it
    /// wants to interject now.
    fn think(
        &mut self,
        sight: &Sight<G>,
        question: &Question<G::Action>,
        progress: &mut dyn FnMut(&Report<G::Action>),
    ) -> Report<G::Action>;
}
