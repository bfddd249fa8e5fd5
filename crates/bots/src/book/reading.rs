//! What a book says of a game so far.

use parlour_core::Game;
use serde::Serialize;
use ts_rs::TS;

use super::file::DEEPEST;
use super::{Book, Choice, Location, after, start};

/// An action of the book.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BookAction {
    /// The action, and then the book's best line to its end.
    pub actions: Vec<String>,
    /// Its mirror image, where that is another action of the same position.
    pub mirror: Option<String>,
    /// The share of the game that the seat to act may expect after it.
    pub chance: f32,
}

/// Where a game stands with a book.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reading {
    /// The position is in the book.
    Within {
        /// Its actions, best first.
        lines: Vec<BookAction>,
    },
    /// The game followed the book to its end.
    Ended {
        /// How many of the game's actions lead to its last position that is in the book.
        after: usize,
    },
    /// The game left the book by an action that it does not list.
    Left {
        /// How many of the game's actions lead to its last position that is in the book.
        after: usize,
    },
    /// The book is not about this game: it has other options, or a start of its own.
    Silent,
}

impl<G: Game> Book<G> {
    /// What it says after `actions`, which are legal from the standard start. A game may come back by transposition.
    pub fn consult(&self, actions: &[&str]) -> Reading {
        let (mut state, mut reading) = (start::<G>(), Reading::Silent);
        for (count, text) in actions.iter().enumerate().take(DEEPEST + 1) {
            let Ok(action) = state.parse_action(text) else { return Reading::Silent };
            if let Some(place) = self.place_of(&state) {
                let is_listed = self.choices_at(place).any(|(place, each)| self.oriented(place, each.action) == action);
                reading = if is_listed { Reading::Ended { after: count } } else { Reading::Left { after: count } };
            }
            state = after(&state, action);
        }
        let Some(place) = self.place_of(&state) else { return reading };
        let entry = &self.entries[place.entry];
        let listed = |choice: &Choice<G::Action>| {
            let image = Some((self.openings.mirror)(choice.action)).filter(|&image| image != choice.action);
            BookAction {
                actions: state.line_text(&self.actions_of_best_line(place, choice)),
                mirror: image.filter(|_| entry.is_symmetric).map(|image| state.action_text(image)),
                chance: choice.worth.share(),
            }
        };
        Reading::Within { lines: entry.choices.iter().map(listed).collect() }
    }

    /// The actions of the entry at `place`, and where that is symmetric, again in the mirror.
    pub(super) fn choices_at(&self, place: Location) -> impl Iterator<Item = (Location, &Choice<G::Action>)> {
        let entry = &self.entries[place.entry];
        let image = entry.is_symmetric.then_some(Location { is_mirrored: true, ..place });
        std::iter::once(place).chain(image).flat_map(|place| entry.choices.iter().map(move |choice| (place, choice)))
    }
}
