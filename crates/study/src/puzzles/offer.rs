//! The shipped puzzles as a page is offered them, in the reader's language.

use parlour_catalog::{Error, Play};
use parlour_core::{Language, Seat, message};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Attempt, Puzzle, Rebuttal, daily, shipped};
use crate::exercise::{Exercise, TaskView};
use crate::{Ground, Refusal, Stand, Tries};

#[derive(Serialize, TS)]
struct PuzzleView {
    id: &'static str,
    game: &'static str,
    /// The seat that the solver plays.
    seat: &'static str,
    theme: &'static str,
    task: String,
    /// From 1 to 5.
    difficulty: u8,
}

impl PuzzleView {
    fn of(Puzzle { id, game, seat, theme, task, difficulty, .. }: &'static Puzzle, language: &Language) -> Self {
        Self { id, game, seat, theme, task: language.say(task.message()), difficulty: *difficulty }
    }
}

/// Every puzzle.
#[derive(Serialize, TS)]
pub struct PuzzleList {
    /// Game by game, the easiest first.
    puzzles: Vec<PuzzleView>,
    /// The id of today's.
    daily: &'static str,
}

impl PuzzleList {
    /// The list on `day`, counted from 1970.
    pub fn on(day: u64, language: &Language) -> Self {
        Self {
            puzzles: shipped().iter().map(|puzzle| PuzzleView::of(puzzle, language)).collect(),
            daily: &daily(day).id,
        }
    }
}

/// The puzzle of one day, with its position as a spectator sees it.
#[derive(Serialize, TS)]
pub struct DailyPuzzle {
    puzzle: PuzzleView,
    #[ts(type = "unknown")]
    view: Value,
}

impl DailyPuzzle {
    /// That of `day`, counted from 1970.
    pub fn on(day: u64, language: &Language) -> Result<Self, Refusal> {
        let puzzle = daily(day);
        Ok(Self { puzzle: PuzzleView::of(puzzle, language), view: puzzle.start()?.view(None) })
    }
}

/// The shipped puzzle that has this `id`.
pub fn named(id: &str) -> Result<&'static Puzzle, Refusal> {
    shipped().iter().find(|puzzle| puzzle.id == id).ok_or(Ground::NotFound.because(message!("study-no-such-puzzle")))
}

/// Plays a puzzle from its start. Every action that solves it as fast is right, and any other is refuted.
pub fn attempt(id: &str, tries: &Tries, language: &Language) -> Result<Stand, Refusal> {
    tries.make(named(id)?.begin()?, language)
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self, language: &Language) -> Option<TaskView> {
        let (task, answer) = (self.puzzle().task.message(), self.answers().first()?.action.clone());
        let ask = if self.play().steps().is_empty() { task } else { &message!("puzzle-right-so-far", task) };
        let miss = Some(language.say(&message!("puzzle-missed")));
        Some(TaskView { ask: language.say(ask), spots: Vec::new(), miss, answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }

    fn rebut(&self, action: &str, language: &Language) -> Result<Option<Rebuttal>, Error> {
        self.rebut(action, language)
    }
}
