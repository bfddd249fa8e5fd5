//! The best lines of a game's book, played out for a page to step through.

use parlour_catalog::{Error, Opening, Play, SeenStep, find};
use parlour_core::chance::seeded;
use parlour_core::{Language, Options, message};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Ground, Refusal};

/// A game's best openings.
#[derive(Debug, Serialize, TS)]
pub struct Tour {
    /// The seats, in turn order.
    pub seats: &'static [&'static str],
    /// The view before any action.
    #[ts(type = "unknown")]
    pub start: Value,
    /// The lines, best first.
    pub lines: Vec<PlayedOut>,
}

/// One of them.
#[derive(Debug, Serialize, TS)]
pub struct PlayedOut {
    /// The share of the game that the first seat may expect at its end.
    pub chance: f32,
    /// How many of its actions it shares with a line above.
    pub shared: usize,
    /// Its actions.
    pub steps: Vec<SeenStep>,
    /// The view after each.
    #[ts(type = "unknown[]")]
    pub views: Vec<Value>,
    /// The line as a record.
    pub record: String,
}

impl Tour {
    /// The tour of `game`, which needs a book, told in `language`.
    pub fn of(game: &str, language: &Language) -> Result<Self, Refusal> {
        let found = find(game).ok().and_then(|game| Some((game, game.book()?)));
        let (game, book) = found.ok_or(Ground::NotFound.because(message!("study-no-book")))?;
        let start = Play::new(game, Options::standard(game.info).settings(), None, &mut seeded(0))?;
        let lines = book
            .best_lines()
            .iter()
            .map(|line| play_out(start.fork(), line, language))
            .collect::<Result<_, Error>>()?;
        Ok(Self { seats: start.seats(), start: start.view(None), lines })
    }
}

fn play_out(mut play: Play, line: &Opening, language: &Language) -> Result<PlayedOut, Error> {
    let mut views = Vec::new();
    for action in &line.actions {
        play.redo(action, &[])?;
        views.push(play.view(None));
    }
    let (steps, record) = (play.seen_steps_in(language, None, 0), play.record().to_string());
    Ok(PlayedOut { chance: line.chance, shared: line.shared, steps, views, record })
}
