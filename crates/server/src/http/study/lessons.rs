//! Each game's course.

use axum::Json;
use parlour_catalog::{Error, Play};
use parlour_core::Seat;
use parlour_study::lessons::{Attempt, Lesson, course};
use serde::Serialize;

use super::exercise::{Exercise, Stand, Task, Tries};
use crate::http::body::Body;
use crate::http::extract::Path;
use crate::refusal::{Code, Refusal};

#[derive(Serialize)]
pub struct Listed {
    id: &'static str,
    title: &'static str,
    /// The rule that it teaches.
    rule: &'static str,
    /// The name of one of the board's small pictures.
    figure: Option<&'static str>,
    /// What to say at its end.
    done: &'static str,
}

fn lessons(game: &str) -> Result<&'static [Lesson], Refusal> {
    course(game).ok_or(Code::NotFound.because("there is no such course: /api/games lists the games"))
}

/// A game's lessons, in order.
pub async fn list_lessons(Path(game): Path<String>) -> Result<Json<Vec<Listed>>, Refusal> {
    let listed = |Lesson { id, title, rule, figure, done, .. }: &'static Lesson| Listed {
        id,
        title,
        rule,
        figure: figure.as_deref(),
        done,
    };
    Ok(Json(lessons(&game)?.iter().map(listed).collect()))
}

/// Plays a lesson from its start. An illegal action is refused with the rule's reason.
pub async fn try_lesson(
    Path((game, id)): Path<(String, String)>,
    Body(tries): Body<Tries>,
) -> Result<Json<Stand>, Refusal> {
    let lesson = lessons(&game)?.iter().find(|lesson| lesson.id == id);
    tries.make(lesson.ok_or(Code::NotFound.because("this course has no such lesson"))?.begin()?).map(Json)
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self) -> Option<Task> {
        let (task, answer) = (self.task()?, self.answers().into_iter().next()?);
        Some(Task { ask: task.ask.clone(), spots: task.spots.clone(), miss: task.miss.clone(), answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }
}
