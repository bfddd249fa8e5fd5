//! A game's opening book, with its types erased.

use std::fmt::Display;

use parlour_bots::{BookError, HasBots, Opening, Reading, Recipe};
use parlour_core::Options;

use crate::{Entry, Play};

/// An opening book. It displays as its file.
pub trait Book: Display + Send + Sync {
    /// How it is grown.
    fn recipe(&self) -> Recipe;

    /// How many positions it holds.
    fn positions(&self) -> usize;

    /// Makes one search and takes its result in. Returns false if no line is left to follow.
    fn grow(&mut self) -> bool;

    /// What it says of `play` as that stands.
    fn consult(&self, play: &Play) -> Reading;

    /// The few lines that are most worth learning.
    fn best_lines(&self) -> Vec<Opening>;
}

impl<G: HasBots> Book for parlour_bots::Book<G> {
    fn recipe(&self) -> Recipe {
        self.recipe()
    }

    fn positions(&self) -> usize {
        self.positions()
    }

    fn grow(&mut self) -> bool {
        self.grow()
    }

    fn consult(&self, play: &Play) -> Reading {
        if *play.options() != Options::standard(G::INFO) || play.start_position().is_some() {
            return Reading::Silent;
        }
        self.consult(&play.steps().iter().map(|step| step.action.as_str()).collect::<Vec<_>>())
    }

    fn best_lines(&self) -> Vec<Opening> {
        self.best_lines()
    }
}

/// The ways to one game's books.
pub(crate) struct Books {
    is_shipped: bool,
    shipped: fn() -> Option<&'static dyn Book>,
    read: fn(&str) -> Result<Box<dyn Book>, BookError>,
}

impl Books {
    pub(crate) const fn of<G: HasBots>() -> Self {
        Self {
            is_shipped: G::OPENINGS.is_some(),
            shipped: || Some((G::OPENINGS?.shipped)()),
            read: |text| Ok(Box::new(parlour_bots::Book::<G>::read(text)?)),
        }
    }
}

impl Entry {
    /// Whether it has an opening book. Asking does not read the book.
    #[doc(hidden)]
    pub fn has_book(&self) -> bool {
        self.books.is_shipped
    }

    /// Its opening book, if it has one.
    #[doc(hidden)]
    pub fn book(&self) -> Option<&'static dyn Book> {
        (self.books.shipped)()
    }

    /// Reads the file of a book for this game.
    #[doc(hidden)]
    pub fn read_book(&self, text: &str) -> Result<Box<dyn Book>, BookError> {
        (self.books.read)(text)
    }
}
