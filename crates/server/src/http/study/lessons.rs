//! Each game's course.

use axum::Json;
use parlour_catalog::{Error, Play};
use parlour_core::{Language, Seat, message};
use parlour_study::lessons::{Attempt, Lesson, course};
use serde::Serialize;

use super::exercise::{Exercise, Stand, Task, Tries};
use crate::http::body::Body;
use crate::http::extract::Path;
use crate::http::language::Reads;
use crate::refusal::{Code, Refusal};

#[derive(Serialize)]
pub struct Listed {
    id: &'static str,
    title: String,
    /// The rule that it teaches.
    rule: String,
    /// The name of one of the board's small pictures.
    figure: Option<&'static str>,
    /// What to say at its end.
    done: String,
}

fn lessons(game: &str) -> Result<&'static [Lesson], Refusal> {
    course(game).ok_or(Code::NotFound.because(message!("study-no-such-course")))
}

/// A game's lessons, in order.
pub async fn list_lessons(Reads(language): Reads, Path(game): Path<String>) -> Result<Json<Vec<Listed>>, Refusal> {
    let listed = |lesson: &'static Lesson| Listed {
        id: &lesson.id,
        title: language.say(&lesson.title()),
        rule: language.say(&lesson.rule()),
        figure: lesson.figure.as_deref(),
        done: language.say(&lesson.done()),
    };
    Ok(Json(lessons(&game)?.iter().map(listed).collect()))
}

/// Plays a lesson from its start. An illegal action is refused with the rule's reason.
pub async fn try_lesson(
    Reads(language): Reads,
    Path((game, id)): Path<(String, String)>,
    Body(tries): Body<Tries>,
) -> Result<Json<Stand>, Refusal> {
    let lesson = lessons(&game)?.iter().find(|lesson| lesson.id == id);
    tries.make(lesson.ok_or(Code::NotFound.because(message!("study-no-such-lesson")))?.begin()?, language).map(Json)
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self, language: &Language) -> Option<Task> {
        let (task, answer) = (self.task()?, self.answers().into_iter().next()?);
        let (ask, miss) = (language.say(&task.ask()), task.miss().map(|miss| language.say(&miss)));
        Some(Task { ask, spots: task.spots.clone(), miss, answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }
}
