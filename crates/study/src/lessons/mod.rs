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
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

pub use attempt::Attempt;

const FILES: [(&str, &str); 3] = [
    ("chinese-checkers", include_str!("../../lessons/chinese-checkers.toml")),
    ("barragoon", include_str!("../../lessons/barragoon.toml")),
    ("kings-duel", include_str!("../../lessons/kings-duel.toml")),
];

#[derive(Deserialize)]
struct Course {
    lesson: Vec<Lesson>,
}

/// The lessons of the game called `game`, in order.
pub fn course(game: &str) -> Option<&'static [Lesson]> {
    static COURSES: LazyLock<[Vec<Lesson>; FILES.len()]> = LazyLock::new(|| FILES.map(read));
    FILES.iter().position(|&(name, _)| name == game).map(|place| &COURSES[place][..])
}

fn read((game, text): (&'static str, &str)) -> Vec<Lesson> {
    let course: Course = toml::from_str(text).expect("a test reads every course");
    course.lesson.into_iter().map(|lesson| Lesson { game, ..lesson }).collect()
}

/// One rule, and a position in which to try it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name within the course, by which progress is stored.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// The rule, in a few sentences.
    pub rule: String,
    /// The name of one of the board's small pictures, to show beside the rule.
    pub figure: Option<String>,
    /// What to say once every task is done.
    pub done: String,
    #[serde(skip)]
    game: &'static str,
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

/// One action that a lesson asks for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// What to do.
    pub ask: String,
    /// The places on the board to point out.
    #[serde(default)]
    pub spots: Vec<String>,
    /// A nudge for a learner whose action was legal, but not what was asked. None only if every legal action is right.
    pub miss: Option<String>,
    /// The right actions, in which `*` stands for any text.
    accept: Vec<String>,
    #[serde(default)]
    except: Vec<String>,
    /// What the other seats play next.
    #[serde(default)]
    replies: Vec<String>,
}

impl Task {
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
