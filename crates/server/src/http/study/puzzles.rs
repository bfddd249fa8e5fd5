//! The shipped puzzles.

use std::time::{SystemTime, UNIX_EPOCH};

use axum::Json;
use parlour_catalog::{Error, Play};
use parlour_core::{Language, Seat, message};
use parlour_study::puzzles::{Attempt, Puzzle, Rebuttal, daily, shipped};
use serde::Serialize;
use serde_json::Value;

use super::exercise::{Exercise, Stand, Task, Tries};
use crate::http::blocking::run_blocking;
use crate::http::body::Body;
use crate::http::extract::Path;
use crate::http::language::Reads;
use crate::refusal::{Code, Refusal};

const DAY_SECONDS: u64 = 24 * 60 * 60;

#[derive(Serialize)]
pub struct Listed {
    id: &'static str,
    game: &'static str,
    /// The seat that the solver plays.
    seat: &'static str,
    theme: &'static str,
    task: String,
    /// From 1 to 5.
    difficulty: u8,
}

#[derive(Serialize)]
pub struct Puzzles {
    /// Game by game, the easiest first.
    puzzles: Vec<Listed>,
    /// The id of today's.
    daily: &'static str,
}

#[derive(Serialize)]
pub struct Daily {
    puzzle: Listed,
    view: Value,
}

fn listed(Puzzle { id, game, seat, theme, task, difficulty, .. }: &'static Puzzle, language: &Language) -> Listed {
    Listed { id, game, seat, theme, task: language.say(task.message()), difficulty: *difficulty }
}

fn todays() -> &'static Puzzle {
    daily(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / DAY_SECONDS)
}

fn named(id: &str) -> Result<&'static Puzzle, Refusal> {
    shipped().iter().find(|puzzle| puzzle.id == id).ok_or(Code::NotFound.because(message!("study-no-such-puzzle")))
}

/// Every puzzle.
pub async fn list_puzzles(Reads(language): Reads) -> Result<Json<Puzzles>, Refusal> {
    run_blocking(move || {
        Ok(Json(Puzzles {
            puzzles: shipped().iter().map(|puzzle| listed(puzzle, language)).collect(),
            daily: &todays().id,
        }))
    })
    .await
}

/// Today's puzzle, which changes at midnight UTC.
pub async fn daily_puzzle(Reads(language): Reads) -> Result<Json<Daily>, Refusal> {
    run_blocking(move || {
        let puzzle = todays();
        Ok(Json(Daily { puzzle: listed(puzzle, language), view: puzzle.start()?.view(None) }))
    })
    .await
}

/// Plays a puzzle from its start. Every action that solves it as fast is right, and any other is refuted.
pub async fn try_puzzle(
    Reads(language): Reads,
    Path(id): Path<String>,
    Body(tries): Body<Tries>,
) -> Result<Json<Stand>, Refusal> {
    run_blocking(move || tries.make(named(&id)?.begin()?, language).map(Json)).await
}

/// A puzzle as a record, with its solutions as variations.
pub async fn puzzle_record(Path(id): Path<String>) -> Result<String, Refusal> {
    run_blocking(move || Ok(named(&id)?.record()?.to_string())).await
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self, language: &Language) -> Option<Task> {
        let (task, answer) = (self.puzzle().task.message(), self.answers().first()?.action.clone());
        let ask = if self.play().steps().is_empty() { task } else { &message!("puzzle-right-so-far", task) };
        let miss = Some(language.say(&message!("puzzle-missed")));
        Some(Task { ask: language.say(ask), spots: Vec::new(), miss, answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }

    fn rebut(&self, action: &str, language: &Language) -> Result<Option<Rebuttal>, Error> {
        self.rebut(action, language)
    }
}
