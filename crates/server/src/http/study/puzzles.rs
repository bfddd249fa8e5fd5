//! The shipped puzzles.

use std::time::{SystemTime, UNIX_EPOCH};

use axum::Json;
use parlour_catalog::{Error, Play};
use parlour_core::Seat;
use parlour_study::puzzles::{Attempt, Puzzle, Rebuttal, daily, shipped};
use serde::Serialize;
use serde_json::Value;

use super::exercise::{Exercise, Stand, Task, Tries};
use crate::http::aside::aside;
use crate::http::body::Body;
use crate::http::extract::Path;
use crate::refusal::{Code, Refusal};

const DAY_SECONDS: u64 = 24 * 60 * 60;

#[derive(Serialize)]
pub struct Listed {
    id: &'static str,
    game: &'static str,
    /// The seat that the solver plays.
    seat: &'static str,
    theme: &'static str,
    task: &'static str,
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

fn listed(Puzzle { id, game, seat, theme, task, difficulty, .. }: &'static Puzzle) -> Listed {
    Listed { id, game, seat, theme, task, difficulty: *difficulty }
}

fn todays() -> &'static Puzzle {
    daily(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / DAY_SECONDS)
}

fn named(id: &str) -> Result<&'static Puzzle, Refusal> {
    shipped()
        .iter()
        .find(|puzzle| puzzle.id == id)
        .ok_or(Code::NotFound.because("there is no such puzzle: check the link"))
}

/// Every puzzle.
pub async fn list_puzzles() -> Result<Json<Puzzles>, Refusal> {
    aside(|| Ok(Json(Puzzles { puzzles: shipped().iter().map(listed).collect(), daily: &todays().id }))).await
}

/// Today's puzzle, which changes at midnight UTC.
pub async fn daily_puzzle() -> Result<Json<Daily>, Refusal> {
    aside(|| {
        let puzzle = todays();
        Ok(Json(Daily { puzzle: listed(puzzle), view: puzzle.start()?.view(None) }))
    })
    .await
}

/// Plays a puzzle from its start. Every action that solves it as fast is right, and any other is refuted.
pub async fn try_puzzle(Path(id): Path<String>, Body(tries): Body<Tries>) -> Result<Json<Stand>, Refusal> {
    aside(move || tries.make(named(&id)?.begin()?).map(Json)).await
}

/// A puzzle as a record, with its solutions as variations.
pub async fn puzzle_record(Path(id): Path<String>) -> Result<String, Refusal> {
    aside(move || Ok(named(&id)?.record()?.to_string())).await
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self) -> Option<Task> {
        let praise = if self.play().steps().is_empty() { "" } else { "Right so far. The task: " };
        let (ask, answer) = (format!("{praise}{}", self.puzzle().task), self.answers().first()?.action.clone());
        Some(Task { ask, spots: Vec::new(), miss: Some("That does not force it in time.".to_owned()), answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }

    fn rebut(&self, action: &str) -> Result<Option<Rebuttal>, Error> {
        self.rebut(action)
    }
}
