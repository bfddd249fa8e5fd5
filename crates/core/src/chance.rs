//! Chance as an input: rules ask a source for each random card, so no order of a pile ever exists.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Argument, Card, Cards, Message, Say, message};

/// A source of random cards.
pub trait Chance {
    /// One of the cards of `from`, which is not empty.
    fn pick(&mut self, from: Cards) -> Card;
}

impl<C: Chance + ?Sized> Chance for &mut C {
    #[inline]
    fn pick(&mut self, from: Cards) -> Card {
        (**self).pick(from)
    }
}

/// The generator of matches, bots and tests: fast, and the same for a seed on every machine.
pub type Seeded = Xoshiro256PlusPlus;

/// The generator for `seed`.
pub fn seeded(seed: u64) -> Seeded {
    Seeded::seed_from_u64(seed)
}

/// A seed of its own for each `stream` of one `seed`, such as each game of a match.
pub fn split(seed: u64, stream: u64) -> u64 {
    seeded(seeded(seed).random::<u64>() ^ stream).random()
}

impl Chance for Seeded {
    #[inline]
    fn pick(&mut self, from: Cards) -> Card {
        from.nth(self.random_range(0..from.len() as u32) as usize)
    }
}

/// Chance that nobody can foresee: a cryptographic generator seeded by the operating system.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unforeseeable;

impl Chance for Unforeseeable {
    fn pick(&mut self, from: Cards) -> Card {
        from.nth(rand::random_range(0..from.len()))
    }
}

/// Why a list of cards does not fit the actions that it came with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum ScriptError {
    /// A card was needed after the last.
    TooFew(usize),
    /// A card was not there to be had.
    Impossible {
        /// Its place in the list, from 1.
        place: usize,
        /// The card.
        card: Card,
    },
    /// Cards remained after the last action.
    LeftOver(usize),
}

impl Say for ScriptError {
    fn message(&self) -> Message {
        match self {
            Self::TooFew(given) => message!("script-too-few", given),
            Self::Impossible { place, card } => message!("script-impossible", place, card = Argument::text(card)),
            Self::LeftOver(count) => message!("script-left-over", count),
        }
    }
}

/// Chance that repeats a list of cards, as a record or a table's log gives them.
///
/// Picking cannot fail, so after a wrong card it picks any right one and remembers: ask [`Script::check`].
#[derive(Clone, Debug)]
pub struct Script<'a> {
    cards: &'a [Card],
    used: usize,
    fault: Option<ScriptError>,
}

impl<'a> Script<'a> {
    /// A script that gives `cards` in order.
    pub fn new(cards: &'a [Card]) -> Self {
        Self { cards, used: 0, fault: None }
    }

    /// Whether every pick so far came from the list.
    pub fn check(&self) -> Result<(), ScriptError> {
        self.fault.map_or(Ok(()), Err)
    }

    /// Whether the picks were exactly the list.
    pub fn finish(&self) -> Result<(), ScriptError> {
        self.check()?;
        match self.cards.len() - self.used {
            0 => Ok(()),
            left => Err(ScriptError::LeftOver(left)),
        }
    }
}

impl Chance for Script<'_> {
    fn pick(&mut self, from: Cards) -> Card {
        let fault = match self.cards.get(self.used) {
            Some(&card) if from.count(card) > 0 => {
                self.used += 1;
                return card;
            }
            Some(&card) => ScriptError::Impossible { place: self.used + 1, card },
            None => ScriptError::TooFew(self.used),
        };
        self.fault.get_or_insert(fault);
        from.nth(0)
    }
}

/// Chance that writes down what another source picks.
#[derive(Debug)]
pub struct Logged<C> {
    source: C,
    /// The picks so far, in order.
    pub cards: Vec<Card>,
}

impl<C: Chance> Logged<C> {
    /// Starts an empty log of `source`.
    pub fn new(source: C) -> Self {
        Self { source, cards: Vec::new() }
    }
}

impl<C: Chance> Chance for Logged<C> {
    fn pick(&mut self, from: Cards) -> Card {
        let card = self.source.pick(from);
        self.cards.push(card);
        card
    }
}
