//! A bot that opens from a book.

use parlour_core::chance::seeded;
use parlour_core::{Game, Options};
use parlour_search::{Line, Report, Score};
use rand::seq::IndexedRandom;

use super::Book;
use crate::{Engine, HasBots, Level, Question, Sight};

/// The weakest level that knows the book.
const FIRST_LEVEL: u8 = 7;
/// The most thousandths of a game that a bot gives away for the sake of variety.
const MARGIN: u32 = 35;

/// `engine`, which is the bot of `level`, with its game's book if it is strong enough to know it.
pub fn with_book<G: HasBots>(level: Level, engine: Box<dyn Engine<G>>) -> Box<dyn Engine<G>> {
    match G::OPENINGS {
        Some(openings) if level.number() >= FIRST_LEVEL => Box::new(Player { book: (openings.shipped)(), engine }),
        _ => engine,
    }
}

struct Player<G: Game> {
    book: &'static Book<G>,
    engine: Box<dyn Engine<G>>,
}

impl<G: Game> Engine<G> for Player<G> {
    fn think(
        &mut self,
        sight: &Sight<G>,
        question: &Question<G::Action>,
        progress: &mut dyn FnMut(&Report<G::Action>),
    ) -> Report<G::Action> {
        let chosen = (question.book && question.is_for_play()).then(|| self.book.choose(sight, question.seed));
        let Some(line) = chosen.flatten() else { return self.engine.think(sight, question, progress) };
        let report = Report::new(vec![line], 0, 0);
        progress(&report);
        report
    }
}

impl<G: Game> Book<G> {
    /// An action for the sight's seat that is near the best, the nearer the likelier, with the book's line after it.
    ///
    /// Only actions that the book has followed up count, and none unless the best is one: the others rest on a single
    /// search, which a bot can better for itself.
    pub fn choose(&self, sight: &Sight<G>, seed: u64) -> Option<Line<G::Action>> {
        let state = (sight.options == Options::standard(G::INFO)).then(|| sight.imagine())?;
        let place = self.place_of(&state).filter(|_| state.to_act() == Some(sight.seat))?;
        let entry = &self.entries[place.entry];
        entry.choices[0].next?;
        let followed: Vec<_> = self.choices_at(place).filter(|(_, choice)| choice.next.is_some()).collect();
        let chosen = followed
            .choose_weighted(&mut seeded(seed), |(_, choice)| (MARGIN + 1).saturating_sub(entry.loss(choice.worth)));
        let &(place, choice) = chosen.ok()?;
        Some(Line::new(
            self.actions_of_best_line(place, choice),
            Score::Points(choice.worth.points),
            choice.worth.share(),
        ))
    }
}
