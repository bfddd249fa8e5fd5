//! A book as text: a heading, and then a line for each position.
//!
//! ```text
//! book=barragoon nodes=400000 seed=1
//! | c2-c3 +14 512, c2-c4 -11 490
//! c2-c3 | c8-c7 -14 488, e8-e7 -15 487
//! ```
//!
//! Before the bar is a way to the position. After it are its actions, each with its points and its chance in thousandths.

use std::fmt;

use parlour_core::Game;
use parlour_core::fields::Fields;
use parlour_core::text::{excerpt, printable};
use parlour_search::MAX_POINTS;

use super::{Book, BookPosition, Worth, after, start};
use crate::HasBots;

/// The longest way to a position. Values are backed up by recursion, which this keeps shallow.
pub(super) const DEEPEST: usize = 200;

/// All that decides how a book grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The nodes of one search.
    pub nodes: u64,
    /// Fixes the searches.
    pub seed: u64,
}

impl Recipe {
    /// The file of an empty book for the game called `game`.
    pub fn heading(self, game: &str) -> String {
        format!("book={game} nodes={} seed={}", self.nodes, self.seed)
    }
}

/// What is wrong with a line of a book's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum BookFault {
    #[error("{0} has no opening book: a book needs a game without cards")]
    NoBook(&'static str),
    #[error("this is not an opening book, whose first line is like book={0} nodes=400000 seed=1")]
    Heading(&'static str),
    #[error("this is a book for {found}, not for {wanted}")]
    OtherGame { found: String, wanted: &'static str },
    #[error("there is no | between the way to the position and its actions")]
    NoBar,
    #[error("\"{0}\" is not an action with its points and its chance from 0 to 1000, such as c2-c3 +14 512")]
    Choice(String),
    #[error("{action}: {cause}")]
    Illegal { action: String, cause: String },
    #[error("{0}: the game is over")]
    Over(String),
    #[error("the way to a position has at most {DEEPEST} actions")]
    TooDeep,
    #[error("the first position must be the start, with nothing before its |")]
    NoStart,
    #[error("an earlier line has this position, or its mirror image: remove one of the two")]
    RepeatedPosition,
    #[error("{0} stands for an action that this line has listed already: remove one of the two")]
    RepeatedAction(String),
}

/// A place in a book's file that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct BookError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: BookFault,
}

impl<G: HasBots> Book<G> {
    /// Reads a book's file, checking every action against the rules.
    pub fn read(text: &str) -> Result<Self, BookError> {
        let at = |line| move |fault| BookError { line, fault };
        let mut lines = text.lines().zip(1..);
        let openings = G::OPENINGS.ok_or(BookFault::NoBook(G::INFO.name)).map_err(at(1))?;
        let recipe = read_heading(lines.next().map_or("", |(line, _)| line), G::INFO.name).map_err(at(1))?;
        let mut book = Self { openings, recipe, entries: Vec::new(), places: rustc_hash::FxHashMap::default() };
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            book.read_entry(line).map_err(at(number))?;
        }
        book.settle();
        Ok(book)
    }

    fn read_entry(&mut self, line: &str) -> Result<(), BookFault> {
        let (way, choices) = line.split_once('|').ok_or(BookFault::NoBar)?;
        let (mut path, mut state) = (Vec::new(), start::<G>());
        for text in way.split_whitespace() {
            if path.len() == DEEPEST {
                return Err(BookFault::TooDeep);
            }
            let action = read_action(&state, text)?;
            path.push(action);
            state = after(&state, action);
        }
        if self.entries.is_empty() && !path.is_empty() {
            return Err(BookFault::NoStart);
        } else if self.place_of(&state).is_some() {
            return Err(BookFault::RepeatedPosition);
        }
        let entry = self.add(path, state);
        for choice in choices.split(',') {
            let (text, worth) = read_choice(choice).ok_or_else(|| BookFault::Choice(excerpt(choice.trim())))?;
            let action = read_action(&self.entries[entry].state, text)?;
            if self.covers(entry, action) {
                return Err(BookFault::RepeatedAction(excerpt(text)));
            }
            self.list(entry, action, worth);
        }
        Ok(())
    }
}

fn read_heading(line: &str, wanted: &'static str) -> Result<Recipe, BookFault> {
    let read = || {
        let fields = Fields::parse(line.trim_start_matches('\u{feff}'), &["book", "nodes", "seed"]).ok()?;
        let number = |key| fields.get(key)?.parse().ok();
        let recipe = Recipe { nodes: number("nodes").filter(|&nodes| nodes > 0)?, seed: number("seed")? };
        Some((excerpt(fields.get("book")?), recipe))
    };
    let (found, recipe) = read().ok_or(BookFault::Heading(wanted))?;
    if found == wanted { Ok(recipe) } else { Err(BookFault::OtherGame { found, wanted }) }
}

fn read_action<G: Game>(state: &G, text: &str) -> Result<G::Action, BookFault> {
    state.to_act().ok_or_else(|| BookFault::Over(excerpt(text)))?;
    let action = state.parse_action(text).and_then(|action| state.check(action).map(|()| action));
    action.map_err(|cause| BookFault::Illegal { action: excerpt(text), cause: printable(&cause.to_string()) })
}

fn read_choice(text: &str) -> Option<(&str, Worth)> {
    let [action, points, chance] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let points = points.parse().ok().filter(|points| (-MAX_POINTS..=MAX_POINTS).contains(points))?;
    Some((action, Worth { chance: chance.parse().ok().filter(|&chance| chance <= Worth::CERTAIN)?, points }))
}

impl<G: Game> fmt::Display for Book<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.recipe.heading(G::INFO.name))?;
        let start = start::<G>();
        for BookPosition { path, state, choices, .. } in &self.entries {
            start.line_text(path).iter().try_for_each(|action| write!(f, "{action} "))?;
            let mut listed: Vec<_> =
                choices.iter().map(|each| (each.searched, state.action_text(each.action))).collect();
            listed.sort_by(|one, other| other.0.cmp(&one.0).then_with(|| one.1.cmp(&other.1)));
            let written = listed.iter().map(|(worth, action)| format!("{action} {:+} {}", worth.points, worth.chance));
            writeln!(f, "| {}", written.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}
