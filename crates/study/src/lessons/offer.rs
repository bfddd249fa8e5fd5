//! A course as a page is offered it, in the reader's language.

use parlour_catalog::{Error, Play};
use parlour_core::{Language, Seat, message};
use serde::Serialize;
use ts_rs::TS;

use super::{Attempt, Lesson, course};
use crate::exercise::{Exercise, TaskView};
use crate::{Ground, Refusal, Stand, Tries};

/// A lesson in the list of its course.
#[derive(Serialize, TS)]
pub struct LessonView {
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
    course(game).ok_or(Ground::NotFound.because(message!("study-no-such-course")))
}

/// A game's lessons, in order.
pub fn list(game: &str, language: &Language) -> Result<Vec<LessonView>, Refusal> {
    let listed = |lesson: &'static Lesson| LessonView {
        id: &lesson.id,
        title: language.say(&lesson.title()),
        rule: language.say(&lesson.rule()),
        figure: lesson.figure.as_deref(),
        done: language.say(&lesson.done()),
    };
    Ok(lessons(game)?.iter().map(listed).collect())
}

/// Plays a lesson from its start. An illegal action is refused with the rule's reason.
pub fn attempt(game: &str, id: &str, tries: &Tries, language: &Language) -> Result<Stand, Refusal> {
    let lesson = lessons(game)?.iter().find(|lesson| lesson.id == id);
    tries.make(lesson.ok_or(Ground::NotFound.because(message!("study-no-such-lesson")))?.begin()?, language)
}

impl Exercise for Attempt<'_> {
    fn play(&self) -> &Play {
        self.play()
    }

    fn seat(&self) -> Seat {
        self.seat()
    }

    fn task(&self, language: &Language) -> Option<TaskView> {
        let (task, answer) = (self.task()?, self.answers().into_iter().next()?);
        let (ask, miss) = (language.say(&task.ask()), task.miss().map(|miss| language.say(&miss)));
        Some(TaskView { ask, spots: task.spots.clone(), miss, answer })
    }

    fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.try_action(action)
    }
}
