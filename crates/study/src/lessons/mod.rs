//! Lessons: for each game a short course, played by the real rules.
//!
//! ```
//! let lesson = &parlour_study::lessons::course("barragoon").unwrap()[0];
//! let mut attempt = lesson.begin()?;
//! assert!(attempt.try_action("d2-d6").is_err());
//! while let Some(answer) = attempt.answers().first() {
//!     assert!(attempt.try_action(answer)?);
//! }
//! assert!(attempt.task().is_none());
//! # Ok::<(), parlour_catalog::Error>(())
//! ```

mod attempt;
mod offer;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlour_core::Message;
use parlour_core::words::english;
use rust_embed::Embed;
use serde::Deserialize;

pub use attempt::Attempt;
pub use offer::{LessonView, attempt, list};

/// A course is the file that is named after its game.
#[derive(Embed)]
#[folder = "lessons/"]
struct Files;

#[derive(Deserialize)]
struct Course {
    lesson: Vec<Lesson>,
}

/// The lessons of the game called `game`, in order.
pub fn course(game: &str) -> Option<&'static [Lesson]> {
    static COURSES: LazyLock<BTreeMap<String, Vec<Lesson>>> =
        LazyLock::new(|| Files::iter().filter_map(|path| read(&path)).collect());
    COURSES.get(game).map(Vec::as_slice)
}

fn read(path: &str) -> Option<(String, Vec<Lesson>)> {
    let game = path.strip_suffix(".toml")?;
    let course: Course = toml::from_slice(&Files::get(path)?.data).expect("a test reads every course");
    let named = |mut lesson: Lesson| {
        lesson
            .tasks
            .iter_mut()
            .zip(1..)
            .for_each(|(task, number)| task.name = (game.to_owned(), lesson.id.clone(), number));
        Lesson { game: game.to_owned(), ..lesson }
    };
    Some((game.to_owned(), course.lesson.into_iter().map(named).collect()))
}

/// One rule, and a position in which to try it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name within the course, by which progress is stored.
    pub id: String,
    /// The name of one of the board's small pictures, to show beside the rule.
    pub figure: Option<String>,
    #[serde(skip)]
    game: String,
    #[serde(default)]
    options: String,
    position: Option<String>,
    /// Every random card, in order, so that the words can count on them.
    #[serde(default)]
    cards: String,
    /// Actions played before the learner's first.
    #[serde(default)]
    opening: Vec<String>,
    #[serde(rename = "task")]
    tasks: Vec<Task>,
}

impl Lesson {
    /// Its heading.
    pub fn title(&self) -> Message {
        self.says("title")
    }

    /// The rule, in a few sentences.
    pub fn rule(&self) -> Message {
        self.says("rule")
    }

    /// What to say once every task is done.
    pub fn done(&self) -> Message {
        self.says("done")
    }

    fn says(&self, part: &str) -> Message {
        Message::named(&["lesson", &self.game, &self.id, part])
    }
}

/// One action that a lesson asks for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The places on the board to point out.
    #[serde(default)]
    pub spots: Vec<String>,
    /// Its game, its lesson and its number from 1, which name its messages.
    #[serde(skip)]
    name: (String, String, usize),
    /// The right actions, in which `*` stands for any text.
    accept: Vec<String>,
    #[serde(default)]
    except: Vec<String>,
    /// What the other seats play next.
    #[serde(default)]
    replies: Vec<String>,
}

impl Task {
    /// What to do.
    pub fn ask(&self) -> Message {
        self.says("ask")
    }

    /// A nudge for a learner whose action was legal, but not what was asked. None only if every legal action is right.
    pub fn miss(&self) -> Option<Message> {
        Some(self.says("miss")).filter(|miss| english().has(miss.id()))
    }

    fn says(&self, part: &str) -> Message {
        let (game, lesson, number) = &self.name;
        Message::named(&["lesson", game, lesson, part, &number.to_string()])
    }

    fn accepts(&self, action: &str) -> bool {
        let any = |patterns: &[String]| patterns.iter().any(|pattern| fits(pattern, action));
        any(&self.accept) && !any(&self.except)
    }
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(head)
        .is_some_and(|rest| (0..=rest.len()).filter_map(|cut| rest.get(cut..)).any(|end| fits(tail, end)))
}
